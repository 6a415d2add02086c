import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../../app/app';
import { Counts } from '../counts';
import { Figures } from './figures';
import { describeForecast, FORECAST_EVERY_MS } from './forecast';
import { useEngineState } from './use-engine-state';
import './stage-notes.css';

const DRIFT_EVERY_MS = 1000;
/** There and back. They have no common factor, so the notes pass over all of the screen in time. */
const DRIFT_ACROSS_MS = 1_999_000;
const DRIFT_DOWN_MS = 1_409_000;

/** A slow wander, against burn-in. A CSS animation would make the browser composite at its full rate for ever. */
function useDrift(isOn: boolean): Record<string, string> | undefined {
  const [startMs] = useState(Date.now);
  const [elapsedMs, setElapsedMs] = useState(0);
  useEffect(() => {
    const timer = isOn ? setInterval(() => setElapsedMs(Math.abs(Date.now() - startMs)), DRIFT_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isOn, startMs]);
  const percent = (trips: number): number => 100 - Math.abs(100 - 200 * (trips % 1));
  // A quarter of a trip across is the middle, where they stand in the other modes.
  const [x, y] = [percent(0.25 + elapsedMs / DRIFT_ACROSS_MS), percent(elapsedMs / DRIFT_DOWN_MS)];
  return isOn ? { left: `${x}%`, top: `${y}%`, transform: `translate(-${x}%, -${y}%)` } : undefined;
}

function Countdown({ app }: { app: App }): JSX.Element {
  return <p class="stage-note countdown">{describeForecast(useEngineState(app, FORECAST_EVERY_MS))}</p>;
}

/** What is written on the stage: the counts, the countdown and the explainer's figures. */
export function StageNotes({ app }: { app: App }): JSX.Element {
  const { counter, countdown, explain, mode } = app.store.settings.value;
  return (
    <div class="stage-notes">
      <div style={useDrift(mode === 'kiosk')}>
        {counter && (
          <p class="stage-note stage-counts" aria-hidden={app.shell.hasControls.value}>
            <Counts tally={app.tally} />
          </p>
        )}
        {countdown && <Countdown app={app} />}
        {explain && <Figures app={app} />}
      </div>
    </div>
  );
}

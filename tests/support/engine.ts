import { vi } from 'vitest';
import { Engine } from '../../src/worker/engine';
import { manualScheduler, recordingSurface } from './host';
import { settingsFrom } from './worlds';

vi.stubGlobal('Path2D', class {});

/** The real engine on a hand-driven clock and a recording canvas. */
export async function startEngine(link, overrides = {}, clock = {}) {
  const host = Object.assign(manualScheduler(), { createSurface: recordingSurface, ...clock });
  const canvas = recordingSurface();
  const reports = [];
  const engine = new Engine(host);
  let setup = {
    settings: settingsFrom(link),
    pictureIds: [],
    stage: { width: 1000, height: 600, devicePixelRatio: 1 },
    hidden: false,
    reducedMotion: false,
    clockMinute: 0,
  };
  const change = ({ link: more, ...changes }) => {
    setup = { ...setup, ...changes, settings: more ? settingsFrom(`${link}&${more}`) : setup.settings };
    return engine.configure(setup);
  };
  await engine.attach(
    canvas,
    (report) => reports.push(report),
    async () => canvas,
  );
  const { remarks } = await change(overrides);
  /** Runs one frame and answers with what it drew. */
  const drawnAt = (timeMs) => {
    canvas.draws.length = 0;
    host.frameAt(timeMs);
    return [...canvas.draws];
  };
  return { engine, host, canvas, reports, remarks, change, drawnAt };
}

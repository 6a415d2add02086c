import type { JSX } from 'preact';
import type { App } from '../app/app';
import { Bar, PauseButton } from './bar';
import { lazy } from './lazy';
import { Announcer, Messages } from './messages';
import { Stage } from './stage';
import './base.css';
import './layout.css';
import './bar.css';

const Panels = lazy(async () => (await import('./panels/panels')).Panels);

export function Root({ app }: { app: App }): JSX.Element {
  const { shell, notices } = app;
  const mode = shell.mode.value;
  const hasControls = shell.hasControls.value;
  const classes = [
    'app',
    `${mode}-mode`,
    shell.isImmersive.value && 'immersive',
    shell.isFaded.value && 'faded',
    shell.panel.value && 'with-panel',
  ];
  return (
    <main class={classes.filter(Boolean).join(' ')}>
      <h1 class="spoken">Carom</h1>
      <div class="screen" data-arrows="enabled">
        <Stage app={app}>{hasControls && <Messages app={app} />}</Stage>
        {hasControls && <Bar app={app} />}
        {mode === 'embed' && <PauseButton app={app} class="embed-pause" />}
        {shell.isLocked.value && (
          // A screen reader cannot make a long press. Pointers miss this, and keys are held back from it.
          <button type="button" class="spoken" tabIndex={-1} onClick={() => shell.unlock()}>
            Show the controls
          </button>
        )}
      </div>
      {shell.panel.value && <Panels app={app} />}
      <Announcer notices={notices} />
    </main>
  );
}

import type { JSX } from 'preact';
import type { App } from '../app/app';
import { Bar } from './bar';
import { Announcer, Messages } from './messages';
import { PanelSlot } from './panel-slot';
import { Stage } from './stage';
import './base.css';
import './layout.css';
import './bar.css';

export function Root({ app }: { app: App }): JSX.Element {
  const { isImmersive, isFaded, panel } = app.shell;
  const classes = ['app', isImmersive.value && 'immersive', isFaded.value && 'faded', panel.value && 'with-panel'];
  return (
    <main class={classes.filter(Boolean).join(' ')}>
      <h1 class="spoken">Carom</h1>
      <div class="screen" data-arrows="enabled">
        <Stage app={app}>
          <Messages notices={app.notices} />
        </Stage>
        <Bar app={app} />
      </div>
      <PanelSlot app={app} />
      <Announcer notices={app.notices} />
    </main>
  );
}

import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { PanelName } from '../../app/shell';
import { type AppView, lazy } from '../lazy';
import { Corners } from './corners';
import { MyScenes } from './my-scenes';
import { Panel } from './panel';
import { Settings } from './settings';
import { Share } from './share';
import { Shortcuts } from './shortcuts';
import { Wall } from './wall';
import '../controls/controls.css';
import './panels.css';

const LOADING = (
  <p class="hint lead" aria-busy="true">
    Loading…
  </p>
);

const PANELS: Record<PanelName, { title: string; Body: AppView }> = {
  settings: { title: 'Settings', Body: Settings },
  share: { title: 'Share this scene', Body: Share },
  corners: { title: 'Corners', Body: Corners },
  shortcuts: { title: 'Keys and buttons', Body: Shortcuts },
  scenes: { title: 'My scenes', Body: MyScenes },
  wall: { title: 'A wall of screens', Body: Wall },
  sheet: { title: 'Sprite sheet', Body: lazy(async () => (await import('./sheet')).Sheet, LOADING) },
  film: { title: 'Make a video', Body: lazy(async () => (await import('./film')).loadFilm(), LOADING) },
};

export function Panels({ app }: { app: App }): JSX.Element {
  const { shell } = app;
  return (
    <>
      {shell.panels.value.map((name) => {
        const { title, Body } = PANELS[name];
        return (
          <Panel key={name} title={title} isCovered={name !== shell.panel.value} onClose={() => shell.closePanel()}>
            <Body app={app} />
          </Panel>
        );
      })}
    </>
  );
}

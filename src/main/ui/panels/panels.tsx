import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { PanelName } from '../../app/shell';
import { CornerLog } from './corner-log';
import { Panel } from './panel';
import { Settings } from './settings';
import { Share } from './share';
import { Shortcuts } from './shortcuts';
import '../controls/controls.css';
import './panels.css';

const PANELS: Record<PanelName, { title: string; Body: (props: { app: App }) => JSX.Element }> = {
  settings: { title: 'Settings', Body: Settings },
  share: { title: 'Share this scene', Body: Share },
  corners: { title: 'Corner log', Body: CornerLog },
  shortcuts: { title: 'Keys and buttons', Body: Shortcuts },
};

export function Panels({ app }: { app: App }): JSX.Element {
  const { shell } = app;
  return (
    <>
      {shell.panels.value.map((name) => {
        const { title, Body } = PANELS[name];
        return (
          <Panel key={name} title={title} isCovered={name !== shell.panel.value} onClose={() => shell.back()}>
            <Body app={app} />
          </Panel>
        );
      })}
    </>
  );
}

import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { PanelName } from '../../app/shell';
import { Button } from '../button';

interface PanelButtonProps {
  app: App;
  opens: PanelName;
  label: string;
  icon?: string;
}

/** Opens another panel on top of this one. */
export function PanelButton({ app, opens, ...button }: PanelButtonProps): JSX.Element {
  return <Button {...button} aria-haspopup="dialog" onClick={() => app.shell.openOnTop(opens)} />;
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { App } from '../app/app';
import type { Panels } from './panels/panels';

const loaded = signal<typeof Panels | undefined>(undefined);

/** Panels are not part of the first screen, so their code arrives when one is first opened. */
export function PanelSlot({ app }: { app: App }): JSX.Element | null {
  const isOpen = app.shell.panel.value !== undefined;
  useEffect(() => {
    if (!isOpen || loaded.value) return;
    import('./panels/panels').then(
      (module) => {
        loaded.value = module.Panels;
      },
      () => {
        app.shell.panels.value = [];
        const message = 'This part of Carom could not be loaded. Check the connection, then reload.';
        app.notices.raise({ subject: 'panel', message, action: { label: 'Reload', run: () => location.reload() } });
      },
    );
  }, [isOpen, app]);
  const Loaded = loaded.value;
  return Loaded && isOpen ? <Loaded app={app} /> : null;
}

import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { App } from '../app/app';

export type AppView = (props: { app: App }) => JSX.Element | null;

/** A part that is not on the first screen, so its code arrives when it is first shown. */
export function lazy(load: () => Promise<AppView>, meanwhile: JSX.Element | null = null): AppView {
  const loaded = signal<AppView | undefined>(undefined);
  return ({ app }) => {
    useEffect(() => {
      if (loaded.value) return;
      load().then(
        (view) => {
          loaded.value = view;
        },
        () => {
          app.shell.closePanel();
          const message = 'This part of Carom could not be loaded. Check the connection, then reload.';
          app.notices.raise({ subject: 'panel', message, action: { label: 'Reload', run: () => location.reload() } });
        },
      );
    }, [app]);
    const View = loaded.value;
    return View ? <View app={app} /> : meanwhile;
  };
}

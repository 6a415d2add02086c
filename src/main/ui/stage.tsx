import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../shared/format';
import type { App } from '../app/app';
import { describeLogo } from './describe-logo';
import { lazy } from './lazy';

const StageNotes = lazy(async () => (await import('./notes/stage-notes')).StageNotes);

function describeScene({ store, shell }: App): string {
  const settings = store.settings.value;
  const { count, paused } = settings;
  const logo = describeLogo(settings, store.shownPictures.value);
  const subject = count > 1 ? `${formatNumber(count)} copies of ${logo}` : logo;
  const keys = shell.hasControls.value ? ` Space ${paused ? 'plays' : 'pauses'}, and Enter selects a logo.` : '';
  return `Stage: ${subject}, ${paused ? 'paused' : 'bouncing off the walls'}.${keys}`;
}

export function Stage({ app, children }: { app: App; children: ComponentChildren }): JSX.Element {
  const { canvas, store, shell, visibility } = app;
  const { counter, countdown, explain } = store.settings.value;
  const brightness = visibility.brightness.value;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => canvas.mount(holder.current as HTMLDivElement), [canvas]);
  useSignalEffect(() => canvas.describe(describeScene(app)));
  return (
    <div class={brightness < 1 ? 'stage night' : 'stage'}>
      <div class="stage-view" style={{ opacity: brightness }}>
        <div ref={holder} />
        {(counter || countdown || explain) && brightness > 0 && <StageNotes app={app} />}
      </div>
      {shell.isDropTarget.value && <p class="drop-hint">Drop your picture here. It stays on this device.</p>}
      {children}
    </div>
  );
}

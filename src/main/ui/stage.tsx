import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../shared/format';
import type { App } from '../app/app';
import type { SceneStore } from '../app/scene-store';
import { Counts } from './counts';

function describeScene({ settings, shownPicture }: SceneStore): string {
  const { text, art, count, paused } = settings.value;
  const builtIn = art === 'mark' ? 'the Carom logo' : `a ${art}`;
  const logo = shownPicture.value ? `your picture ${shownPicture.value.name}` : text ? `the text “${text}”` : builtIn;
  const subject = count > 1 ? `${formatNumber(count)} copies of ${logo}` : logo;
  return `Stage: ${subject}, ${paused ? 'paused' : 'bouncing off the walls'}. Space ${paused ? 'plays' : 'pauses'}.`;
}

export function Stage({ app, children }: { app: App; children: ComponentChildren }): JSX.Element {
  const { canvas, store, shell, tally } = app;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => canvas.mount(stage.current as HTMLDivElement), [canvas]);
  useSignalEffect(() => canvas.describe(describeScene(store)));
  return (
    <div class="stage">
      <div ref={stage} />
      {store.settings.value.counter && (
        <p class="stage-counts" aria-hidden="true">
          <Counts tally={tally} />
        </p>
      )}
      {shell.isDropTarget.value && <p class="drop-hint">Drop your picture here. It stays on this device.</p>}
      {children}
    </div>
  );
}

import type { JSX } from 'preact';
import { formatNumber, shorten } from '../../../shared/format';
import type { SavedScene } from '../../../shared/saved';
import type { App } from '../../app/app';
import { findReadyScene, GALLERY, type ReadyScene } from '../../app/gallery';
import { settingsOf } from '../../app/scene-store';
import { Button } from '../button';
import { Thumbnail } from './thumbnail';

function describe(scene: SavedScene): string {
  const { text, count, art } = settingsOf(scene);
  const builtIn = art === 'mark' ? 'the Carom logo' : `the ${art}`;
  const logo =
    scene.showPicture && scene.picture ? shorten(scene.picture.name, 24) : text ? `“${shorten(text, 24)}”` : builtIn;
  return `Bring back ${logo}${count > 1 ? ` × ${formatNumber(count)}` : ''}`;
}

export function Gallery({ app: { actions, store } }: { app: App }): JSX.Element {
  const current = findReadyScene(store.settings.value);
  const earlier = store.earlier.value;
  return (
    <section>
      <h3 class="spoken">Ready scenes</h3>
      <div class="gallery" data-tab-scope="once" data-strategy="rectilinear">
        {(Object.keys(GALLERY) as ReadyScene[]).map((name) => (
          <button type="button" key={name} aria-pressed={name === current} onClick={() => actions.pickScene(name)}>
            <Thumbnail scene={name} />
            {name}
          </button>
        ))}
      </div>
      {earlier.length > 0 && (
        <details class="fold">
          <summary>Your earlier scenes</summary>
          {earlier.map((scene) => (
            <div class="row" key={JSON.stringify(scene)}>
              <Button class="wide" label={describe(scene)} onClick={() => store.recover(scene)} />
            </div>
          ))}
        </details>
      )}
    </section>
  );
}

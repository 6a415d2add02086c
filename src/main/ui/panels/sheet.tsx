import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { showPictures } from '../../app/load-files';
import { freshId } from '../../app/scene-settings';
import { GridEditor } from './grid-editor';

/** Cuts the newest picture into a grid. */
export function Sheet({ app }: { app: App }): JSX.Element {
  const pictures = app.store.pictures.value;
  const picture = pictures[pictures.length - 1];
  if (!picture || picture.atlas) return <p class="hint lead">Choose a picture that has no JSON of its own first.</p>;
  return (
    <GridEditor
      picture={picture}
      onChange={(grid) => showPictures(app, [...pictures.slice(0, -1), { ...picture, id: freshId(), grid }])}
    />
  );
}

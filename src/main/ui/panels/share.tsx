import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { Button } from '../button';
import { ShareCode } from './share-code';

export function Share({ app: { actions, store } }: { app: App }): JSX.Element {
  const link = store.link();
  return (
    <section>
      <div class="row buttons">
        <Button class="primary" icon="copy" label="Copy link" onClick={() => actions.copyLink()} />
        <Button icon="download" label="Save a PNG" onClick={() => actions.saveStill()} />
      </div>
      {store.shownPicture.value && (
        <p class="row problem">Your picture stays on this device. The link shows the built-in logo in its place.</p>
      )}
      <div class="row share-link">
        <ShareCode link={link} />
        <p class="hint">{link}</p>
      </div>
    </section>
  );
}

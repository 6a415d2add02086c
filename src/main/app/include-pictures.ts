import { formatNumber } from '../../shared/format';
import { MAX_LINK_BYTES } from '../../shared/limits';
import type { App } from './app';

/** Base64 makes them a third longer, and the rest of the link needs room too. */
const MAX_COPY_BYTES = 24 * 1024;

function toDataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Puts small copies of the pictures on show into links. A small animation goes as it is, so that it still plays. */
export async function includePictures({ store, run, links }: App): Promise<void> {
  const pictures = store.shownPictures.value;
  const [{ bytes, atlas, grid }] = pictures;
  const isAnimation = pictures.length === 1 && !atlas && !grid && (run.outcome.value?.art.frames ?? 1) > 1;
  // A still is always drawn afresh, which leaves its EXIF data, and so where it was taken, behind.
  const copies =
    isAnimation && bytes.byteLength <= MAX_COPY_BYTES
      ? [new Blob([bytes], { type: 'image/*' })]
      : await run.ask((engine) => engine.smallCopies(MAX_COPY_BYTES));
  links.included.value = { of: pictures, addresses: await Promise.all(copies.map(toDataAddress)) };
}

export function describeLength(link: string): string {
  const length = `The link is ${formatNumber(link.length)} characters long`;
  return link.length > MAX_LINK_BYTES
    ? `${length}, over the limit of ${MAX_LINK_BYTES / 1024} kB, and will not open. Share a scene file in its place.`
    : `${length}, which some chats cut short.`;
}

import { quoteName } from '../../shared/format';
import type { Picture } from '../../shared/picture';
import type { Remark, Result } from '../../shared/result';
import { contextOf, type Host, release } from '../host';
import { type Art, stillInfo } from './art';
import { readOrientation, upright, withoutExif } from './orientation';
import { damaged, sniff } from './sniff';
import { tint } from './tint';
import { visibleBounds } from './trim';

/** Turns a file's bytes into art: upright, and trimmed to what is visible. */
export async function decodePicture(host: Host, picture: Picture): Promise<Result<{ art: Art; remarks: Remark[] }>> {
  const data = new Uint8Array(picture.bytes);
  const sniffed = sniff(picture.name, data);
  if (!sniffed.ok) return sniffed;
  const { type, header } = sniffed;
  const stored = await createImageBitmap(withoutExif(data, type, header)).catch(() => undefined);
  if (!stored) return damaged(picture.name);

  const { size, matrix } = upright(readOrientation(data, header), stored);
  const surface = host.createSurface(size.width, size.height);
  const canvas = contextOf(surface, { willReadFrequently: true });
  canvas.setTransform(...matrix);
  canvas.drawImage(stored, 0, 0);
  stored.close();
  const visible = await visibleBounds(canvas, size, host);
  const box = visible ?? { x: 0, y: 0, ...size };
  const bitmap = await createImageBitmap(surface, box.x, box.y, box.width, box.height);
  release(surface);

  const remarks: Remark[] = [];
  const remark = (text: string): number =>
    remarks.push({ subject: 'picture', message: `${quoteName(picture.name)} ${text}` });
  if (!visible) remark('is wholly transparent, so there is nothing to see. Try another picture.');
  else if (header.frames > 1) remark('is animated. Carom shows its first frame.');

  const art: Art = {
    info: stillInfo('image', size),
    box,
    clips: [],
    paint(context, { width, height }, { color }) {
      context.imageSmoothingQuality = 'high';
      context.drawImage(bitmap, 0, 0, width, height);
      if (!color) return;
      const image = context.getImageData(0, 0, width, height);
      tint(image.data, color);
      context.putImageData(image, 0, 0);
    },
    dispose: () => bitmap.close(),
  };
  return { ok: true, art, remarks };
}

import type { Size } from '../../../shared/geometry';
import type { Host } from '../../host';
import { upright } from '../orientation';
import { wholeOf } from '../rects';
import { type Footage, recordReel, scaleToFit } from '../reel';
import type { Film } from '../reel-art';
import type { PictureType } from '../sniff';
import type { Source } from '../source';
import { countFrom, endlessClip, WHOLE_CLIP_NAME } from '../storyboard';
import { openNativePlayer } from './native';
import { openPatchPlayer, type Splitter } from './patches';
import type { Player } from './player';

const SPLITTERS: Partial<Record<PictureType, () => Promise<{ split: Splitter }>>> = {
  'image/gif': () => import('./gif'),
  'image/png': () => import('./apng'),
  'image/webp': () => import('./webp'),
};

/** Going over every pixel of such a frame stalls the logo. ImageDecoder's frames do that, and so does fine scaling. */
const isHuge = ({ width, height }: Size): boolean => width * height > 1920 * 1080;

/** Browsers slow the shortest delays down, and files are made to look right in browsers. */
const asPlayed = (delayMs: number): number => (delayMs > 10 ? delayMs : 100);

async function record(host: Host, source: Source, player: Player, maxBytes: number): Promise<Film> {
  const { size, matrix } = upright(source.orientation, source.header);
  const durationsMs: number[] = [];
  const footage: Footage = {
    size,
    extent: wholeOf(size),
    frameCount: player.frameCount,
    async draw(context, index) {
      if (isHuge(size)) context.imageSmoothingQuality = 'low';
      context.transform(...matrix);
      durationsMs.push(asPlayed(await player.draw(context, index)));
    },
  };
  const reel = await recordReel(host, footage, scaleToFit([footage], maxBytes));
  const frames = countFrom(0, player.frameCount);
  return {
    durationsMs,
    parts: [{ frames, clips: [endlessClip(WHOLE_CLIP_NAME, frames, durationsMs)] }],
    reels: [reel],
  };
}

/** All the frames of a GIF, APNG or WebP, or nothing if they cannot be read. */
export async function filmAnimation(host: Host, source: Source, maxBytes: number): Promise<Film | undefined> {
  const data = await source.blob.arrayBuffer();
  async function attempt(open: () => Player | Promise<Player | undefined>): Promise<Film | undefined> {
    let player: Player | undefined;
    try {
      player = await open();
      // The header's count is the one that was held to the limit.
      const isUsable = player && player.frameCount > 1 && player.frameCount <= source.header.frames;
      return player && isUsable ? await record(host, source, player, maxBytes) : undefined;
    } catch {
      return undefined;
    } finally {
      player?.close();
    }
  }

  const film = isHuge(source.header) ? undefined : await attempt(() => openNativePlayer(data, source.type));
  if (film) return film;
  const splitter = await SPLITTERS[source.type]?.();
  return splitter && attempt(() => openPatchPlayer(host, source.header, splitter.split(data)));
}

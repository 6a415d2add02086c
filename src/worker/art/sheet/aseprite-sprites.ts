// Aseprite can export several sprites to one sheet. It does not say where each begins, or whose a tag is, and it
// counts a tag's frames from the start of its own sprite.
import { type AtlasFrame, haveOneSize, withoutExtension } from './frames';

/** Frames, both ends included. */
export interface Span {
  from: number;
  to: number;
}

export interface Sprite<Tag extends Span> extends Span {
  title: string;
  /** Counted from the sprite's first frame. */
  tags: Tag[];
}

/** "hero" for "hero #run 2.aseprite". A name in a format of the user's own says nothing of its sprite. */
function titleOf(name: string): string {
  return /\.ase(prite)?$/i.test(name)
    ? withoutExtension(name)
        .split(' #')[0]
        .replace(/[ _-]?\d{1,9}$/, '')
    : '';
}

function splitByTitle<Tag extends Span>(frames: AtlasFrame[]): Sprite<Tag>[] {
  const sprites: Sprite<Tag>[] = [];
  for (const [at, frame] of frames.entries()) {
    const title = titleOf(frame.name);
    const last: Sprite<Tag> | undefined = sprites[sprites.length - 1];
    if (last?.title === title && haveOneSize(frames[last.from], frame)) last.to = at;
    else sprites.push({ title, from: at, to: at, tags: [] });
  }
  return sprites;
}

/**
 * A sprite's tags are listed by their first frame, longest first, so a step back starts the next sprite's. A shorter
 * tag on the same first frame may do so too, or may be nested in the one before.
 */
function splitAtRestarts<Tag extends Span>(tags: Tag[], mayNest: boolean): Tag[][] {
  const lists: Tag[][] = [];
  for (const [at, tag] of tags.entries()) {
    const before: Tag | undefined = tags[at - 1];
    const goesOn = before && (tag.from > before.from || (mayNest && tag.from === before.from && tag.to < before.to));
    if (goesOn) lists[lists.length - 1].push(tag);
    else lists.push([tag]);
  }
  return lists;
}

const framesNeeded = (tags: Span[]): number => Math.max(...tags.map(({ to }) => to)) + 1;

/** Each list goes to the next sprite that is long enough for it. */
function dealInTurn<Tag extends Span>(sprites: Sprite<Tag>[], lists: Tag[][]): Sprite<Tag>[] | undefined {
  let dealt = 0;
  const result = sprites.map((sprite) => {
    const fits = dealt < lists.length && framesNeeded(lists[dealt]) <= sprite.to - sprite.from + 1;
    return fits ? { ...sprite, tags: lists[dealt++] } : sprite;
  });
  return dealt === lists.length ? result : undefined;
}

/** For tags that count through the whole sheet, as other tools write them. */
function dealByPlace<Tag extends Span>(sprites: Sprite<Tag>[], tags: Tag[]): Sprite<Tag>[] | undefined {
  const result = sprites.map((sprite) => ({
    ...sprite,
    tags: tags
      .filter(({ from, to }) => from >= sprite.from && to <= sprite.to)
      .map((tag) => ({ ...tag, from: tag.from - sprite.from, to: tag.to - sprite.from })),
  }));
  return result.flatMap((sprite) => sprite.tags).length === tags.length ? result : undefined;
}

/** Where the frames do not tell sprites apart, lists of tags that add up to exactly all the frames do. */
function splitByTags<Tag extends Span>(frameCount: number, lists: Tag[][]): Sprite<Tag>[] | undefined {
  let next = 0;
  const sprites = lists.map((tags) => {
    const from = next;
    next += framesNeeded(tags);
    return { title: '', from, to: next - 1, tags };
  });
  return next === frameCount && lists.every(([first]) => first.from === 0) ? sprites : undefined;
}

export function findSprites<Tag extends Span>(frames: AtlasFrame[], tags: Tag[]): Sprite<Tag>[] {
  const sprites = splitByTitle<Tag>(frames);
  const flat = splitAtRestarts(tags, false);
  const nested = splitAtRestarts(tags, true);
  const lists = flat.length === sprites.length ? flat : nested;
  const hasTitles = sprites.some(({ title }) => title !== '');
  const found =
    (lists.length > 1 && dealInTurn(sprites, lists)) ||
    (hasTitles
      ? (dealByPlace(sprites, tags) ?? dealInTurn(sprites, lists))
      : (splitByTags(frames.length, nested) ?? splitByTags(frames.length, flat)));
  return found ?? [{ title: '', from: 0, to: frames.length - 1, tags }];
}

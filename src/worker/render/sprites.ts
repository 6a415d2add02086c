/** Where each field stands in a sprite's record. Places and sizes are whole device pixels. */
export const X = 0;
export const Y = 1;
export const WIDTH = 2;
export const HEIGHT = 3;
export const STAMP = 4;
/** From 0 to `OPAQUE`. */
export const ALPHA = 5;
export const SPRITE_FIELDS = 6;

export const OPAQUE = 255;

/** One frame's drawing, back to front. The buffer is reused, so a frame allocates nothing. */
export class Sprites {
  records = new Uint16Array(64 * SPRITE_FIELDS);
  count = 0;

  add(x: number, y: number, width: number, height: number, stamp: number, alpha: number): void {
    const at = this.count++ * SPRITE_FIELDS;
    if (at === this.records.length) {
      const larger = new Uint16Array(at * 2);
      larger.set(this.records);
      this.records = larger;
    }
    const { records } = this;
    records[at + X] = x;
    records[at + Y] = y;
    records[at + WIDTH] = width;
    records[at + HEIGHT] = height;
    records[at + STAMP] = stamp;
    records[at + ALPHA] = alpha;
  }
}

import type { Size } from '../../shared/geometry';
import type { Art } from '../art/art';
import { contextOf, type Host, release, type Surface } from '../host';
import type { Palette } from './look';

const SPARK_COLORS = ['#ffd23f', '#ffffff', '#ff5d8f', '#4cc9ff'];
const SPARK_PX = { width: 32, height: 32 };

/** Stamps are numbered: the celebration's sparks, then the logo in each colour of the palette. */
export const FIRST_LOGO_STAMP = SPARK_COLORS.length;

/** A screen-filling logo in 32 colours would otherwise take most of a gigabyte. */
const MAX_CACHED_PIXELS = 16 * 2 ** 20;

/** Art painted once at exactly the size it is shown, so that a frame only copies pixels and stays crisp. */
export class Stamps {
  /** In the order of painting, which is the order of eviction. */
  private readonly cache = new Map<number, Surface>();
  private cachedPixels = 0;

  constructor(
    private readonly host: Host,
    private readonly art: Art,
    private readonly palette: Palette,
    readonly logoPx: Size,
  ) {}

  get(stamp: number): Surface {
    return this.cache.get(stamp) ?? this.paint(stamp);
  }

  clear(): void {
    this.evictDownTo(0);
  }

  private paint(stamp: number): Surface {
    const size = stamp < FIRST_LOGO_STAMP ? SPARK_PX : this.logoPx;
    this.evictDownTo(MAX_CACHED_PIXELS - size.width * size.height);
    const surface = this.host.createSurface(size.width, size.height);
    const context = contextOf(surface);
    if (stamp < FIRST_LOGO_STAMP) {
      const radius = size.width / 2;
      context.fillStyle = SPARK_COLORS[stamp];
      context.arc(radius, radius, radius - 1, 0, 2 * Math.PI);
      context.fill();
    } else {
      this.art.paint(context, size, { color: this.palette[stamp - FIRST_LOGO_STAMP], frame: 0, crisp: false });
    }
    this.cache.set(stamp, surface);
    this.cachedPixels += size.width * size.height;
    return surface;
  }

  private evictDownTo(pixels: number): void {
    for (const [stamp, surface] of this.cache) {
      if (this.cachedPixels <= pixels) return;
      this.cachedPixels -= surface.width * surface.height;
      this.cache.delete(stamp);
      release(surface);
    }
  }
}

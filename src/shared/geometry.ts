export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export type Rect = Point & Size;

/** World pixels, or hundredths of the arena's shorter side. */
export interface Length {
  amount: number;
  unit: 'px' | 'vmin';
}

export const CORNERS = ['top-left', 'top-right', 'bottom-left', 'bottom-right'] as const;
export type Corner = (typeof CORNERS)[number];

export function vmin(amount: number): Length {
  return { amount, unit: 'vmin' };
}

export function toPixels({ amount, unit }: Length, arena: Size): number {
  return unit === 'px' ? amount : (amount * Math.min(arena.width, arena.height)) / 100;
}

export function writeLength({ amount, unit }: Length): string {
  return unit === 'px' || amount === 0 ? `${amount}` : `${amount}vmin`;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

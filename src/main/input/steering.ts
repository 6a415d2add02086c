import type { Point } from '../../shared/geometry';
import type { App } from '../app/app';
import type { Direction } from './focus/tree';

/** While the stage has focus and a logo is selected, directions move the logo and not the focus. */
export function isSteering({ hand, canvas }: App): boolean {
  return hand.selected.value !== null && document.activeElement === canvas.element;
}

/** Opposite directions cancel out. The engine shortens a diagonal. */
export function vectorOf(held: Set<Direction>): Point {
  return { x: +held.has('right') - +held.has('left'), y: +held.has('down') - +held.has('up') };
}

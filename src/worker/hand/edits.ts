import { MAX_UNDO_ENTRIES } from '../../shared/limits';
import type { Placement } from '../../shared/protocol';
import { indexOfId } from '../sim/bodies';
import { place, removeLogo } from '../sim/placement';
import { barIfInCorner } from '../sim/scoring';
import type { World } from '../sim/world';

/** What one gesture did. A logo that is only in `after` was added, and one that is only in `before` was removed. */
export interface Edit {
  before: Placement[];
  after: Placement[];
}

/** The one way back, for undo and for a gesture that is cancelled. */
export function revert(world: World, { before, after }: Edit): void {
  const kept = new Set(before.map(({ id }) => id));
  for (const { id } of [...after].reverse()) {
    const logo = indexOfId(world.bodies, id);
    if (logo >= 0 && !kept.has(id) && world.bodies.count > 1) removeLogo(world, logo);
  }
  for (const placement of before) {
    const logo = place(world, placement);
    if (logo >= 0) barIfInCorner(world, logo);
  }
}

/** The undo history. Logos are named by id, so it outlasts resizes and removals. */
export class Edits {
  private readonly done: Edit[] = [];
  private readonly undone: Edit[] = [];

  /** Each of these answers whether there was anything to do. */
  record(edit: Edit): boolean {
    if (edit.before.length + edit.after.length === 0) return false;
    if (this.done.push(edit) > MAX_UNDO_ENTRIES) this.done.shift();
    this.undone.length = 0;
    return true;
  }

  undo(world: World): boolean {
    const edit = this.done.pop();
    if (!edit) return false;
    revert(world, edit);
    this.undone.push(edit);
    return true;
  }

  redo(world: World): boolean {
    const edit = this.undone.pop();
    if (!edit) return false;
    revert(world, { before: edit.after, after: edit.before });
    this.done.push(edit);
    return true;
  }

  clear(): void {
    this.done.length = 0;
    this.undone.length = 0;
  }
}

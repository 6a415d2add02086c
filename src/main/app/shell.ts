import { computed, effect, signal } from '@preact/signals';
import { hasOwnWindow, isTinyWindow } from '../platform/environment';
import { Fullscreen } from '../platform/fullscreen';
import type { PageHistory } from '../platform/history';

export type PanelName = 'settings' | 'share' | 'corners' | 'shortcuts';

const FADE_AFTER_MS = 4000;

/** What surrounds the stage: which panel is open, and whether the controls are showing. */
export class Shell {
  readonly fullscreen = new Fullscreen();
  /** The last is on show. A panel opened from another goes back to it. */
  readonly panels = signal<PanelName[]>([]);
  readonly panel = computed<PanelName | undefined>(() => this.panels.value[this.panels.value.length - 1]);
  /** The stage is the whole window, and the controls float over it. */
  readonly isImmersive = computed(() => this.fullscreen.isOn.value || hasOwnWindow.value || isTinyWindow.value);
  /** Something waits for the user's answer, so the controls must not fade. */
  readonly isPinned = signal(false);
  /** A file is being dragged over the page. */
  readonly isDropTarget = signal(false);
  private readonly isIdle = signal(false);
  readonly isFaded = computed(
    () => this.isImmersive.value && this.isIdle.value && !this.panel.value && !this.isPinned.value,
  );
  private idleTimer = 0;

  constructor(history: PageHistory) {
    effect(() => {
      if (this.canGoBack) history.guard();
      if (this.isImmersive.value) this.wake();
    });
  }

  get canGoBack(): boolean {
    return this.panel.value !== undefined || this.fullscreen.isOn.value;
  }

  wake(): void {
    this.isIdle.value = false;
    clearTimeout(this.idleTimer);
    this.idleTimer = window.setTimeout(() => {
      this.isIdle.value = true;
    }, FADE_AFTER_MS);
  }

  toggle(panel: PanelName): void {
    this.panels.value = this.panels.value.includes(panel) ? [] : [panel];
  }

  openOnTop(panel: PanelName): void {
    if (this.panel.value !== panel) this.panels.value = [...this.panels.value, panel];
  }

  /** Closes one level, and answers whether there was one. */
  back(): boolean {
    if (this.panel.value) this.panels.value = this.panels.value.slice(0, -1);
    else if (this.fullscreen.isOn.value) void this.fullscreen.leave();
    else return false;
    return true;
  }
}

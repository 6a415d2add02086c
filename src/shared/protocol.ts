// Everything that crosses between the main thread and the engine. Types only.
import type { Corner, Size } from './geometry';
import type { Picture } from './picture';
import type { Remark, Result } from './result';
import type { Settings } from './settings/table';

/** The stage in CSS pixels. */
export interface Stage extends Size {
  devicePixelRatio: number;
}

/** All that main decides. The engine works out what changed. */
export interface Setup {
  settings: Settings;
  /** A picture that was given to `loadPicture`, shown in place of the text or built-in art. */
  pictureId: string | null;
  stage: Stage;
  hidden: boolean;
  reducedMotion: boolean;
}

export type CaromEvent = { step: number; logo: number } & (
  | { type: 'bounce'; bounces: number }
  | { type: 'corner'; corner: Corner; corners: number }
);

/** Sent only when something happened, and at most once a frame. */
export interface Report {
  bounces: number;
  corners: number;
  events: CaromEvent[];
  /** The counts began again: a reset, a seek or a new start. */
  restarted: boolean;
}

export interface LogoState {
  x: number;
  y: number;
  vx: number;
  vy: number;
  width: number;
  height: number;
  color: string | null;
  clip: string | null;
  frame: number;
}

export interface ArtState extends Size {
  /** A built-in's name, `text`, or `image` for any picture of the user's. */
  kind: string;
  frames: number;
  durationsMs: number[];
  clips: { name: string; frames: number[] }[];
}

export interface EngineState {
  renderer: '2d';
  arena: Size;
  devicePixelRatio: number;
  pixelRatio: number;
  paused: boolean;
  step: number;
  elapsed: number;
  frames: number;
  bounces: number;
  corners: number;
  resizes: number;
  count: number;
  logos: LogoState[];
  art: ArtState;
}

declare const snapshotBrand: unique symbol;
/** A copy of the live run. Main only carries it. */
export type Snapshot = { readonly [snapshotBrand]: true };

/** Commands take effect in the order given. `Surface` and `Png` stand for the realm's canvas and blob types. */
export interface EngineApi<Surface, Png> {
  /** Must come first. Nothing is drawn until `configure`. */
  attach(canvas: Surface, onReport: (report: Report) => void): Promise<void>;
  /** Checks and decodes a picture, ready for a setup to name it. The run is untouched. */
  loadPicture(picture: Picture): Promise<Result<{ remarks: Remark[] }>>;
  /** Answers with what the arena does not allow. */
  configure(setup: Setup): Promise<Remark[]>;
  reset(): Promise<void>;
  seek(steps: number): Promise<Result>;
  advance(steps: number): Promise<Result>;
  snapshot(): Promise<Snapshot>;
  restore(snapshot: Snapshot): Promise<void>;
  state(): Promise<EngineState>;
  still(): Promise<Png>;
  dispose(): Promise<void>;
}

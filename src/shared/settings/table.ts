import { vmin } from '../geometry';
import { MAX_LOGOS } from '../limits';
import { BACKGROUNDS, PALETTES } from './palettes';
import * as types from './types';

export const GROUPS = ['Logo', 'Motion', 'Look', 'Display'] as const;
export type Group = (typeof GROUPS)[number];

/** How Settings shows a row. Values are written as in a link. */
export type Control =
  | { kind: 'switch' }
  | { kind: 'field'; example: string }
  | { kind: 'slider'; stops: readonly number[]; unit?: 'vmin'; suffix?: string; zero?: string }
  | { kind: 'choice'; options: Record<string, string> }
  | { kind: 'swatches'; options: Record<string, string>; customLabel: string; example: string };

export interface Setting<Value> {
  /** A scene setting is shared and saved with the scene; a device one is remembered here; a session one is neither. */
  scope: 'scene' | 'device' | 'session';
  type: types.ValueType<Value>;
  default: NoInfer<Value>;
  label: string;
  group: Group;
  control?: Control;
  /** Rare: folded away in Settings. */
  folded?: boolean;
  hint?: string;
}

const setting = <Value>(row: Setting<Value>): Setting<Value> => row;

export const BUILT_IN_ART = [{ name: 'mark', label: 'Carom' }] as const;

const MAX_ARENA_SIDE = 32_768;
const position = types.orAuto(types.length({ px: { min: 0, max: MAX_ARENA_SIDE }, vmin: { min: 0, max: 10_000 } }));
const paletteOptions = Object.fromEntries(Object.entries(PALETTES).map(([name, colors]) => [name, colors.join()]));

/** Every setting, declared once. Links, storage, scripts, the Settings panel and the reference all follow it. */
export const SETTINGS = {
  art: setting({
    scope: 'scene',
    type: types.choice(...BUILT_IN_ART.map((art) => art.name)),
    default: 'mark',
    label: 'Built-in logo',
    group: 'Logo',
  }),
  text: setting({ scope: 'scene', type: types.words, default: '', label: 'Text', group: 'Logo' }),
  size: setting({
    scope: 'scene',
    type: types.length({ px: { min: 1, max: MAX_ARENA_SIDE }, vmin: { min: 0.1, max: 1000 } }),
    default: vmin(24),
    label: 'Size',
    group: 'Logo',
    control: {
      kind: 'slider',
      stops: [1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 24, 28, 32, 36, 40, 45, 50, 60, 70, 80, 90],
      unit: 'vmin',
    },
  }),
  count: setting({
    scope: 'scene',
    type: types.whole({ min: 1, max: MAX_LOGOS }),
    default: 1,
    label: 'How many',
    group: 'Logo',
    control: {
      kind: 'slider',
      stops: [1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 75, 100, 200, 500, 1000, 2000, 5000, 10_000],
    },
  }),
  speed: setting({
    scope: 'scene',
    type: types.length({ px: { min: 0, max: 20 * MAX_ARENA_SIDE }, vmin: { min: 0, max: 2000 } }),
    default: vmin(20),
    label: 'Speed',
    group: 'Motion',
    control: {
      kind: 'slider',
      stops: [0, 2, 4, 6, 8, 10, 13, 16, 20, 25, 30, 35, 40, 50, 60, 80, 100, 130, 160, 200],
      unit: 'vmin',
      suffix: ' a second',
      zero: 'Still',
    },
  }),
  maxSpeed: setting({
    scope: 'scene',
    type: types.length({ px: { min: 0, max: 20 * MAX_ARENA_SIDE }, vmin: { min: 0, max: 2000 } }),
    default: vmin(1000),
    label: 'Speed limit',
    group: 'Motion',
    control: { kind: 'slider', stops: [25, 50, 100, 200, 300, 500, 1000, 2000], unit: 'vmin', suffix: ' a second' },
    folded: true,
  }),
  angle: setting({
    scope: 'scene',
    type: types.orAuto(types.degrees),
    default: null,
    label: 'Start angle',
    group: 'Motion',
    control: { kind: 'field', example: '45' },
    folded: true,
  }),
  x: setting({
    scope: 'scene',
    type: position,
    default: null,
    label: 'Start x',
    group: 'Motion',
    control: { kind: 'field', example: '120' },
    folded: true,
  }),
  y: setting({
    scope: 'scene',
    type: position,
    default: null,
    label: 'Start y',
    group: 'Motion',
    control: { kind: 'field', example: '80' },
    folded: true,
  }),
  seed: setting({
    scope: 'scene',
    type: types.orAuto(types.whole({ min: 0, max: 2 ** 32 - 1 })),
    default: null,
    label: 'Seed',
    group: 'Motion',
    control: { kind: 'field', example: '7' },
    folded: true,
    hint: 'The same seed gives the same run. A new start begins the counts again.',
  }),
  colors: setting({
    scope: 'scene',
    type: types.orAuto(types.palette),
    default: null,
    label: 'Colours',
    group: 'Look',
    control: {
      kind: 'swatches',
      options: { Auto: 'auto', ...paletteOptions },
      customLabel: 'Your own colours',
      example: 'gold, 00c853',
    },
  }),
  bg: setting({
    scope: 'scene',
    type: types.color,
    default: '#000000',
    label: 'Background',
    group: 'Look',
    control: { kind: 'swatches', options: BACKGROUNDS, customLabel: 'Your own background', example: 'navy' },
  }),
  trail: setting({
    scope: 'scene',
    type: types.seconds({ min: 0, max: 3 }),
    default: 0,
    label: 'Trail',
    group: 'Look',
    control: { kind: 'slider', stops: [0, 0.25, 0.5, 0.75, 1, 1.5, 2, 2.5, 3], suffix: ' s', zero: 'None' },
  }),
  sound: setting({
    scope: 'device',
    type: types.toggle,
    default: false,
    label: 'Sound',
    group: 'Display',
    control: { kind: 'switch' },
  }),
  counter: setting({
    scope: 'device',
    type: types.toggle,
    default: false,
    label: 'Counts on the stage',
    group: 'Display',
    control: { kind: 'switch' },
  }),
  fps: setting({
    scope: 'device',
    type: types.orAuto(types.whole({ min: 15, max: 240 })),
    default: null,
    label: 'Frames a second',
    group: 'Display',
    control: { kind: 'choice', options: { Auto: 'auto', 'Up to 60': '60', 'Up to 30': '30', 'Up to 15': '15' } },
    folded: true,
    hint: 'Fewer frames use less power. The run stays the same.',
  }),
  arena: setting({
    scope: 'scene',
    type: types.orAuto(types.dimensions({ min: 16, max: MAX_ARENA_SIDE })),
    default: null,
    label: 'Fixed arena',
    group: 'Display',
    control: { kind: 'field', example: '1920x1080' },
    folded: true,
    hint: 'With a fixed arena a link gives the same run on every screen.',
  }),
  shortcuts: setting({
    scope: 'device',
    type: types.toggle,
    default: true,
    label: 'Letter shortcuts',
    group: 'Display',
    control: { kind: 'switch' },
    folded: true,
  }),
  gamepad: setting({
    scope: 'device',
    type: types.toggle,
    default: true,
    label: 'Gamepad',
    group: 'Display',
    control: { kind: 'switch' },
    folded: true,
  }),
  paused: setting({ scope: 'session', type: types.toggle, default: false, label: 'Paused', group: 'Display' }),
  thread: setting({
    scope: 'session',
    type: types.choice('auto', 'main'),
    default: 'auto',
    label: 'Thread',
    group: 'Display',
  }),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [Name in SettingName]: (typeof SETTINGS)[Name]['default'] };

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export const DEFAULTS = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].default])) as Settings;

/** A row, for code that handles every kind of value alike. */
export function settingNamed(name: SettingName): Setting<unknown> {
  return SETTINGS[name];
}

/** Those of the given settings that have one of the scopes. */
export function inScope(settings: Partial<Settings>, ...scopes: Setting<unknown>['scope'][]): Partial<Settings> {
  const entries = Object.entries(settings).filter(([name]) => scopes.includes(SETTINGS[name as SettingName].scope));
  return Object.fromEntries(entries);
}

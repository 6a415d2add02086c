import { failure, type Result } from '../../shared/result';
import { readParameters } from '../../shared/settings/parameters';
import { STEPS_PER_SECOND } from '../../shared/time';
import type { State } from './actions';
import type { App } from './app';
import type { EventListener } from './tally';

type ParameterValue = string | number | boolean | string[] | null;

/** `window.carom`. Its names are a public contract: add to them, never rename or remove one. */
export interface Carom {
  ready: Promise<void>;
  state(): Promise<State>;
  set(parameters: Record<string, ParameterValue>): Promise<Result>;
  play(): Promise<void>;
  pause(): Promise<void>;
  reset(): Promise<void>;
  seek(seconds: number): Promise<Result>;
  load(files: File[]): Promise<Result>;
  link(): Promise<string>;
  on(type: 'bounce' | 'corner' | 'clipend', listener: EventListener): () => void;
}

/** A script's number is exact, so 1.125 must not be read as a grouped 1125. */
function asText(value: ParameterValue, name: string): string | null {
  if (value === null) return null;
  const looksGrouped = typeof value === 'number' && /\.\d{3}$/.test(`${value}`) && name.toLowerCase() !== 'text';
  return looksGrouped ? `${value}0` : `${value}`;
}

export function createScriptApi({ store, run, actions, tally, notices }: App): Carom {
  /** All or nothing: one parameter that cannot be read refuses the whole call. */
  async function set(parameters: Record<string, ParameterValue>): Promise<Result> {
    if (typeof parameters !== 'object' || parameters === null) {
      return failure('invalid', 'set takes an object of link parameters, such as { speed: 300 }.');
    }
    const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
    const { settings, problems } = readParameters(given.map(([name, value]) => [name, asText(value, name)]));
    const refusals = problems.filter((problem) => problem.kind !== 'clamped');
    if (refusals.length > 0) return failure('invalid', refusals.map((problem) => problem.message).join(' '));

    const saved = store.edit(settings);
    notices.raise(...problems);
    await Promise.all([saved, run.settled()]);
    return { ok: true };
  }

  async function seek(seconds: number): Promise<Result> {
    if (typeof seconds !== 'number' || !(seconds >= 0)) {
      return failure('invalid', `seek takes a number of seconds, 0 or more, and was given ${String(seconds)}.`);
    }
    return (await run.settled()).seek(Math.round(seconds * STEPS_PER_SECOND));
  }

  const whenReady =
    <Arguments extends unknown[], Value>(method: (...given: Arguments) => Value | Promise<Value>) =>
    (...given: Arguments): Promise<Value> =>
      run.ready.then(() => method(...given));

  return {
    ready: run.ready,
    state: whenReady(() => actions.state()),
    set: whenReady(set),
    play: whenReady(() => actions.setPaused(false)),
    pause: whenReady(() => actions.setPaused(true)),
    reset: whenReady(() => actions.reset()),
    seek: whenReady(seek),
    load: whenReady((files: File[]) => actions.loadFiles(Array.from(files ?? []))),
    link: whenReady(() => store.link()),
    on: (type, listener) => tally.on(type, listener),
  };
}

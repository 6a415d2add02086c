import { failure, type Result } from '../../shared/result';
import { STEPS_PER_SECOND } from '../../shared/time';
import type { State } from './actions';
import type { App } from './app';
import type { ParameterValue } from './set-parameters';
import type { EventListener } from './tally';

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

export function createScriptApi(app: App, started: Promise<void>): Carom {
  const { run, actions, tally, links, webPictures } = app;

  async function seek(seconds: number): Promise<Result> {
    if (typeof seconds !== 'number' || !(seconds >= 0)) {
      return failure('invalid', `seek takes a number of seconds, 0 or more, and was given ${String(seconds)}.`);
    }
    return run.ask((engine) => engine.seek(Math.round(seconds * STEPS_PER_SECOND)));
  }

  const whenReady =
    <Arguments extends unknown[], Value>(method: (...given: Arguments) => Value | Promise<Value>) =>
    (...given: Arguments): Promise<Value> =>
      started.then(() => method(...given));

  return {
    ready: started.then(() => webPictures.arrived).then(() => run.settled()),
    state: whenReady(() => actions.state()),
    set: whenReady((parameters) => actions.set(parameters)),
    play: whenReady(() => actions.setPaused(false)),
    pause: whenReady(() => actions.setPaused(true)),
    reset: whenReady(() => actions.reset()),
    seek: whenReady(seek),
    load: whenReady((files: File[]) => actions.loadFiles(Array.from(files ?? []))),
    link: whenReady(() => links.write()),
    on: (type, listener) => tally.on(type, listener),
  };
}

import type { EngineState } from '../../shared/protocol';
import type { App } from './app';
import type { Run } from './run';

export interface State extends EngineState {
  version: string;
  thread: Run['thread'];
  notices: string[];
}

/** The run once every change so far is in force, for scripts, diagnostics and live figures. */
export async function stateOf({ run, hand, notices }: App): Promise<State> {
  await hand.idle;
  const state = await run.ask((engine) => engine.state());
  return {
    version: CAROM_VERSION,
    thread: run.thread,
    ...state,
    notices: notices.raised.value.map(({ message }) => message),
  };
}

import { useSignal, useSignalEffect } from '@preact/signals';
import type { App } from '../../app/app';
import { type State, stateOf } from '../../app/state';

/** The engine's state, asked for afresh for as long as the component shows and the stage can be seen. */
export function useEngineState(app: App, everyMs: number): State | undefined {
  const { visibility, run } = app;
  const state = useSignal<State | undefined>(undefined);
  useSignalEffect(() => {
    // Reading the outcome also asks again as soon as the setup changes.
    if (visibility.isUnseen.value || !run.outcome.value) return undefined;
    let timer = 0;
    let isOver = false;
    const ask = async (): Promise<void> => {
      const answer = await stateOf(app).catch(() => undefined);
      if (isOver) return;
      state.value = answer;
      timer = window.setTimeout(ask, everyMs);
    };
    void ask();
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  });
  return state.value;
}

import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { formatNumber } from '../../shared/format';
import type { Tally } from '../app/tally';

/** The signals go straight into text nodes, so a bounce re-renders nothing. */
function Count({ value, noun }: { value: ReadonlySignal<number>; noun: string }): JSX.Element {
  const digits = useComputed(() => formatNumber(value.value));
  const label = useComputed(() => (value.value === 1 ? noun : `${noun}s`));
  return (
    <span class={`count ${noun}`}>
      <b>{digits}</b> {label}{' '}
    </span>
  );
}

export function Counts({ tally }: { tally: Tally }): JSX.Element {
  return (
    <>
      <Count value={tally.bounces} noun="bounce" />
      <Count value={tally.corners} noun="corner" />
    </>
  );
}

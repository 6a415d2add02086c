import type { Host } from '../host';

/** Half a frame at 60 Hz. */
const SLICE_MS = 8;

/** A host that breathes only once a slice of time has passed, so that work may ask as often as it likes. */
export function paced(host: Host): Host {
  let sliceStartMs = host.nowMs();
  return Object.assign(Object.create(host), {
    async breathe() {
      if (host.nowMs() - sliceStartMs < SLICE_MS) return;
      await host.breathe();
      sliceStartMs = host.nowMs();
    },
  });
}

import type { App } from './app';
import type { Carom } from './script-api';

/** Lets the page that frames Carom, and no other, control it and hear of its corners. */
export async function serveParent({ notices }: App, carom: Carom): Promise<void> {
  if (window.parent === window) return;
  // Any site may embed Carom, and what it is told is no secret.
  const post = (message: object): void => window.parent.postMessage(message, '*');
  window.addEventListener('message', async ({ source, data }) => {
    if (source !== window.parent) return;
    const command: unknown = data?.carom;
    if (command === 'play' || command === 'pause' || command === 'reset') await carom[command]();
    if (command !== 'set') return;
    const result = await carom.set(data.parameters);
    if (result.ok) return;
    notices.raise({ subject: 'parent', message: result.message });
    post({ carom: 'error', code: result.code, message: result.message });
  });
  carom.on('corner', (event) => post({ carom: 'event', event }));
  await carom.ready;
  post({ carom: 'ready' });
}

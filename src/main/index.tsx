import { render } from 'preact';
import { createApp } from './app/app';
import { serveParent } from './app/embed';
import { type Carom, createScriptApi } from './app/script-api';
import { start } from './app/start';
import { listenForInput } from './input/input';
import { Root } from './ui/root';

declare global {
  interface Window {
    carom: Carom;
  }
}

const app = createApp();
// First, so that the address has said which mode to lay out.
const started = start(app);
const container = document.body.appendChild(document.createElement('div'));
render(<Root app={app} />, container);
listenForInput(app, container);
window.carom = createScriptApi(app, started);
if (app.store.mode.value === 'embed') serveParent(app, window.carom);

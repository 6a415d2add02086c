import { render } from 'preact';
import { createApp } from './app/app';
import { type Carom, createScriptApi } from './app/script-api';
import { listenForInput } from './input/input';
import { Root } from './ui/root';

declare global {
  interface Window {
    carom: Carom;
  }
}

const app = createApp();
const container = document.body.appendChild(document.createElement('div'));
render(<Root app={app} />, container);
listenForInput(app, container);
window.carom = createScriptApi(app);

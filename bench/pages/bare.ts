// A page that starts a worker and hands it a canvas, and does nothing else.
const element = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
const canvas = document.body.appendChild(element).transferControlToOffscreen();
const worker = new Worker(new URL('./bare-worker.ts', import.meta.url), { type: 'module' });
worker.postMessage(canvas, [canvas]);
Object.assign(window, { carom: { ready: new Promise((resolve) => worker.addEventListener('message', resolve)) } });

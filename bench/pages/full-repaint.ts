import { fold } from '../../src/worker/sim/walls';
import { stampOfMark } from './stamp';

/** The usual bouncing logo: fill the whole canvas, then draw the logo, every frame. */
export function start(): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  const context = document.body.appendChild(canvas).getContext('2d') as CanvasRenderingContext2D;
  const stamp = stampOfMark(innerHeight * 0.24, '#4cc9ff');
  const frame = (timeMs: number): void => {
    const along = (room: number): number => Math.round(fold(timeMs * 0.15, room));
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(stamp, along(canvas.width - stamp.width), along(canvas.height - stamp.height));
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

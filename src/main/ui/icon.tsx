import type { JSX } from 'preact';

export const BAR_ICONS = {
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  play: 'M7.5 5v14l11-7z',
  reset: 'M4.5 5v5h5M5 10a7.5 7.5 0 1 1 .2 5',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  windowed: 'M4 9h5V4M15 4v5h5M20 15h-5v5M9 20v-5H4',
  share: 'M12 15V3.5M8 7.5l4-4 4 4M5 12v8h14v-8',
  settings:
    'M4 7.5h8M18 7.5h2M4 16.5h2M12 16.5h8M12 7.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0M6 16.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0',
};

/** `path` is a stroke on a 24-unit grid. */
export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

import { BAR_ICONS } from './icon';

/** Apart from the bar's, so that the first screen does not load them. */
export const ICONS = {
  share: BAR_ICONS.share,
  close: 'M6 6l12 12M18 6 6 18',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01',
  shuffle: 'M3 7h4l8 10h6M3 17h4l2-2.5M13 9.5 15 7h6M18.5 4.5 21 7l-2.5 2.5M18.5 14.5 21 17l-2.5 2.5',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  step: 'M6 5v14l9-7zM18.5 5v14',
  kick: 'M12 20V5M6 11l6-6 6 6',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  redo: 'm16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h3',
  film: 'M3 6h13v12H3zM16 10.5 21 8v8l-5-2.5',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
};

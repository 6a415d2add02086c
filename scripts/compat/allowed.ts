// What the build uses although Chromium 85 or Safari 15 lacks it, and why that is safe.
// e2e/optional-apis.spec.ts takes the APIs away to prove it.

const IN_VIDEO_EXPORT = 'Only in the video encoder, which loads once VideoEncoder has accepted a codec.';
const PREFIXED = 'The build adds the -webkit- form.';

export const ALLOWED: Record<string, string> = {
  // Feature-detected.
  '.transferControlToOffscreen()': 'Where it throws, the bridge runs the engine on the page.',
  OffscreenCanvas: 'Only in the worker, which starts after a canvas has been transferred, and in the video encoder.',
  ImageDecoder: 'Behind a typeof test. Without it, frames are decoded as stills.',
  VideoEncoder: 'Behind a test of window.VideoEncoder. Without it, GIF is the one format on offer.',
  'navigator.wakeLock': 'Tested first. Settings says that the screen may sleep.',
  'navigator.storage': 'Read with ?., and only to ask for persistence.',
  '.moveBefore()': 'Preact tests for it, and otherwise uses insertBefore.',
  '.captureStackTrace()': 'fflate tests for it.',
  '.transferToFixedLength()': 'mediabunny tests for it.',
  'es-x/no-arraybuffer-prototype-transfer':
    'mediabunny tests for it; its other `transfer` is a field of a colour space.',
  'es-x/no-resizable-and-growable-arraybuffers': 'mediabunny tests for `resize`; every `grow` is a method of ours.',
  VideoFrame: IN_VIDEO_EXPORT,
  EncodedVideoChunk: IN_VIDEO_EXPORT,
  EncodedAudioChunk: IN_VIDEO_EXPORT,
  '.copyTo()': IN_VIDEO_EXPORT,

  // Not the platform's: they only share a name with something new.
  '.isVisible()': 'A method of ours.',
  '.toHex()': 'A method of colord.',
  'es-x/no-iterator-prototype-take': 'Every `take` is a method of ours.',

  // Styles that an engine may ignore.
  'accent-color': 'A progress bar keeps the colour of the system.',
  'forced-color-adjust': 'It matters only in forced colours, which came with it.',
  'css-overscroll-behavior': 'The page behind a panel does not scroll anyway.',
  'overscroll-behavior': 'As above.',
  'css-scrollbar': 'The scroll bar keeps its usual look.',
  'scrollbar-width': 'As above.',
  'scrollbar-color': 'As above.',
  'css-touch-action': 'Only Safari on a Mac lacks it, and a Mac has no touch screen.',
  'text-size-adjust': PREFIXED,
  'user-select': PREFIXED,
  'css-appearance': PREFIXED,
  appearance: PREFIXED,

  // Styles of which we use only the part that both engines have.
  'css-clip-path': 'Only inset().',
  'css-masks': 'Only clip-path: inset().',
  'css-overflow': 'Never `clip`.',
  'css-sticky': 'Never on a part of a table.',
  'intrinsic-width': 'Only max-content.',
};

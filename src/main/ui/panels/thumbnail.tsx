import type { JSX } from 'preact';
import { MARK } from '../../../shared/mark';
import { CLASSIC_PALETTE } from '../../../shared/settings/palettes';
import { GALLERY, type ReadyScene } from '../../app/gallery';
import { settingsOf } from '../../app/scene-store';

const WIDTH = 160;
const HEIGHT = 80;

interface Figure {
  x: number;
  y: number;
  size: number;
  color: number;
  opacity?: number;
}

const repeat = (count: number, figure: (index: number) => Figure): Figure[] =>
  Array.from({ length: count }, (_, index) => figure(index));

/** Where the logos stand in each scene's picture. */
const FIGURES: Record<ReadyScene, Figure[]> = {
  Classic: [{ x: 66, y: 16, size: 72, color: 0 }],
  Comet: repeat(14, (index) => ({
    x: 6 + index * 7,
    y: 54 - Math.abs(index - 4) * 5,
    size: 52,
    color: index < 4 ? 1 : 0,
    opacity: index === 13 ? 1 : 0.04 + index * 0.016,
  })),
  // Steps of irrational length scatter points evenly.
  Swarm: repeat(70, (index) => ({
    x: ((index * 0.7549) % 1) * 150,
    y: ((index * 0.5698) % 1) * 75,
    size: 10,
    color: index,
  })),
};

function Mark({ x, y, size, color, opacity }: Omit<Figure, 'color'> & { color: string }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / MARK.width})`} opacity={opacity}>
      <path d={MARK.disc} fill={color} fill-rule="evenodd" />
      <path
        d={MARK.letters}
        transform={`matrix(${MARK.slant})`}
        fill="none"
        stroke={color}
        stroke-width={MARK.penWidth}
      />
    </g>
  );
}

export function Thumbnail({ scene }: { scene: ReadyScene }): JSX.Element {
  const { bg, colors } = settingsOf({ parameters: GALLERY[scene] });
  const palette = Array.isArray(colors) ? colors : CLASSIC_PALETTE;
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      <rect width={WIDTH} height={HEIGHT} fill={bg} />
      {FIGURES[scene].map((figure) => (
        <Mark key={figure} {...figure} color={palette[figure.color % palette.length]} />
      ))}
    </svg>
  );
}

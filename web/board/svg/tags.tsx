// Short texts on cells, each placed where it covers the least.
import { CELLS } from "../../common/grid";
import { boxAround } from "../../rules/pen";
import { type Box, CELL, cornerOf, GRID, type PlanePoint, placeOf } from "../../rules/plane";
import type { LayerProps } from "./characters";
import { Characters } from "./characters";

const HEIGHT = 15;
const SIZE = 13;
/** Where a tag's middle may be, from the top of its cell: inside it for choice, or else on a line between two rows. */
const LEVELS = [9, CELL - 9, CELL / 2, 0, CELL, -4, CELL + 4];

/** No font is at hand to measure with. Capitals are wider than the rest, and East Asian characters are square. */
const widthOf = (text: string): number =>
  [...text].reduce((width, letter) => width + SIZE * (letter > "\u2e7f" ? 1 : /[A-Zmw]/.test(letter) ? 0.74 : 0.56), 7);

const overlap = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

function bestPlace(cell: number, width: number, taken: Box[]): PlanePoint {
  const corner = cornerOf(cell);
  const within = (at: number, size: number) => Math.max(size / 2, Math.min(at, GRID - size / 2));
  const places = LEVELS.flatMap((level) =>
    [CELL / 2, width / 2, CELL - width / 2].map((across) => ({
      x: within(corner.x + across, width),
      y: within(corner.y + level, HEIGHT),
    })),
  );
  const costs = places.map((at) => taken.reduce((sum, box) => sum + overlap(boxAround(at, width, HEIGHT), box), 0));
  return places[costs.indexOf(Math.min(...costs))] ?? corner;
}

export function CellTags({ scene, glyphs, palette }: LayerProps) {
  const taken = [
    ...CELLS.filter((cell) => scene.position.values[cell]).map((cell) => boxAround(placeOf(cell), 22, 27)),
    ...glyphs.flat().map((glyph) => boxAround(glyph, 13 * glyph.scale, 15 * glyph.scale)),
    ...scene.clues.flatMap(({ boxes = [] }) => boxes),
  ];
  return (
    <g font-weight="700">
      {scene.tags.map(({ cell, text }, index) => {
        const width = Math.round(widthOf(text));
        const at = bestPlace(cell, width, taken);
        const box = boxAround(at, width, HEIGHT);
        taken.push(box);
        return (
          <g key={index} data-tag={cell}>
            <rect {...box} rx="4" fill={palette.ink} />
            <Characters characters={[{ text, at, size: SIZE, ink: { fill: palette.paper } }]} />
          </g>
        );
      })}
    </g>
  );
}

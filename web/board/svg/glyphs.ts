// Where each candidate is written.
import { CELLS, digitsOf } from "../../rules/grid";
import type { Clearance } from "../../rules/pen";
import { CELL, distance, PITCH, type PlanePoint, placeOf } from "../../rules/plane";
import { badgeKey, type Scene } from "../scene/scene";

export type Glyph = PlanePoint & { digit: number; scale: number };

const LETTER_SCALE = 1.4;
const PLACED_SCALE = 2.1;

/** Letters have no places of their own, so a few of them are written large, two to a line. */
function lettersIn(cell: number, digits: number[]): Glyph[] {
  const centre = placeOf(cell);
  const pitch = PITCH * LETTER_SCALE;
  return digits.map((digit, index) => {
    const isAloneInLine = index === digits.length - 1 && index % 2 === 0;
    const column = isAloneInLine ? 0 : (index % 2) - 0.5;
    const line = digits.length > 2 ? Math.floor(index / 2) - 0.5 : 0;
    return { x: centre.x + column * pitch, y: centre.y + line * pitch, digit, scale: LETTER_SCALE };
  });
}

/** In the order in which they are taken, as places of a cell's three by three. */
const CORNER_PLACES = [1, 3, 7, 9, 2, 8, 4, 6, 5];
const CORNER = { scale: 0.88, spread: 1.13 };
const CENTRE = { width: 51, pitch: 10.5, leading: 15 };

function cornerMarksIn(cell: number, digits: number[]): Glyph[] {
  const centre = placeOf(cell);
  return digits.map((digit, index) => {
    const { x, y } = placeOf(cell, CORNER_PLACES[index]);
    const outward = (from: number, to: number) => from + (to - from) * CORNER.spread;
    return { x: outward(centre.x, x), y: outward(centre.y, y), digit, scale: CORNER.scale };
  });
}

/** In one line, or in two if they don't fit. A badge takes more room than a bare digit. */
function centreMarksIn(cell: number, digits: number[], { badges }: Scene): Glyph[] {
  const centre = placeOf(cell);
  const widthOf = (some: number[]) =>
    some.reduce((sum, digit) => sum + (badges.has(badgeKey(cell, digit)) ? PITCH : CENTRE.pitch), 0);
  const half = Math.ceil(digits.length / 2);
  const lines = widthOf(digits) > CENTRE.width ? [digits.slice(0, half), digits.slice(half)] : [digits];
  return lines.flatMap((line, row) => {
    const scale = Math.min(1, CENTRE.width / widthOf(line));
    const y = centre.y + (row - (lines.length - 1) / 2) * CENTRE.leading;
    return line.map((digit, index) => {
      const before = widthOf(line.slice(0, index)) + widthOf([digit]) / 2;
      return { x: centre.x + (before - widthOf(line) / 2) * scale, y, digit, scale };
    });
  });
}

/** Candidates draw together, and away from the sides of their cell where a clue is. */
function clearOfClues(cell: number, glyphs: Glyph[], clearances: Clearance[]): Glyph[] {
  const own = clearances.filter((clearance) => clearance.cell === cell);
  if (!own.length) return glyphs;
  const from = (side: Exclude<keyof Clearance, "cell">) => Math.max(...own.map((clearance) => clearance[side] ?? 0));
  const [top, right, bottom, left] = [from("top"), from("right"), from("bottom"), from("left")];
  const [across, down] = [1 - (left + right) / CELL, 1 - (top + bottom) / CELL];
  const centre = placeOf(cell);
  return glyphs.map(({ x, y, digit, scale }) => ({
    x: centre.x + (x - centre.x) * across + (left - right) / 2,
    y: centre.y + (y - centre.y) * down + (top - bottom) / 2,
    digit,
    scale: scale * Math.min(across, down),
  }));
}

/** Each cell's candidates. A digit to place that has its cell to itself is as large as it will be. */
export function glyphsOf(scene: Scene): Glyph[][] {
  const { position, shown, badges, marks } = scene;
  const placed = [...badges.values()].filter(({ look }) => look === "placed").map(({ cell }) => cell);
  const glyphs = CELLS.map((cell) => {
    const digits = digitsOf(shown[cell] ?? 0);
    if (position.sketch?.symbols && digits.length <= 4) return lettersIn(cell, digits);
    const isAlone = digits.length === 1 && placed.includes(cell);
    if (marks && !isAlone) {
      const corner = (marks.corner[cell] ?? 0) & (shown[cell] ?? 0);
      const centre = (shown[cell] ?? 0) & ((marks.centre[cell] ?? 0) | ~corner);
      return [...centreMarksIn(cell, digitsOf(centre), scene), ...cornerMarksIn(cell, digitsOf(corner))];
    }
    return digits.map((digit) => ({ ...placeOf(cell, isAlone ? 5 : digit), digit, scale: isAlone ? PLACED_SCALE : 1 }));
  });
  const clearances = scene.clues.flatMap((layer) => layer.clearances ?? []);
  return glyphs.map((inCell, cell) => clearOfClues(cell, inCell, clearances));
}

export const glyphOf = (glyphs: Glyph[][], cell: number, digit: number): Glyph =>
  glyphs[cell]?.find((glyph) => glyph.digit === digit) ?? { ...placeOf(cell, digit), digit, scale: 1 };

/** The candidate that a press means: the nearest, if it is near enough. */
export function glyphAt(glyphs: readonly Glyph[], point: PlanePoint): Glyph | undefined {
  const near = glyphs.filter((glyph) => distance(glyph, point) < 0.7 * PITCH * glyph.scale);
  return near.sort((a, b) => distance(a, point) - distance(b, point))[0];
}

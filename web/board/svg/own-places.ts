// Candidates that don't stand in their digit's place: a sketch's letters, and a player's centre and corner marks.
import { digitsOf } from "../../common/grid";
import { PITCH, placeOf } from "../../rules/plane";
import { badgeAt, marksShown, type Scene } from "../scene/scene";
import type { Glyph } from "./characters";

const LETTER_SCALE = 1.4;

/** Letters have no places of their own, so a few of them are written large, two to a line. */
export function lettersIn(cell: number, digits: number[]): Glyph[] {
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
function centreMarksIn(cell: number, digits: number[], scene: Scene): Glyph[] {
  const centre = placeOf(cell);
  const widthOf = (some: number[]) =>
    some.reduce((sum, digit) => sum + (badgeAt(scene, cell, digit) ? PITCH : CENTRE.pitch), 0);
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

export function ownMarksIn(scene: Scene, cell: number): Glyph[] {
  const { centre, corner } = marksShown(scene, cell);
  return [...centreMarksIn(cell, digitsOf(centre), scene), ...cornerMarksIn(cell, digitsOf(corner))];
}

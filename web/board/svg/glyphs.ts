// Where each candidate is written.
import { digitsOf } from "../../common/grid";
import { distance, PITCH, type PlanePoint, placeOf } from "../../rules/plane";
import { badgeAt, type Scene } from "../scene/scene";
import type { Glyph } from "./characters";
import { clearOfClues } from "./clues";
import { lettersIn, ownMarksIn } from "./own-places";

const PLACED_SCALE = 2.1;

/** Each cell's candidates. A digit to place that has its cell to itself is as large as it will be. */
export function glyphsOf(scene: Scene): Glyph[][] {
  const { position, shown, marks } = scene;
  return shown.map((mask, cell) => {
    const digits = digitsOf(mask);
    const isAlone = digits.length === 1 && badgeAt(scene, cell, digits[0] ?? 0)?.look === "placed";
    const glyphs =
      position.sketch?.symbols && digits.length <= 4
        ? lettersIn(cell, digits)
        : marks && !isAlone
          ? ownMarksIn(scene, cell)
          : digits.map((digit) => ({
              ...placeOf(cell, isAlone ? 5 : digit),
              digit,
              scale: isAlone ? PLACED_SCALE : 1,
            }));
    return position.rules ? clearOfClues(scene, cell, glyphs) : glyphs;
  });
}

export const glyphOf = (glyphs: Glyph[][], cell: number, digit: number): Glyph =>
  glyphs[cell]?.find((glyph) => glyph.digit === digit) ?? { ...placeOf(cell, digit), digit, scale: 1 };

/** The candidate that a press means: the nearest, if it is near enough. */
export function glyphAt(glyphs: readonly Glyph[], point: PlanePoint): Glyph | undefined {
  const near = glyphs.filter((glyph) => distance(glyph, point) < 0.7 * PITCH * glyph.scale);
  return near.sort((a, b) => distance(a, point) - distance(b, point))[0];
}

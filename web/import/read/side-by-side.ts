// Two grids on the same nine rows: the givens, and to their left or right a map of regions or their solution.
import { attempt } from "../../formats/error";
import { isRegionMap } from "../evidence/beside";
import { solutionIn } from "../evidence/trusted";
import { SEPARATORS, SPREADSHEETS } from "../grid/dialects";
import { isDivider } from "../grid/shape";
import { isNumbering } from "../grid/table";
import { listedDigitsDraft } from "../json/arrays";
import type { TextFormat } from "../reader";
import { perLine } from "../text/lines";
import { mapDraft } from "./rules";

const LONGEST_ROW = 200;
const MOST_LINES = 20;

/** Eighteen cells. A sheet may have empty columns between the two grids. */
const rowAt = perLine((text) => {
  if (text.length > LONGEST_ROW || !/\w/.test(text)) return undefined;
  const isRow = (cells: string[] = []) => cells.length >= 18 && !cells.slice(9, -9).join("");
  return [...SPREADSHEETS.map((fields) => fields(text)), [...text.replace(SEPARATORS, "")]].find(isRow);
});

/** A sheet's title, or the names or numbers of its columns. */
const isHeading = (cells: string[] = []): boolean =>
  cells.some(({ length }) => length > 1) || /^abcdefghi/i.test(cells.join("")) || isNumbering(cells.slice(0, 9));

export const readSideBySide: TextFormat = (lines) => {
  const rows: string[][] = [];
  let span = 0;
  for (; rows.length < 9 && span < MOST_LINES; span++) {
    const line = lines.at(span);
    const row = line && rowAt(line);
    if (row) rows.push(row);
    else if (!line || !span || !isDivider(line.text)) return undefined;
  }
  const below = lines.at(span);
  if (below && rowAt(below) && isHeading(rows[0])) return undefined;
  const [left, right] = [rows.flatMap((row) => row.slice(0, 9)), rows.flatMap((row) => row.slice(-9))];
  const isMap = (cells: string[]) => isRegionMap((cell) => cells[cell]);
  const [givens, other] = isMap(left) || solutionIn(left) ? [right, left] : [left, right];
  if (rows.length < 9 || !(isMap(other) || solutionIn(other))) return undefined;
  return {
    span,
    items: [attempt(() => listedDigitsDraft(givens)), (isMap(other) ? mapDraft : listedDigitsDraft)(other)],
  };
};

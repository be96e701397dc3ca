// Nine rows of nine: plain rows, pencil-mark grids and spreadsheets.
import { asDoubt, attempt, ParseError } from "../../formats/error";
import { COST } from "../../formats/limits";
import { cellsDraft, hasSeveralMarks, isCell } from "../../formats/own/cell";
import { boxes, characters, SPREADSHEETS, words } from "../grid/dialects";
import { firmRows, type GridRow, otherSize, rowFinder, usualWidth } from "../grid/rows";
import { boardCells, isNumbering } from "../grid/table";
import type { Match, TextFormat } from "../reader";

/** The plain readings come first, since `-` and `*` are markers only where they can't be blanks. */
const FINDERS = [...SPREADSHEETS, characters, words, boxes].map(rowFinder);

/** With this many rows of nine cells it is surely meant as a grid; with fewer it may be a part, quoted in a post. */
const SURE = 5;
const POSSIBLE = 3;

/** How far rows look like a grid, to choose which dialect's fault is reported and whether it is only a doubt. */
type Likeness = { sure: boolean; rowsOfNine: number };

function likenessOf(rows: readonly GridRow[]): Likeness {
  const [width, firm] = [usualWidth(rows), firmRows(rows)];
  const regular = firm.filter(({ cells, valid }) => valid && cells.length === width).length;
  if (otherSize(rows) && (regular === rows.length || rows.length > 9)) return { sure: true, rowsOfNine: SURE };
  if (width === 9) return { sure: regular >= SURE, rowsOfNine: regular };
  // Rows of one width that isn't nine could also be a wrapped line, unless there are about nine of them.
  const aboutNine = rows.length >= 9 && regular >= 7 && firm.length <= 10;
  return { sure: aboutNine && width >= 8 && width <= 13, rowsOfNine: 0 };
}

const isLikelier = (one: Likeness, other: Likeness): boolean =>
  one.sure === other.sure ? one.rowsOfNine > other.rowsOfNine : one.sure;

/** Labels, dividers and spacers can hide nine rows of nine in a larger table. */
const mayHideGrid = (rows: readonly GridRow[]): boolean =>
  rows.length <= 15 && rows.some(({ cells }) => cells.length >= 9);

/** A post may draw the places of one digit, or a pattern in letters, beside the real grid. */
const isIllustration = (cells: readonly string[]): boolean => new Set(cells.join("").match(/[1-9]/g)).size < 2;

/** The first dialect that gives a whole board wins. If none does, the fault is that of the likeliest. */
export const readGrid: TextFormat = (lines) => {
  // Spares a list of one-line puzzles the search.
  if (/\d[\d.]{40}/.test(lines.text())) return undefined;
  const firstLine = lines.at(0)?.number ?? 1;
  let best: Match | undefined;
  let bestLikeness: Likeness = { sure: false, rowsOfNine: POSSIBLE - 1 };
  for (const findRows of FINDERS) {
    const rows = findRows(lines);
    if (!rows.length) continue;
    const likeness = likenessOf(rows);
    const isBest = isLikelier(likeness, bestLikeness);
    if (!isBest && !(rows.length >= 9 && (likeness.sure || likeness.rowsOfNine || mayHideGrid(rows)))) continue;
    const span = (rows[rows.length - 1]?.offset ?? 0) + 1;
    const grid = rows.some(({ cells }) => cells.every(isCell) && cells.some(hasSeveralMarks)) ? "marks" : "digits";
    const cells = attempt(() => boardCells(rows, firstLine));
    if (!(cells instanceof ParseError)) return { span, items: [cellsDraft(cells)], grid, aside: isIllustration(cells) };
    lines.patience.spend(COST.fault);
    if (isBest) {
      const aside = isIllustration(rows.filter(({ cells }) => !isNumbering(cells)).flatMap(({ cells }) => cells));
      best = { span, items: [likeness.sure ? cells : asDoubt(cells)], grid, aside };
      bestLikeness = likeness;
    }
  }
  return best;
};

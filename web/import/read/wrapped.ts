// 81 cells that mail or an editor has wrapped over several lines.
import { digitsDraft } from "../../formats/draft";
import { SEPARATORS } from "../grid/dialects";
import type { TextFormat } from "../reader";
import { type Lines, perLine } from "../text/lines";
import { BLANK, miscount, NEARLY_WHOLE, withoutPunctuation } from "./line";

const CELLS = /^[\d.*_xX-]+$/;

/** A piece is longer than a row, or the lines would be a grid. Only the last may be shorter. */
const SHORTEST_PIECE = 10;
/** Pieces that come to within this many cells of 81 are one puzzle, whole or not. */
const SLACK = 4;
/** Fewer cells than this may be a date or an id. */
const FEWEST_CELLS = 25;

/** The cells of a text that holds nothing else. Its words must be alike, or `7` and 80 cells would make 81. */
export function bareCells(text: string): string {
  const words = text.split(SEPARATORS).filter(Boolean);
  const alike = words.every(({ length }) => length === words[0]?.length) || words.every(({ length }) => length >= 9);
  const cells = words.join("");
  return alike && CELLS.test(cells) ? cells : "";
}

/** A line's share of a wrapped puzzle. Mail may end it with `=`, an id may open it and a comment may close it. */
const piecesOf = perLine((text) => {
  const bare = text.length > 200 ? "" : bareCells(text.replace(/=\s*$/, ""));
  const words = text.trim().split(/[\s:,;]+/);
  const [first = "", last = ""] = [words[0], words[words.length - 1]?.replace(/=$/, "")];
  const closes = CELLS.test(first) && /.{4}|\D\d/.test(first) && words.every(({ length }) => length < NEARLY_WHOLE);
  return { bare, opening: bare || (CELLS.test(last) ? last : ""), closing: closes ? first : "" };
});

/** The cells of the lines that start here, as far as they stay close to one puzzle. */
function joinPieces(lines: Lines): { cells: string; span: number } {
  const first = lines.at(0);
  let cells = first ? piecesOf(first).opening : "";
  // A frame's divider is made of blanks too.
  if (!/[1-9]|^[.0]+$/.test(cells)) cells = "";
  let used = 1;
  let width = 0;
  for (let span = 1; cells.length >= SHORTEST_PIECE && cells.length < 81; span++) {
    const line = lines.at(span);
    if (!line) break;
    // Some mail is double spaced.
    if (!line.text.trim() && lines.text(span + 1).trim()) continue;
    const { bare, closing } = piecesOf(line);
    if (!bare && cells.length + closing.length === 81) return { cells: cells + closing, span: span + 1 };
    const total = cells.length + bare.length;
    if (!bare || total > 81 + SLACK) break;
    // Wrapping makes lines of one width.
    const isLast = total >= 81 - SLACK;
    const fits = isLast
      ? bare.length <= (width || 81 + SLACK)
      : bare.length === (width || Math.max(bare.length, SHORTEST_PIECE));
    if (!fits) break;
    width = bare.length;
    cells += bare;
    used = span + 1;
  }
  return { cells, span: used };
}

export const readWrappedLine: TextFormat = (lines) => {
  const { cells, span } = joinPieces(lines);
  const whole = span > 1 && withoutPunctuation(cells).length === 81 && cells.length === 81 && /[1-9]/.test(cells);
  return whole ? { span, items: [digitsDraft(cells)] } : undefined;
};

/** Cells that no reader could make a board of. */
export const readShortLine: TextFormat = (lines) => {
  const { cells, span } = joinPieces(lines);
  const isFourByFour = /^[0-4.]{16}$/.test(cells);
  const boardLike = (cells.length >= FEWEST_CELLS || isFourByFour) && /[1-9]/.test(cells) && BLANK.test(cells);
  return boardLike && cells.length !== 81 ? { span, items: [miscount(cells.length)] } : undefined;
};

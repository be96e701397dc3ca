// The moves below a grid in a game that Simple Sudoku or HoDoKu has saved: `I388` enters 8 in cell 38, `E78007` strikes 7.

import { bitOf } from "../../common/grid";
import type { Draft } from "../../formats/draft";
import { quoted, refusal } from "../../formats/error";
import * as words from "../../generated/words/formats";
import type { TextFormat } from "../reader";
import type { Line } from "../text/lines";

const OPENING = /^\s*(?:I\d{3}|E\d{5})\s*$/;
/** Also those that are cut off or unknown, so that they are reported. */
const MOVE = /^\s*[A-Z]\d{0,6}\s*$/;
const MOST_LINES = 10_000;

function withMoves(draft: Draft, moves: readonly Line[]): Draft {
  const entries = draft.entries.map((entry) => ({ ...entry }));
  for (const { text, number } of moves) {
    const [, kind, cell, digit] = /^([IE])(\d\d)(?:00)?([1-9])$/.exec(text.trim()) ?? [];
    const [entry, bit] = [entries[Number(cell)], bitOf(Number(digit))];
    const overwritesGiven = kind === "I" && entry?.given && entry.given !== Number(digit);
    if (!entry || overwritesGiven || !OPENING.test(text)) {
      throw refusal("bad-move", words.badMove({ text: quoted(text.trim()) }), number);
    }
    if (kind === "I") entry.placed = Number(digit);
    else Object.assign(entry, { struck: (entry.struck ?? 0) | bit, marks: (entry.marks ?? 0) & ~bit });
  }
  return { ...draft, entries };
}

export const readSavedMoves: TextFormat = (lines) => {
  if (!OPENING.test(lines.text())) return undefined;
  const moves: Line[] = [];
  let span = 0;
  for (let line = lines.at(0); line && span < MOST_LINES; line = lines.at(++span)) {
    if (MOVE.test(line.text)) moves.push(line);
    else if (line.text.trim()) break;
  }
  // One that stands right above more cells is a puzzle's id.
  if (span === 1 && /[\d.]{3}|---/.test(lines.text(1))) return undefined;
  return { span, items: [{ kind: "moves", amend: (draft) => withMoves(draft, moves) }] };
};

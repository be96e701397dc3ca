// Open Sudoku's `<game data="…">`, or `cells_data` from version 4 on.

import { ALL_CANDIDATES, CELLS } from "../../common/grid";
import { type Draft, digitsDraft, type Entry, marksIn } from "../../formats/draft";
import { attempt, refusal, wrongCount } from "../../formats/error";
import * as words from "../../generated/words/formats";
import { cellValue } from "../../words";
import { type Finding, type TextFormat, unlessEmpty } from "../reader";
import type { Lines } from "../text/lines";

const DATA = /data\s*=\s*["'](?=\s*(?:version:|\d{9}))([^"'<>]*)|^\s*(version: \d+\s+\d\|[^"'<>]*)/g;
const MOST_ELEMENT_LINES = 40;

/** By version, the fields of a cell between its value and whether it is editable. The use of one in 5 is unknown. */
const NOTE_FIELDS: ("marks" | "corner" | "")[][] = [
  [],
  ["marks"],
  ["marks"],
  ["marks"],
  ["corner", "marks"],
  ["corner", "marks", ""],
];

/** Version 1 lists the digits, and later ones have a mask. */
function noteIn(field: string, version: string): number | undefined {
  if (version === "1" || field === "-") return /^(?:-|(?:[1-9],?){0,9})$/.test(field) ? marksIn(field) : undefined;
  return /^\d+$/.test(field) && +field <= ALL_CANDIDATES ? +field : undefined;
}

function toDraft(data: string): Draft {
  const [, version, list = ""] = /^version: *(\d+)\s(.*)/s.exec(data) ?? [];
  if (!version) {
    const digits = data.replace(/\s/g, "");
    if (!/^[\d.]*$/.test(digits)) throw refusal("damaged-game", words.damagedGame);
    if (digits.length !== 81) throw wrongCount(digits.length);
    return digitsDraft(digits);
  }
  const written = list.replace(/\s/g, "").replace(/\|$/, "").split("|");
  // The app itself passes over empty fields.
  const fields = written.length % 81 ? written.filter(Boolean) : written;
  const kinds = fields.length === 81 * 3 ? NOTE_FIELDS[1] : NOTE_FIELDS[+version];
  if (!kinds)
    throw refusal("unknown-version", words.unknownVersion({ site: "Open Sudoku", version: version.slice(0, 9) }));
  const width = kinds.length + 2;
  if (fields.length !== 81 * width) throw refusal("damaged-game", words.damagedGame);
  const entries = CELLS.map((cell): Entry => {
    const [value = "", ...notes] = fields.slice(cell * width, (cell + 1) * width);
    const editable = notes.pop();
    const masks = kinds.flatMap((kind, index) => (kind ? [[kind, noteIn(notes[index] ?? "", version)]] : []));
    if (!/^\d,[01]$/.test(`${value},${editable}`) || masks.some(([, mask]) => mask === undefined)) {
      throw refusal("damaged-cell", words.damagedCell({ cell: cellValue(cell) }));
    }
    return { [editable === "1" ? "placed" : "given"]: +value, ...Object.fromEntries(masks) };
  });
  return { kind: "game", entries };
}

/** An element's attributes may have a line each, and the line break after the version may be a real one. */
function elementLines(lines: Lines): string[] {
  const parts = [lines.text()];
  for (let open = false, sinceTag = 0; sinceTag < MOST_ELEMENT_LINES; sinceTag++) {
    const last = lines.text(parts.length - 1);
    const tag = last.slice(Math.max(last.lastIndexOf("<"), last.lastIndexOf(">"), 0));
    if (/^[<>]/.test(tag)) [open, sinceTag] = [tag.startsWith("<game"), 0];
    const next = open || /version: \d+\s*$/.test(last.slice(-40)) ? lines.text(parts.length) : "";
    if (!/^\s*\d\|/.test(next) && !(open && /^\s*(?:\w+=|\/>)/.test(next))) break;
    parts.push(next);
  }
  return parts;
}

function* gamesIn(text: string): Generator<Finding> {
  for (const [, attribute, bare = ""] of text.matchAll(DATA)) yield attempt(() => toDraft((attribute ?? bare).trim()));
}

export const readOpenSudoku: TextFormat = (lines) => {
  if (!/data\s*=|version: |<game\b/.test(lines.text())) return undefined;
  const parts = elementLines(lines);
  const items = unlessEmpty(gamesIn(parts.join(" ").replace(/&#(?:1[03]|x0?[ad]);|\\n/gi, " ")));
  return items && { span: parts.length, items };
};

// At each line the readers are asked in turn, and what none of them takes is prose.

import { refusal } from "../../formats/error";
import { COST } from "../../formats/limits";
import { opensSketch } from "../../formats/own/sketch";
import * as words from "../../generated/words/formats";
import { holdsPlainPuzzle } from "../read/line";
import type { Match, Passage, TextFormat } from "../reader";
import type { Line, Lines } from "../text/lines";

/** Header lines and remarks, whose digits are not cells. A pencil-mark row can start with `#` too, but not with a word. */
const COMMENT = /^\s*(?:#[A-Z#\s]|\/\/)/;

/** Every format starts with a digit, blanks, a bracket or a link. Only JSON can start on a line of a few characters. */
const isPromising = (text: string): boolean =>
  /^[\d.]{4}|[[{\t]/.test(text) ||
  (/[^ ].{3}/.test(text) && /[\d/:<=|]|[.*_xX,;-]\W{0,9}[.*_xX,;-]|fpuz|scf/.test(text)) ||
  /^[\s|]*(?:[a-z][\s|]*){9}$|^[a-z]{81}/i.test(text);

function firstReading(lines: Lines, readers: readonly TextFormat[]): Match | undefined {
  const text = lines.text();
  if (!isPromising(text) || opensSketch(text)) return undefined;
  lines.patience.spend(COST.line);
  for (const read of readers) {
    const reading = read(lines);
    if (reading) return !reading.grid && COMMENT.test(text) ? { ...reading, aside: true } : reading;
  }
  return undefined;
}

/** Once patience is over, only the plainest of puzzles is looked for, which takes no time to speak of. */
function* skim(lines: Lines, from: Line): Generator<Passage> {
  yield { line: from, item: refusal("skipped", words.skipped) };
  lines.skipTo(81, holdsPlainPuzzle);
  lines.patience.renew();
}

/** Text inside other text just ends when patience is over, and leaves the skimming to the outer text. */
export function* passagesOf(lines: Lines, readers: readonly TextFormat[], isInner: boolean): Generator<Passage> {
  const { patience } = lines;
  let above: Line | undefined;
  for (let line = lines.at(0); line; above = line, line = lines.at(0)) {
    const reading = firstReading(lines, readers);
    const span = reading?.span ?? 1;
    // Counted first, since a puzzle among the items makes up for it. JSON and XML count by the item.
    if (!reading || Array.isArray(reading.items)) {
      for (let index = 0; index < span; index++) patience.pass(lines.text(index).length + 1);
      patience.spend(COST.line * (span - 1));
    }
    lines.skip(span);
    // A run of empty lines says no more than its first.
    if (!reading && (line.text || above?.text !== "")) yield { line };
    for (const item of reading?.items ?? []) {
      yield { line, item, reading };
      if (patience.isOver) break;
    }
    if (patience.isOver && isInner) return;
    if (patience.isOver) yield* skim(lines, line);
  }
}

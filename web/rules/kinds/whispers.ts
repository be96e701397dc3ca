import { areCells, shapedExactly } from "../../common/forms";
import { whispers as words } from "../../generated/words/rules";
import {
  cellsKeyword,
  cellTwice,
  clauseOf,
  firstCell,
  misses,
  neighboursOn,
  ruleFault,
  stepsAlong,
  unfitPairs,
} from "../common";
import { type ClueLayer, lineThrough, markAmong, middleOf } from "../pen";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type Whisper = ClueOf<"whispers">;

/** A German whisper's. Any other is written on its line. */
const USUAL = 5;

function drawWhisper({ cells, difference }: Whisper): ClueLayer[] {
  const colour = difference === USUAL ? "green" : "orange";
  const line: ClueLayer = { depth: "line", opacity: 0.4, parts: [lineThrough(cells, colour, 9)], crosses: cells };
  if (difference === USUAL) return [line];
  const start = cells.slice(0, 2);
  const at = middleOf(start);
  const label = markAmong(start, 8, 4, [
    { path: `M${at.x - 11} ${at.y - 7}h22v14h-22z`, fill: "paper", stroke: colour, width: 1 },
    { text: `≥${difference}`, at, size: 13, fill: "ink" },
  ]);
  return [line, label];
}

export const whispers: Rule<Whisper> = {
  field: "whispers",
  words,
  knownAs: /whisper/,
  form: "[{ cells: [cell, …], difference }, …]",
  isClue: shapedExactly({ cells: areCells, difference: Number.isInteger }),
  revisits: true,
  fault: ({ cells, difference }) =>
    cellTwice(words.noun, stepsAlong(cells).find(([a, b]) => a === b)?.[0]) ||
    (misses(difference, [1, 8]) &&
      ruleFault("sum", words.badDifference({ cell: firstCell(cells), difference }), cells)),
  cells: ({ cells }) => cells,
  values: ({ difference }) => [difference],
  order: "reversible",
  keywords: { whisper: cellsKeyword("5 r1c1 r1c2 r1c3", (cells, difference = USUAL) => ({ cells, difference })) },
  write: (clues) => clues.map(({ cells, difference }) => clauseOf("whisper", difference, cells)),
  broken: ({ cells, difference }, digitAt) =>
    unfitPairs(stepsAlong(cells), digitAt, (x, y) => Math.abs(x - y) >= difference),
  draw: (clues) => clues.flatMap(drawWhisper),
  heard: ({ cells, difference }, cell) => words.heard({ difference, cells: neighboursOn(cells, cell) }),
  tools: [
    {
      name: words.tool,
      gesture: "line",
      entry: { label: words.entry, preset: `${USUAL}`, length: 1 },
      make: (cells, typed) => ({ cells, difference: Number(typed) }),
    },
  ],
};

import { areCells, optional, shapedExactly } from "../../common/forms";
import { cages as words } from "../../generated/words/rules";
import { cellValue } from "../../words";
import { cellsKeyword, clauseOf, firstCell, misses, ruleFault, sumRange } from "../common";
import { allRound, type ClueLayer, type CluePart } from "../pen";
import { cornerOf, outlineOf } from "../plane";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type Cage = ClueOf<"cages">;

/** Dashed outlines, each with its text in the corner of its first cell that holds no other. */
export function drawCages(all: readonly { cells: number[]; text?: string; color?: string }[]): ClueLayer[] {
  if (!all.length) return [];
  const labelled: number[] = [];
  const outlines = all.map(({ cells, color = "ink" }, index): CluePart => {
    const overlaps = all.slice(0, index).some((other) => other.cells.some((cell) => cells.includes(cell)));
    return { path: outlineOf(cells, overlaps ? 7 : 4.5), stroke: color, width: 1, dashes: "3.5 3.5" };
  });
  const labels = all.flatMap(({ cells, text }): ClueLayer[] => {
    if (!text) return [];
    const free = cells.filter((cell) => !labelled.includes(cell));
    const cell = Math.min(...(free.length ? free : cells));
    labelled.push(cell);
    const { x, y } = cornerOf(cell);
    const box = { x: x + 2, y: y + 2, width: 3 + 8 * text.length, height: 13 };
    const parts = [
      { path: `M${box.x} ${box.y}h${box.width}v13h${-box.width}z`, fill: "paper" },
      { text, at: { x: box.x + box.width / 2, y: box.y + 7 }, size: 14, fill: "ink" },
    ];
    return [{ depth: "mark", parts, clearances: [{ cell, top: 12 }], boxes: [box] }];
  });
  const clearances = all.flatMap(({ cells }) => cells.map((cell) => allRound(cell, 3)));
  return [{ depth: "line", parts: outlines, clearances }, ...labels];
}

export const cages: Rule<Cage> = {
  field: "cages",
  words,
  knownAs: /^(?!littlekiller).*(cage|killer)/,
  form: "[{ cells: [cell, …], sum }, …]",
  isClue: shapedExactly({ cells: areCells, sum: optional(Number.isInteger) }),
  fault({ cells, sum }) {
    const count = cells.length;
    const least = (count * (count + 1)) / 2;
    const most = 10 * count - least;
    if (sum === undefined || !misses(sum, [least, most])) return false;
    return ruleFault("sum", words.badSum({ cell: firstCell(cells), sum, count, least, most }), cells);
  },
  cells: ({ cells }) => cells,
  values: ({ sum = 0 }) => [sum],
  order: "any",
  keywords: { cage: cellsKeyword("15 r1c1 r1c2", (cells, sum) => (sum === undefined ? { cells } : { cells, sum })) },
  write: (clues) => clues.map(({ cells, sum }) => (sum ? clauseOf("cage", sum, cells) : clauseOf("cage", cells))),
  groups: (clues) => clues.map(({ cells }) => ({ kind: "cage", cells })),
  broken: ({ cells, sum }, digitAt) => (sum && misses(sum, sumRange(cells, digitAt)) ? cells : []),
  draw: (clues) => drawCages(clues.map(({ cells, sum }) => ({ cells, text: sum?.toString() }))),
  heard: ({ cells, sum = 0 }) => words.heard({ sum, cell: cellValue(Math.min(...cells)) }),
  tools: [
    {
      name: words.tool,
      gesture: "area",
      apart: true,
      entry: { label: words.entry, preset: "" },
      make: (cells, typed) => (typed ? { cells, sum: Number(typed) } : { cells }),
    },
  ],
};

import { renbans as words } from "../../generated/words/rules";
import { cellValue } from "../../words";
import { listRule } from "../common";
import { lineThrough } from "../pen";
import type { Rule } from "../rule";

export const renbans: Rule<number[]> = {
  ...listRule("renbans", "renban", words),
  order: "any",
  groups: (clues) => clues.map((cells) => ({ kind: "renban", cells })),
  broken: (cells, digitAt) =>
    cells.filter((a) => cells.some((b) => digitAt(b) && Math.abs(digitAt(a) - digitAt(b)) >= cells.length)),
  // The widest of the lines.
  draw: (clues) => clues.map((cells) => ({ depth: "line", opacity: 0.22, parts: [lineThrough(cells, "purple", 27)] })),
  heard: (cells, cell) => words.heard({ cells: cells.filter((other) => other !== cell).map(cellValue) }),
  tools: [{ name: words.tool, gesture: "line", make: (cells) => [...new Set(cells)] }],
};

import { palindromes as words } from "../../generated/words/rules";
import { cellValue } from "../../words";
import { type CellPair, listRule, unfitPairs } from "../common";
import { lineThrough } from "../pen";
import type { Rule } from "../rule";

const mirrorsOn = (cells: number[]): CellPair[] =>
  cells.map((cell, index) => [cell, cells[cells.length - 1 - index] as number]);

export const palindromes: Rule<number[]> = {
  ...listRule("palindromes", "palindrome", words),
  revisits: true,
  order: "reversible",
  broken: (cells, digitAt) => unfitPairs(mirrorsOn(cells), digitAt, (x, y) => x === y),
  // The holes along it tell it from a whisper without colour, and from a thermometer's stem.
  draw: (clues) =>
    clues.map((cells) => ({
      depth: "line",
      opacity: 0.32,
      crosses: cells,
      parts: [lineThrough(cells, "muted", 13), lineThrough(cells, "paper", 5, "0.1 14.9")],
    })),
  heard(cells, cell) {
    const [, mirror = cell] = mirrorsOn(cells)[cells.indexOf(cell)] ?? [];
    return mirror === cell ? words.heardInMiddle : words.heard({ cell: cellValue(mirror) });
  },
};

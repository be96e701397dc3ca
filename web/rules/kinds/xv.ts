import { areCells, isOneOf, shapedExactly } from "../../common/forms";
import * as words from "../../generated/words/rules";
import { bareSides, clauseOf, flagRule, offSide, otherOf, unfitPairs } from "../common";
import { markAmong, middleOf, roundPath } from "../pen";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type Letter = ClueOf<"xv">;

const SUMS = new Map<string, Letter["sum"]>([
  ["x", 10],
  ["10", 10],
  ["v", 5],
  ["5", 5],
]);
const wordsFor = (sum?: number) => (sum === 10 ? words.xv.x : words.xv.v);

export const xv: Rule<Letter> = {
  field: "xv",
  words: words.xv,
  stepWords: ([sum]) => wordsFor(sum),
  knownAs: /^(xv|x$|v$)/,
  form: "[{ cells: [cell, cell], sum: 5 | 10 }, …]",
  isClue: shapedExactly({ cells: areCells, sum: isOneOf(5, 10) }),
  fault: ({ cells }) => offSide(words.xv.noun, cells),
  cells: ({ cells }) => cells,
  values: ({ sum }) => [sum],
  order: "any",
  keywords: {
    xv: {
      example: "10 r1c1 r1c2",
      read([first = "", ...rest], cellsIn) {
        const sum = SUMS.get(first.toLowerCase());
        return sum && rest.length ? [{ cells: cellsIn(rest), sum }] : undefined;
      },
    },
  },
  write: (clues) => clues.map(({ cells, sum }) => clauseOf("xv", sum, cells)),
  broken: ({ cells, sum }, digitAt) => unfitPairs([cells], digitAt, (x, y) => x + y === sum && x !== y),
  draw: (clues) =>
    clues.map(({ cells, sum }) => {
      const middle = middleOf(cells);
      // The serifs tell a V from an inequality sign.
      const strokes = sum === 10 ? "l8 11m0-11-8 11m-2 0h4m4 0h4m0-11" : "l4 11 4-11m2 0";
      const path = `M${middle.x - 4} ${middle.y - 5.5}${strokes}h-4m-4 0h-4`;
      return markAmong(cells, 8, 4.5, [
        { path: roundPath(middle, 8.5), fill: "paper" },
        { path, stroke: "ink", width: 1.8 },
      ]);
    }),
  heard: ({ cells, sum }, cell) => wordsFor(sum).heard({ cell: otherOf(cells, cell) }),
  tools: ([10, 5] as const).map((sum) => ({
    name: wordsFor(sum).tool,
    gesture: "side",
    make: (cells) => ({ cells, sum }),
  })),
};

export const allXv: Rule<boolean> = {
  ...flagRule("allXv", "all-xv", words.allXv),
  knownAs: /^(all|strict)xv/,
  leansOn: "xv",
  broken: (_, digitAt, rules) => unfitPairs(bareSides(rules.xv), digitAt, (x, y) => x + y !== 5 && x + y !== 10),
};

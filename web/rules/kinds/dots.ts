import { areCells, isOneOf, shapedExactly } from "../../common/forms";
import * as words from "../../generated/words/rules";
import { bareKeyword, bareSides, clauseOf, flagRule, offSide, otherOf, unfitPairs } from "../common";
import { markAmong, middleOf, roundPath } from "../pen";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type Dot = ClueOf<"dots">;

const KINDS = ["white", "black"] as const;
const JOINS = {
  white: (x: number, y: number) => Math.abs(x - y) === 1,
  black: (x: number, y: number) => x === 2 * y || y === 2 * x,
};
/** Not the palette's paper and ink, which would swap the two kinds in the dark. */
const FILLS = { white: "#fff", black: "#000" };
const RADIUS = 6.5;

const keywordFor = (kind: Dot["kind"]) => bareKeyword<Dot>("r1c1 r1c2", (cells) => ({ cells, kind }));

export const dots: Rule<Dot> = {
  field: "dots",
  words: words.dots,
  stepWords: ([isBlack]) => (isBlack ? words.dots.black : words.dots.white),
  knownAs: /^(ratio|difference|dots)|^(?!strict).*kropki|(white|black)dot/,
  form: '[{ cells: [cell, cell], kind: "white" | "black" }, …]',
  isClue: shapedExactly({ cells: areCells, kind: isOneOf(...KINDS) }),
  fault: ({ cells }) => offSide(words.dots.noun, cells),
  cells: ({ cells }) => cells,
  values: ({ kind }) => [KINDS.indexOf(kind)],
  order: "any",
  keywords: { "white-dot": keywordFor("white"), "black-dot": keywordFor("black") },
  write: (clues) => clues.map(({ cells, kind }) => clauseOf(`${kind}-dot`, cells)),
  broken: ({ cells, kind }, digitAt) => unfitPairs([cells], digitAt, JOINS[kind]),
  draw: (clues) =>
    clues.map(({ cells, kind }) =>
      markAmong(cells, RADIUS, 4, [
        { path: roundPath(middleOf(cells), RADIUS), fill: FILLS[kind], stroke: "ink", width: 1.5 },
      ]),
    ),
  heard: ({ cells, kind }, cell) => words.dots[kind].heard({ cell: otherOf(cells, cell) }),
  tools: KINDS.map((kind) => ({ name: words.dots[kind].tool, gesture: "side", make: (cells) => ({ cells, kind }) })),
};

export const allDots: Rule<boolean> = {
  ...flagRule("allDots", "all-dots", words.allDots),
  knownAs: /^(alldots|strictkropki)/,
  leansOn: "dots",
  broken: (_, digitAt, rules) =>
    unfitPairs(bareSides(rules.dots), digitAt, (x, y) => !JOINS.white(x, y) && !JOINS.black(x, y)),
};

export const nonConsecutive: Rule<boolean> = {
  ...flagRule("nonConsecutive", "non-consecutive", words.nonConsecutive),
  knownAs: /^(non|anti)consecutive/,
  broken: (_, digitAt) => unfitPairs(bareSides(), digitAt, (x, y) => !JOINS.white(x, y)),
};

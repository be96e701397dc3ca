import { columnOf, headingOf, rayFrom, rowOf } from "../../common/grid";
import { sandwiches as words } from "../../generated/words/rules";
import { clauseOf, firstCell, misses, ruleFault, sumKeyword, sumRange, sumRule } from "../common";
import { boxAround, spotBefore } from "../pen";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type Sandwich = ClueOf<"sandwiches">;

/** All seven digits between the crusts. No digits from 2 to 8 add up to 1, so none make one less than this either. */
const FULL = 35;

const isRow = (cells: number[]): boolean => headingOf(cells)[0] === 0;

/** "r3" and "c3" are whole lines, with the clue at their start. */
const inFull = (word: string): string => word.replace(/^r\d$/i, "$&c123456789").replace(/^c\d$/i, "r123456789$&");

function lineName(cells: number[]): string {
  const [first = 0, second = 0] = cells;
  if (isRow(cells)) return `r${rowOf(first) + 1}${first < second ? "" : "c987654321"}`;
  return `${first < second ? "" : "r987654321"}c${columnOf(first) + 1}`;
}

const KEYWORD = sumKeyword("15 r3");

export const sandwiches: Rule<Sandwich> = {
  ...sumRule("sandwiches", "sandwich", KEYWORD.example, words, "straight"),
  knownAs: /^(sandwich|lunchbox)/,
  fault({ cells, sum }) {
    const [cell, [down, across]] = [firstCell(cells), headingOf(cells)];
    if (down * across !== 0 || `${rayFrom(cells[0] ?? 0, down, across)}` !== `${cells}`)
      return ruleFault("misplaced", words.misplaced({ cell }), cells);
    const isImpossible = misses(sum, [0, FULL]) || sum === 1 || sum === FULL - 1;
    return isImpossible && ruleFault("sum", words.badSum({ cell, sum }), cells);
  },
  keywords: { sandwich: { ...KEYWORD, read: (parts, cellsIn) => KEYWORD.read(parts.map(inFull), cellsIn) } },
  write: (clues) => clues.map(({ cells, sum }) => clauseOf("sandwich", sum, lineName(cells))),
  broken({ cells, sum }, digitAt) {
    const [from = -1, to = -1] = [1, 9].map((digit) => cells.map(digitAt).indexOf(digit)).sort((a, b) => a - b);
    const isOff = from >= 0 && misses(sum, sumRange(cells.slice(from + 1, to), digitAt, 2, 8));
    return isOff ? cells.slice(from, to + 1) : [];
  },
  draw: (clues) =>
    clues.map(({ cells, sum }) => {
      const at = spotBefore(cells, isRow(cells) ? 0.83 : 0.79);
      return { depth: "mark", parts: [{ text: `${sum}`, at, size: 23, fill: "ink" }], boxes: [boxAround(at, 38, 28)] };
    }),
  heard: ({ cells, sum }) => words.heard({ line: isRow(cells) ? "row" : "column", sum }),
};

import { areCells, isFilledListOf, shapedExactly } from "../../common/forms";
import { columnOf } from "../../common/grid";
import { quadruples as words } from "../../generated/words/rules";
import { cellValue } from "../../words";
import { clauseOf, firstCell, misses, ruleFault } from "../common";
import { type ClueLayer, markAmong, middleOf, roundPath } from "../pen";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type Quadruple = ClueOf<"quadruples">;

const RADIUS = 16;

const timesIn = (digits: number[], digit: number): number => digits.filter((other) => other === digit).length;

function drawCircle({ cells, digits }: Quadruple): ClueLayer {
  const { x, y } = middleOf(cells);
  const lines = digits.length > 2 ? [digits.slice(0, 2), digits.slice(2)] : [digits];
  return markAmong(cells, RADIUS, 7, [
    { path: roundPath({ x, y }, RADIUS), fill: "paper", stroke: "ink", width: 1.4 },
    ...lines.map((line, index) => ({
      text: line.join("\u2009"),
      at: { x, y: y + (index - (lines.length - 1) / 2) * 12.4 },
      size: lines.length > 1 ? 13.5 : 16,
      fill: "ink",
    })),
  ]);
}

export const quadruples: Rule<Quadruple> = {
  field: "quadruples",
  words,
  knownAs: /^quad/,
  form: "[{ cells: [cell, …], digits: [digit, …] }, …]",
  isClue: shapedExactly({ cells: areCells, digits: isFilledListOf(Number.isInteger) }),
  fault({ cells, digits }) {
    const [cell, corner] = [firstCell(cells), Math.min(...cells)];
    if (columnOf(corner) === 8 || ![1, 9, 10].every((offset) => cells.includes(corner + offset)))
      return ruleFault("misplaced", words.misplaced({ cell }), cells);
    const isImpossible =
      digits.length > 4 || digits.some((digit) => misses(digit, [1, 9]) || timesIn(digits, digit) > 2);
    return isImpossible && ruleFault("sum", words.badDigits({ cell }), cells);
  },
  cells: ({ cells }) => cells,
  values: ({ digits }) => digits,
  order: "any",
  keywords: {
    quadruple: {
      example: "127 r12c34",
      read(parts, cellsIn) {
        const start = parts.findIndex((word) => !/^\d+$/.test(word));
        const digits = [...parts.slice(0, start).join("")].map(Number);
        return start > 0 ? [{ cells: cellsIn(parts.slice(start)), digits }] : undefined;
      },
    },
  },
  write: (clues) => clues.map(({ cells, digits }) => clauseOf("quadruple", digits.join(""), cells)),
  broken({ cells, digits }, digitAt) {
    const held = cells.map(digitAt);
    const missing = digits.filter((digit, index) => timesIn(digits.slice(0, index), digit) >= timesIn(held, digit));
    const isSpare = (cell: number) => timesIn(held, digitAt(cell)) > timesIn(digits, digitAt(cell));
    return missing.length > timesIn(held, 0) ? cells.filter(isSpare) : [];
  },
  draw: (clues) => clues.map(drawCircle),
  heard: ({ cells, digits }) =>
    words.heard({
      digits: digits.join(" "),
      first: cellValue(Math.min(...cells)),
      last: cellValue(Math.max(...cells)),
    }),
  tools: [
    {
      name: words.tool,
      gesture: "corner",
      entry: { label: words.entry, length: 4 },
      make: (cells, typed) => ({ cells, digits: [...typed].map(Number).sort() }),
    },
  ],
};

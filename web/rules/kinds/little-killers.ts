import { columnOf, headingOf, rayFrom, rowOf } from "../../common/grid";
import { littleKillers as words } from "../../generated/words/rules";
import { firstCell, lastCell, misses, ruleFault, sumRange, sumRule } from "../common";
import { barbsAt, boxAround, type ClueLayer, pathThrough, spotBefore } from "../pen";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type LittleKiller = ClueOf<"littleKillers">;

/** A corner cell is a whole diagonal on its own. Its clue stands to its left or right. */
function headingAlong(cells: number[]): [down: number, across: number] {
  const [cell = 0] = cells;
  return cells.length > 1 ? headingOf(cells) : [rowOf(cell) ? 1 : -1, columnOf(cell) ? -1 : 1];
}

function isWholeDiagonal(cells: number[]): boolean {
  const [[first = 0], [down, across]] = [cells, headingAlong(cells)];
  const isAtEdge = rayFrom(first, -down, -across).length === 1;
  return down * across !== 0 && isAtEdge && `${rayFrom(first, down, across)}` === `${cells}`;
}

function drawClue({ cells, sum }: LittleKiller): ClueLayer {
  const spot = (length: number) => spotBefore(cells, length, headingAlong(cells));
  const [at, tail, tip] = [spot(0.96), spot(0.75), spot(0.56)];
  const parts = [
    { text: `${sum}`, at, size: 21, fill: "ink" },
    { path: pathThrough([tail, tip]) + barbsAt(tip, tail, 7.5), stroke: "ink", width: 1.8 },
  ];
  return { depth: "mark", parts, boxes: [boxAround(at, 28, 22)] };
}

export const littleKillers: Rule<LittleKiller> = {
  ...sumRule("littleKillers", "little-killer", "15 r1c3 r2c2 r3c1", words, "slant"),
  fault({ cells, sum }) {
    const [cell, least, most] = [firstCell(cells), cells.length, 9 * cells.length];
    if (!isWholeDiagonal(cells)) return ruleFault("misplaced", words.misplaced({ cell }), cells);
    return misses(sum, [least, most]) && ruleFault("sum", words.badSum({ cell, sum, least, most }), cells);
  },
  broken: ({ cells, sum }, digitAt) => (misses(sum, sumRange(cells, digitAt)) ? cells : []),
  draw: (clues) => clues.map(drawClue),
  heard: ({ cells, sum }) => words.heard({ sum, first: firstCell(cells), last: lastCell(cells) }),
};

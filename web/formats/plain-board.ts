// Bare givens under classic rules, which is what large collections hold. So these loops have no branch and no call.

import { CELLS } from "../common/grid";
import type { Position } from "../engine/position";
import type { Draft, Entry } from "./draft";

const [ZEROS, FALSES] = [CELLS.map(() => 0), CELLS.map(() => false)];

/** Nothing if two givens clash, or if a cell has more than a given. */
export function plainBoard(entries: Draft["entries"]): Position | undefined {
  const position = { values: ZEROS.slice(), givens: FALSES.slice(), candidates: ZEROS.slice() };
  const { values, givens, candidates } = position;
  // The digits of each row, then of each column, then of each box.
  const used = ZEROS.slice(0, 27);
  let unplain = 0;
  for (let row = 0, cell = 0; row < 9; row++) {
    for (let column = 9; column < 18; column++, cell++) {
      const box = 15 + row - (row % 3) + ((column / 3) | 0);
      const { given: digit = 0, placed = 0, marks = 0, struck = 0 } = entries[cell] as Entry;
      const bit = (1 << digit) >> 1;
      values[cell] = digit;
      givens[cell] = digit > 0;
      unplain |= placed | marks | struck;
      unplain |= ((used[row] as number) | (used[column] as number) | (used[box] as number)) & bit;
      (used[row] as number) |= bit;
      (used[column] as number) |= bit;
      (used[box] as number) |= bit;
    }
  }
  for (let row = 0, cell = 0; row < 9; row++) {
    for (let column = 9; column < 18; column++, cell++) {
      const box = 15 + row - (row % 3) + ((column / 3) | 0);
      const seen = (used[row] as number) | (used[column] as number) | (used[box] as number);
      candidates[cell] = ~seen & 511 & (((values[cell] as number) - 1) >> 31);
    }
  }
  return unplain ? undefined : position;
}

// What cells, houses, digits and counts are called.

import { ascending, digitsOf } from "../common/grid";
import type { Position } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import * as words from "../generated/words/explain";
import { cellValue, type Message, requireWording, rowLabel, type Value, type Wording } from "../words";
import { variantHouse } from "./variant-words";

export type ExplainOptions = Wording;

/** A digit as it is shown: a sketch may use letters. */
export const symbolOf = (position: Position, digit: number): string =>
  position.sketch?.symbols?.[digit - 1] || String(digit);

export const setLetter = (index: number): string => String.fromCharCode(65 + index);

/** "three": spelled out, so that a count is never taken for a Sudoku digit. */
export const spelled = (count: number): Message => words.spelled({ count });

/** The arguments of a sentence that both agrees with a count and spells it out. */
export const counting = ({ length }: readonly unknown[]) => ({ count: length, spelled: spelled(length) });

/** The names for one position in one notation, as values for the catalogue's sentences. */
export type Names = ReturnType<typeof namesFor>;

export function namesFor(position: Position, wording?: Wording) {
  requireWording(wording ?? {});
  const notation = wording?.notation;
  const geometry = geometryOf(position.rules);
  const legal = geometry.legalCandidates(position.values);
  const digit = (value: number) => symbolOf(position, value);
  const houseKind = geometry.kindOf;
  const isNumbered = (index: number) => ["row", "column", "box"].includes(houseKind(index));
  const houseLabel = (index: number) => (index < 9 ? rowLabel(index, notation) : String((index % 9) + 1));
  const house = (index: number): Value =>
    isNumbered(index)
      ? words.house({ kind: houseKind(index), label: houseLabel(index) })
      : variantHouse(index, geometry);
  const cells = (list: readonly number[]): Value => list.map(cellValue);
  const anyCell = (list: readonly number[]): Value => ({ or: list.map(cellValue) });
  const held = (list: readonly number[]) =>
    digitsOf(list.reduce((mask, index) => mask | ((position.candidates[index] ?? 0) & (legal[index] ?? 0)), 0));
  return {
    notation,
    position,
    geometry,
    cell: cellValue,
    /** "r1c1 and r1c2". */
    cells,
    /** "r1c1 or r1c2". */
    anyCell,
    digit,
    digits: (list: readonly number[]): Value => list.map(digit),
    anyDigit: (list: readonly number[]): Value => ({ or: list.map(digit) }),
    house,
    houseKind,
    /** "rows 2 and 5", or "row 2 and box 3". */
    houses(houses: readonly number[]): Value {
      const kind = houseKind(houses[0] ?? 0);
      if (houses.length < 2 || houses.some((other) => houseKind(other) !== kind || !isNumbered(other)))
        return houses.map(house);
      return words.houses({ kind, labels: ascending(houses).map(houseLabel) });
    },
    /** The candidates in these cells as the engine takes them, without stale ones. */
    held,
    /** Those of the cells that hold the digit. */
    placesOf: (value: number, list: readonly number[]) => list.filter((index) => held([index]).includes(value)),
    /** The claim that at least one of the cells is the digit. */
    is: (list: readonly number[], value: number): Value =>
      list.length > 2
        ? words.oneOfIs({ cells: cells(list), digit: digit(value) })
        : words.is({ cells: anyCell(list), digits: digit(value) }),
  };
}

// What variant rules change in the classic techniques' words. A classic board never calls this.
import { FIRST_HOUSE, type Geometry } from "../engine/position/geometry";
import * as words from "../generated/words/explain-rules";
import { cellValue, type Value } from "../words";

/** A house that is no row, column or box. */
export function variantHouse(house: number, { kindOf, cellsOf }: Geometry): Value {
  const kind = kindOf(house);
  if (kind === "diagonal") return words.diagonal({ index: house - FIRST_HOUSE.diagonal });
  if (kind === "window") return words.window({ index: house - FIRST_HOUSE.window });
  return words.house({ kind, cell: cellValue(Math.min(...cellsOf(house))) });
}

/** For cells that see each other without sharing a house. */
export const variantSentences = () => ({
  nakedSingle: words.nakedSingle,
  locked: words.locked,
  pair: words.pair,
  usedIn: words.usedIn,
  rectangle: words.rectangle,
  enteredRectangle: words.enteredRectangle,
});

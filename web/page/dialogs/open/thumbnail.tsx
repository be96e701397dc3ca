import type { Position, Rules } from "../../../engine/position";
import { CELLS, columnOf, rowOf } from "../../../rules/grid";
import { CELL, outlineOf } from "../../../rules/plane";

const squares = (cells: number[]) =>
  cells.map((cell) => `M${columnOf(cell) + 0.15} ${rowOf(cell) + 0.15}h.7v.7h-.7z`).join("");

const BOXES = "M3 0v9M6 0v9M0 3h9M0 6h9";

/** Here a cell is one unit wide. */
const around = (cells: number[]): string => outlineOf(cells).replace(/\d+/g, (length) => `${Number(length) / CELL}`);

type Props = Pick<Position, "values" | "givens"> & { rules?: Rules | null };

/** The pattern of a board's filled cells: too small for digits, but enough to tell games apart. */
export function GameThumbnail({ values, givens, rules }: Props) {
  const filled = CELLS.filter((cell) => values[cell]);
  const isGiven = (cell: number) => givens?.[cell] ?? true;
  const areas = [...(rules?.regions ?? []), ...(rules?.cages ?? []).map(({ cells }) => cells)];
  const borders = (rules?.regions ? "" : BOXES) + areas.map(around).join("");
  return (
    <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
      <path class="thumbnail-boxes" d={borders} fill="none" />
      <path class="thumbnail-givens" d={squares(filled.filter(isGiven))} />
      <path class="thumbnail-entries" d={squares(filled.filter((cell) => !isGiven(cell)))} />
    </svg>
  );
}

import { CELLS, columnOf, rowOf } from "../../../common/grid";
import type { Position, Rules } from "../../../engine/position";
import { CELL } from "../../../rules/plane";
import { outlinesOf } from "../rule-outlines";

const squares = (cells: number[]) =>
  cells.map((cell) => `M${columnOf(cell) + 0.15} ${rowOf(cell) + 0.15}h.7v.7h-.7z`).join("");

const BOXES = "M3 0v9M6 0v9M0 3h9M0 6h9";

type Props = Pick<Position, "values" | "givens"> & { rules?: Rules | null };

/** The pattern of a board's filled cells: too small for digits, but enough to tell games apart. */
export function GameThumbnail({ values, givens, rules }: Props) {
  const filled = CELLS.filter((cell) => values[cell]);
  const isGiven = (cell: number) => givens?.[cell] ?? true;
  return (
    <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
      {!rules?.regions && <path class="thumbnail-lines" d={BOXES} />}
      {rules && <path class="thumbnail-lines" d={outlinesOf(rules).path} transform={`scale(${1 / CELL})`} />}
      <path class="thumbnail-givens" d={squares(filled.filter(isGiven))} />
      <path class="thumbnail-entries" d={squares(filled.filter((cell) => !isGiven(cell)))} />
    </svg>
  );
}

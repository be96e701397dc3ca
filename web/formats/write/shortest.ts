import type { Position } from "../../engine/position";
import { geometryOf } from "../../engine/position/geometry";
import type { FormatName } from "./format";

/** The shortest format that loses no entry or candidate. `fuller` is the one to use where a line of givens would. */
export function shortestFormat(
  { values, givens, candidates, sketch, rules }: Position,
  fuller: FormatName,
): FormatName {
  if (sketch) return "sketch";
  const legal = geometryOf(rules).legalCandidates(values);
  const isBare = values.every((value, cell) => (value ? givens?.[cell] !== false : candidates[cell] === legal[cell]));
  return isBare ? "line" : fuller;
}

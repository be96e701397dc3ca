import { ALL_CANDIDATES, bitOf, CELLS } from "../../common/grid";
import type { Position } from ".";
import { geometryOf } from "./geometry";

/** One candidate that is struck by mistake can leave its digit no place in a row, a column and a box. */
const FEWEST_HOUSES = 4;

/**
 * Whether an import's marks look like a player's reminders, and not like all that each cell can be: only some open
 * cells have any, or they leave a digit no place in a house.
 */
export function marksLookPartial({ values, candidates, marks, rules, sketch }: Position): boolean {
  if (sketch) return false;
  if (marks && CELLS.some((cell) => !values[cell] && !marks.centre[cell])) return true;
  const geometry = geometryOf(rules);
  const lacksDigit = (masks: readonly number[], house: number): boolean =>
    geometry
      .cellsOf(house)
      .reduce((all, cell) => all | (values[cell] ? bitOf(values[cell]) : (masks[cell] ?? 0)), 0) !== ALL_CANDIDATES;
  // A wrong digit can leave another no place too, whatever is marked.
  const legal = geometry.legalCandidates(values);
  return (
    geometry.houses.filter((house) => lacksDigit(candidates, house) && !lacksDigit(legal, house)).length >=
    FEWEST_HOUSES
  );
}

/** If the marks look partial they become corner marks, which rule nothing out. Otherwise it is the same position. */
export function withPartialMarksAside(position: Position): Position {
  const { values, candidates, rules, marks = { centre: candidates, corner: [] } } = position;
  if (!marks.centre.some(Boolean) || !marksLookPartial(position)) return position;
  const corner = marks.centre.map((mask, cell) => mask | (marks.corner[cell] ?? 0));
  return {
    ...position,
    candidates: geometryOf(rules).legalCandidates(values),
    marks: { centre: CELLS.map(() => 0), corner },
  };
}

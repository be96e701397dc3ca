// A solution stands above or below its puzzle. It is evidence for the puzzle's rules, and never a puzzle itself.
import { type Draft, emptyDraft, loneDigit } from "../../formats/draft";
import { solutionIn } from "../evidence/trusted";
import type { Found } from "../reader";
import { type Finding, isDraft, isSequel, type Sequel } from "../reader";

/** A player's grid may have mistakes. */
const LEAST_AGREEMENT = 0.8;

const isFull = ({ kind, entries }: Draft): boolean => kind === "digits" && entries.every(({ given }) => given);

function solves(solution: number[], puzzle: Draft): boolean {
  const digits = puzzle.entries.map(({ given, marks }) => given || (puzzle.kind === "marks" && loneDigit(marks)));
  const agreeing = digits.filter((digit, cell) => digit === solution[cell]).length;
  return agreeing >= LEAST_AGREEMENT * digits.filter(Boolean).length;
}

export function* withoutSolutions(source: Iterable<Found<Finding | Sequel>>): Generator<Found<Finding | Sequel>> {
  let puzzle: Draft | undefined;
  let hasRules = false;
  /** A full grid, until it is seen whether its puzzle follows. */
  let held: { found: Found<Draft>; solution: number[] } | undefined;

  /** Below rules that have no givens, it solves the empty board. */
  const released = ({ found, solution }: NonNullable<typeof held>): Found<Draft> =>
    hasRules && !puzzle ? { ...found, item: { ...emptyDraft(), solution } } : found;

  for (let found of source) {
    const { item, line } = found;
    const draft = isDraft(item) ? item : undefined;
    const solution = draft && isFull(draft) && solutionIn(draft.entries.map(({ given }) => given));
    if (held && draft && !isFull(draft) && solves(held.solution, draft))
      found = { ...found, listed: held.found.listed, item: { ...draft, solution: held.solution } };
    else if (held) yield released(held);
    held = undefined;
    if (!solution) {
      hasRules ||= isSequel(item) && item.kind === "rules";
      if (draft) puzzle = isFull(draft) ? undefined : draft;
      yield found;
    } else if (puzzle && solves(solution, puzzle)) {
      yield { line, item: { kind: "remark", amend: (solved) => ({ ...solved, solution }) } };
    } else held = { found: { ...found, item: draft }, solution };
  }
  if (held) yield released(held);
}

// The jobs that go along with a game: whether only singles are left, and what the puzzle held.
import type { Engine } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Rating } from "../engine/results";
import type { Step } from "../engine/step";
import { isAnyWing, SINGLES, type TechniqueId } from "../engine/techniques";
import type { Work } from "./jobs";

/** Where singles are all that a puzzle asks for, finding them is the game, until this few are left. */
export const LAST_CELLS = 9;

/** The singles that finish a game, once they are a chore. */
export function* singlesLeft(engine: Engine, puzzle: Position, position: Position): Work<Step[] | null> {
  yield 0;
  const { steps, solved } = engine.path(position, { techniques: SINGLES });
  if (!solved || !steps.length || engine.check(position).mistakes.length) return null;
  return steps.length <= LAST_CELLS || !engine.path(puzzle, { techniques: SINGLES }).solved ? steps : null;
}

export type PuzzleSummary = { level: Rating["level"] | null; wings: TechniqueId[] };

/** A puzzle's level, and each wing on its easiest path. It has no level if that path doesn't finish it. */
export function* summaryOf(engine: Engine, puzzle: Position): Work<PuzzleSummary> {
  yield 0;
  const { level, solved } = engine.rate(puzzle);
  yield 0.5;
  const wings = engine.path(puzzle).steps.filter(isAnyWing);
  return { level: solved ? level : null, wings: wings.map(({ technique }) => technique) };
}

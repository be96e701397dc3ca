// Exercises for the wing across a rule: a classic puzzle where it is stuck, with dots that its solution keeps.
import { generatePuzzle } from "../../../coach/generate";
import type { Work } from "../../../coach/jobs";
import { CELLS, columnOf } from "../../../common/grid";
import type { Engine } from "../../../engine/engine";
import type { Position } from "../../../engine/position";
import type { Generated } from "../../../engine/results";
import { TECHNIQUES } from "../../../engine/techniques";

const [PUZZLES, IDLE_DOTS] = [300, 4];

const IDS = TECHNIQUES.map(({ id }) => id);
const UP_TO_THE_WING = IDS.slice(0, IDS.indexOf("rule-wing") + 1);

/** Every dot that the solution allows between two cells that aren't given. */
function possibleDots(givens: readonly number[], solution: readonly number[]) {
  const sides = CELLS.flatMap((cell) => [...(columnOf(cell) < 8 ? [[cell, cell + 1]] : []), [cell, cell + 9]]);
  return sides.flatMap((cells) => {
    const [low = 0, high = 0] = cells.map((cell) => solution[cell] ?? 0).sort();
    const kind = high === low + 1 ? ("white" as const) : high === 2 * low && ("black" as const);
    return kind && cells.every((cell) => givens[cell] === 0) ? [{ cells, kind }] : [];
  });
}

export function* generateDotted(engine: Engine): Work<Generated | null> {
  for (let round = 0; round < PUZZLES; round++) {
    // Where a chain of them is needed, many cells have two candidates.
    const stuck = yield* generatePuzzle(engine, { technique: "xy-chain" });
    if (!stuck) break;
    const { values } = stuck.position;
    const possible = possibleDots(stuck.puzzle.values, engine.solve(stuck.puzzle).solution ?? []);
    const idle = possible.filter(({ cells }) => cells.every((cell) => values[cell])).slice(0, IDLE_DOTS);
    for (const dot of possible.filter(({ cells }) => cells.every((cell) => !values[cell]))) {
      const rules = { dots: [...idle, dot] };
      const start: Position = { ...stuck.position, rules };
      const { steps } = engine.path(start, { techniques: UP_TO_THE_WING });
      const before = steps.findIndex(({ technique }) => technique === "rule-wing");
      if (before < 0) continue;
      const position = steps.slice(0, before).reduce((at, step) => engine.apply(at, step), start);
      return { puzzle: { ...stuck.puzzle, rules }, position };
    }
    yield round / PUZZLES;
  }
  return null;
}

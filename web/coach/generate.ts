// New puzzles, and the boards of a worksheet, in batches between which a job can pause.
import type { Engine, GenerateOptions } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Generated, Level } from "../engine/results";
import type { Step } from "../engine/step";
import type { TechniqueId } from "../engine/techniques";
import { findStep } from "./find-step";
import type { Work } from "./jobs";

export type Wish = { seed: string } & ({ difficulty: Level } | { technique: TechniqueId });

/** With a step it is an exercise, whose answer is that step. */
export type SheetBoard = { position: Position; step?: Step };

const ATTEMPTS_A_BATCH = 25;
const BATCHES = 800;
/** After these, a technique that few puzzles need may also come from a board on which something easier would do. */
const STRICT_BATCHES = 40;

export function* generatePuzzle(
  engine: Engine,
  wanted: Omit<GenerateOptions, "seed" | "attempts" | "onProgress">,
): Work<Generated | null> {
  for (let batch = 0; batch < BATCHES; batch++) {
    const found = engine.generate({ ...wanted, attempts: ATTEMPTS_A_BATCH });
    if (found) return found;
    yield batch / BATCHES;
  }
  return null;
}

function* boardFor(engine: Engine, wish: Wish): Work<SheetBoard | null> {
  for (let batch = 0; batch < BATCHES; batch++) {
    yield 0;
    const seed = `${wish.seed} ${batch}`;
    const made = engine.generate({ ...wish, seed, attempts: ATTEMPTS_A_BATCH });
    if (!("technique" in wish)) {
      if (made) return { position: made.puzzle };
      continue;
    }
    const { technique } = wish;
    const [step] = made ? engine.steps(made.position, { techniques: [technique] }) : [];
    if (made && step) return { position: made.position, step };
    if (batch < STRICT_BATCHES) continue;
    const other = engine.generate({ seed, difficulty: "hard", attempts: ATTEMPTS_A_BATCH });
    const found = other && (yield* findStep(engine, other.puzzle, { technique }));
    if (found?.step) return { position: found.position, step: found.step };
  }
  return null;
}

/** A board for each wish, or null if any of them can't be made. The same wishes give the same boards. */
export function* generateEach(engine: Engine, wishes: Wish[]): Work<SheetBoard[] | null> {
  const made: SheetBoard[] = [];
  for (const wish of wishes) {
    const work = boardFor(engine, wish);
    let turn = work.next();
    for (; !turn.done; turn = work.next()) yield made.length / wishes.length;
    if (!turn.value) return null;
    made.push(turn.value);
  }
  return made;
}

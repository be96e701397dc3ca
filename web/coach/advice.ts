// Hints for a position, and for a game as its player sees it.
import type { Chain, ChainFault } from "../engine/chain";
import type { Engine, SearchOptions } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Check, Rejection } from "../engine/results";
import type { Step } from "../engine/step";
import { flip, type Game, type Note, positionOf, undoable } from "../game";
import { isIn, leftOutByCorners, notesFor } from "./own-marks";
import type { Work } from "./work";

export type Advice = {
  /** The position that the step is about. It may have candidates that the player never wrote. */
  position: Position;
  check: Check;
  /** Null after a mistake, on a solved board, and when the allowed techniques find nothing. */
  step: Step | null;
  /** Why the cells that were asked about are not a wing. */
  rejection?: Rejection;
  /** Why the chain that was asked about proves nothing. */
  fault?: ChainFault;
  /** After a mistake, the `count` for an `undo` that reaches the last correct position, if play had one. */
  movesBack?: number;
  /** The centre marks that the step needs, and that aren't written. */
  notes?: Note[];
  /** Whether the step counts on removals that only corner marks show. */
  usesCorners?: boolean;
};

/** Something of the player's own to be judged, in place of a hint. `text` is a pasted chain, as it was written. */
export type Question = { cells: readonly number[] } | { chain: Chain; text?: string };

export const isFaulty = ({ status }: Check): boolean =>
  status === "mistakes" || status === "no-solution" || status === "dead-end";

/** A guess picks one solution, and a hint must hold in all of them. */
const unlessArbitrary = (step: Step | null, { status }: Check): Step | null =>
  step?.technique === "guess" && status !== "ok" ? null : step;

/** Checks a position, and only if it is sound, finds its easiest step. */
export function* adviseOn(engine: Engine, position: Position, options?: SearchOptions): Work<Advice> {
  const check = engine.check(position);
  if (isFaulty(check) || check.status === "solved") return { position, check, step: null };
  yield 0;
  return { position, check, step: unlessArbitrary(engine.hint(position, options), check) };
}

function* movesSinceCorrect(engine: Engine, game: Game): Work<number | undefined> {
  const most = undoable(game);
  for (let earlier = game, count = 1; count <= most; count++) {
    yield count / most;
    earlier = { ...earlier, ...flip(earlier, [game.past[game.past.length - count] ?? ""]) };
    if (!isFaulty(engine.check(positionOf(earlier)))) return count;
  }
  return undefined;
}

/** Where the allowed techniques reach no digit, any step that they find is still progress. */
const towardsDigit = (engine: Engine, position: Position, options?: SearchOptions): Step | null =>
  engine.path(position, { ...options, goal: "digit" }).steps[0] ?? engine.hint(position, options);

/** The first step to the next digit that the marks don't show already. */
function* nextStep(engine: Engine, game: Game, check: Check, options?: SearchOptions): Work<Omit<Advice, "check">> {
  const seen = positionOf(game);
  const leftOut = leftOutByCorners(engine, game);
  for (let position = seen; ; ) {
    yield 0;
    const step = unlessArbitrary(towardsDigit(engine, position, options), check);
    const eliminations = step?.eliminations.filter((candidate) => !isIn(leftOut, candidate)) ?? [];
    if (!step || step.placements.length || eliminations.length) {
      return { position, step: step && { ...step, eliminations }, usesCorners: position !== seen };
    }
    position = engine.apply(position, step);
  }
}

function judge(engine: Engine, position: Position, question: Question): Omit<Advice, "check"> {
  if ("chain" in question) {
    const { steps, reason } = engine.judgeChain(position, question.chain);
    return { position, step: steps?.[0] ?? null, fault: reason };
  }
  const { steps, reason } = engine.judge(position, question.cells);
  return { position, step: steps?.[0] ?? null, rejection: reason };
}

/** A hint for a game, or the answer to a question, unless there is a mistake to mend first. */
export function* advise(engine: Engine, game: Game, options?: SearchOptions, question?: Question): Work<Advice> {
  const position = positionOf(game);
  const check = engine.check(position);
  if (isFaulty(check)) return { position, check, step: null, movesBack: yield* movesSinceCorrect(engine, game) };
  const found = question ? judge(engine, position, question) : yield* nextStep(engine, game, check, options);
  return { ...found, check, notes: found.step ? notesFor(game, found.position, found.step) : [] };
}

// Hints for a position, and for a game as its player sees it.

import { maskOf } from "../common/grid";
import type { Chain, ChainFault } from "../engine/chain";
import type { Engine, SearchOptions } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Check, Mistake, Rejection } from "../engine/results";
import type { Step } from "../engine/step";
import { conflictsIn, flip, type Game, type Note, positionOf, puzzleOf, undoable } from "../game";
import { cellsInProof, countsOn, isIn, leftOutByCorners, notesFor } from "./hint-marks";
import type { Work } from "./jobs";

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
  /** The mistakes that are the player's for certain. Of two digits that clash, one may be right. */
  wrong?: Mistake[];
  /** After a mistake, the `count` for an `undo` that reaches the last correct position, if play had one. */
  movesBack?: number;
  /** The centre marks that applying the step writes in. */
  notes?: Note[];
  /** In how many cells the pattern has candidates that aren't written. */
  unwritten?: number;
  /** Steps that the board doesn't record, each with just the removals that the proof counts on. */
  earlier?: Step[];
};

/** Something of the player's own to be judged, in place of a hint. `text` is a pasted chain, as it was written. */
export type Question = { cells: readonly number[] } | { chain: Chain; text?: string };

export type Asking = {
  question?: Question;
  /** The advice that the player is reading. Its step is kept for as long as it holds and has anything left to do. */
  reading?: Advice;
  /** Removals that the player was shown, and has no way to record. */
  remembered?: readonly Step[];
};

export const isFaulty = ({ status }: Check): boolean =>
  status === "mistakes" || status === "no-solution" || status === "dead-end";

/** What advice is about. While this stays the same, it is the same hint. */
export function topicOf({ check, step, rejection, fault }: Advice): string {
  return JSON.stringify(step ? [step.technique, step.cells, step.digits] : (rejection ?? fault ?? check));
}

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

/** With no solution to compare with, an entry is still wrong if it breaks a rule with the givens alone. */
function certainlyWrong(game: Game, { status, mistakes }: Check): Mistake[] {
  if (status !== "mistakes") return [];
  const compared = mistakes.filter(({ kind }) => kind !== "repeat");
  if (compared.length) return compared;
  const givens = puzzleOf(game).values;
  const breaksAlone = ({ cell, digit }: Mistake) =>
    conflictsIn({ ...game, values: Object.assign([...givens], { [cell]: digit }) }).includes(cell);
  return mistakes
    .filter((mistake) => !game.givens[mistake.cell] && breaksAlone(mistake))
    .map((mistake) => ({ ...mistake, kind: "wrong-entry" }));
}

/** Whether a proof stands as it was: no digit has changed, no candidate is back, and its cells lost only its targets. */
function stillHolds({ position: then, step }: Advice, now: Position): boolean {
  if (!step || `${then.values}` !== `${now.values}`) return false;
  const cells = cellsInProof(step);
  return then.candidates.every((before, cell) => {
    const after = now.candidates[cell] ?? 0;
    const targets = maskOf(step.eliminations.filter((target) => target.cell === cell).map(({ digit }) => digit));
    return !(after & ~before) && !(cells.includes(cell) && before & ~after & ~targets);
  });
}

/** Where the allowed techniques reach no digit, any step that they find is still progress. */
const towardsDigit = (engine: Engine, position: Position, options?: SearchOptions): Step | null =>
  engine.path(position, { ...options, goal: "digit" }).steps[0] ?? engine.hint(position, options);

const removing = (step: Step, test: (target: Step["eliminations"][number]) => boolean): Step => ({
  ...step,
  eliminations: step.eliminations.filter(test),
});

const hasEffect = ({ placements, eliminations }: Step): boolean => placements.length + eliminations.length > 0;

type Finding = Omit<Advice, "check">;

/** The first step to the next digit that the marks don't show already. */
function* nextStep(
  engine: Engine,
  game: Game,
  check: Check,
  options?: SearchOptions,
  asking: Asking = {},
): Work<Finding> {
  const { reading, remembered = [] } = asking;
  const leftOut = leftOutByCorners(engine, game);
  const unrecorded: Step[] = [];
  let position = positionOf(game);
  const leftOf = (step: Step) => removing(step, (target) => isIn(position.candidates, target));
  const news = (step: Step) => removing(step, (target) => !isIn(leftOut, target));
  function pass(step: Step) {
    unrecorded.push(step);
    position = engine.apply(position, step);
  }

  for (const step of remembered) pass(leftOf(step));
  for (;;) {
    yield 0;
    const held = reading?.step && stillHolds(reading, position) && leftOf(reading.step);
    const step = held && hasEffect(held) ? held : unlessArbitrary(towardsDigit(engine, position, options), check);
    if (!step) return { position, step };
    if (hasEffect(news(step))) {
      const isNeeded = countsOn(position, step);
      const earlier = unrecorded.map((passed) => removing(passed, isNeeded)).filter(hasEffect);
      return { position, step: news(step), earlier };
    }
    pass(step);
  }
}

function judge(engine: Engine, position: Position, question: Question): Finding {
  if ("chain" in question) {
    const { steps, reason } = engine.judgeChain(position, question.chain);
    return { position, step: steps?.[0] ?? null, fault: reason };
  }
  const { steps, reason } = engine.judge(position, question.cells);
  return { position, step: steps?.[0] ?? null, rejection: reason };
}

/** A hint for a game, or the answer to a question, unless there is a mistake to mend first. */
export function* advise(engine: Engine, game: Game, options?: SearchOptions, asking: Asking = {}): Work<Advice> {
  const position = positionOf(game);
  const check = engine.check(position);
  if (isFaulty(check)) {
    const movesBack = yield* movesSinceCorrect(engine, game);
    return { position, check, step: null, wrong: certainlyWrong(game, check), movesBack };
  }
  const { question } = asking;
  const found = question ? judge(engine, position, question) : yield* nextStep(engine, game, check, options, asking);
  return { ...found, check, ...(found.step && notesFor(game, found.position, found.step)) };
}

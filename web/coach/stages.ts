// Advice in stages: what each one says, and what it adds to the board.

import { CELLS, DIGITS, rowOf } from "../common/grid";
import type { Candidate, Position } from "../engine/position";
import type { Check, Mistake } from "../engine/results";
import type { Step } from "../engine/step";
import { describeCheck, explain, patternHint, symbolOf, techniqueHint, titleOf, whereHint } from "../explain";
import * as words from "../generated/words/play-hint";
import { cellValue, type Message, rowLabel, say, semicolons, sentences, type Value, type Wording } from "../words";
import { type Advice, isFaulty } from "./advice";

/** For a step: which technique, where to look, the pattern, and why. For a mistake: what kind, where, the cell, and the digit. */
export const STAGES = { what: 1, where: 2, pattern: 3, why: 4 } as const;

/** What a stage draws, under the names of the board's overlays. */
export type HintView = {
  step?: Step;
  /** How much of the step shows. Without this, all of it does. */
  stage?: "where" | "pattern";
  mistakes?: Mistake[];
  shaded?: number[];
  /** Candidates that earlier steps removed, and that the proof counts on. */
  picked?: Candidate[];
};

/** One stage of a hint. */
export type Hint = {
  kind: "step" | "mistake" | "solved" | "stuck";
  stage: number;
  stages: number;
  title: string;
  /** All that this stage says. */
  message: string;
  /** The part of `message` that names the earlier removals which the proof counts on, or "". */
  earlier: string;
  /** What to call the button for the next stage, if there is one. */
  more: string | null;
  step: Step | null;
  check: Check;
  /** The board, with the candidates that the proof counts on. */
  position: Position;
  view: HintView;
};

const MOST_CELLS_NAMED = 5;

/** A repeat is in plain sight, and a wrong entry has nothing left to tell once its cell is known. */
export function stagesOf({ check, step }: Advice): number {
  const kinds = check.mistakes.map(({ kind }) => kind);
  if (!isFaulty(check)) return step ? STAGES.why : STAGES.what;
  if (check.status !== "mistakes" || kinds.includes("repeat")) return STAGES.what;
  return kinds.includes("missing-candidate") ? STAGES.why : STAGES.pattern;
}

const firstRowOf = (mistakes: readonly Mistake[]): number => rowOf(mistakes[0]?.cell ?? 0);
const someCellsOf = (mistakes: readonly Mistake[]) =>
  mistakes.slice(0, MOST_CELLS_NAMED).map(({ cell }) => cellValue(cell));

function mistakeText(advice: Advice, stage: number, wording: Wording): Value {
  const { position, check } = advice;
  const { mistakes } = check;
  if (check.status === "no-solution" && !position.givens) {
    return sentences(words.oneIsWrong, mistakes.length > 0 && words.lookAt({ cells: someCellsOf(mistakes) }));
  }
  if (stage === stagesOf(advice)) return describeCheck(position, check, wording);
  const missing = mistakes.filter(({ kind }) => kind === "missing-candidate").length;
  const wrong = mistakes.length - missing;
  return sentences(
    wrong > 0 && words.wrongEntries({ count: wrong }),
    missing > 0 && words.wrongNotes({ count: missing }),
    stage === STAGES.where && words.lookInRow({ row: rowLabel(firstRowOf(mistakes), wording.notation) }),
    stage === STAGES.pattern && words.lookAt({ cells: someCellsOf(mistakes) }),
  );
}

/** "Already ruled out: 5 in r1c2 (X-Wing).", or "" if the proof counts on nothing that the board doesn't record. */
function describeEarlier({ position, earlier = [] }: Advice): Value {
  const parts = earlier.map((step) => {
    const removals = DIGITS.flatMap((digit) => {
      const cells = step.eliminations.filter((target) => target.digit === digit).map(({ cell }) => cellValue(cell));
      return cells.length ? [words.digitIn({ digit: symbolOf(position, digit), cells })] : [];
    });
    return words.removedBy({ removals, title: titleOf(step) });
  });
  return parts.length ? words.ruledOut({ removals: semicolons(...parts) }) : "";
}

function stageText(advice: Advice, stage: number, wording: Wording): Value {
  const { position, check, step, unwritten } = advice;
  if (isFaulty(check)) return mistakeText(advice, stage, wording);
  if (!step && check.status === "ok") return words.noStep;
  const status = check.status !== "ok" && describeCheck(position, check, wording);
  if (!step) return sentences(status, check.status !== "solved" && words.noneLeft);
  const technique = techniqueHint(step, wording);
  if (stage === STAGES.what) return sentences(technique, !!unwritten && words.needsNotes({ count: unwritten }), status);
  if (stage === STAGES.where) return sentences(technique, whereHint(position, step, wording));
  if (stage === STAGES.pattern)
    return sentences(technique, describeEarlier(advice), patternHint(position, step, wording));
  const { title, summary, cases, conclusion } = explain(position, step, wording);
  return sentences(words.heading({ title }), describeEarlier(advice), summary, ...cases, conclusion);
}

function stageView(advice: Advice, stage: number): HintView {
  const { check, step, wrong, earlier = [] } = advice;
  const { mistakes } = check;
  if (isFaulty(check)) {
    if (stage === stagesOf(advice)) return { mistakes: wrong?.length ? wrong : mistakes };
    if (stage === STAGES.what) return {};
    if (stage === STAGES.where) return { shaded: CELLS.filter((cell) => rowOf(cell) === firstRowOf(mistakes)) };
    // A missing candidate would be drawn, and give the cell's digit away.
    return { mistakes: mistakes.map((mistake) => ({ ...mistake, kind: "wrong-entry" })) };
  }
  if (!step || stage === STAGES.what) return check.ambiguous.length ? { shaded: check.ambiguous } : {};
  if (stage === STAGES.where) return { step, stage: "where" };
  const picked = earlier.flatMap(({ eliminations }) => eliminations);
  return { step, picked, ...(stage === STAGES.pattern && { stage: "pattern" }) };
}

const MORE_OF_STEP = [words.where, words.pattern, words.explain];
const MORE_OF_MISTAKE = [words.where, words.showCell, words.showDigit];

/** Past its last stage, advice stays at that. */
export function hintAt(advice: Advice, reached: number, wording: Wording): Hint {
  const { position, check, step } = advice;
  const stages = stagesOf(advice);
  const stage = Math.min(reached, stages);
  const kind = step ? "step" : isFaulty(check) ? "mistake" : check.status === "solved" ? "solved" : "stuck";
  const title: Message = step ? words.progress({ stage, stages }) : kind === "mistake" ? words.wrong : words.title;
  const more = stage < stages && (step ? MORE_OF_STEP : MORE_OF_MISTAKE)[stage - 1];
  return {
    kind,
    stage,
    stages,
    title: say(title, wording),
    message: say(stageText(advice, stage, wording), wording),
    earlier: stage < STAGES.pattern ? "" : say(describeEarlier(advice), wording),
    more: more ? say(more, wording) : null,
    step,
    check,
    position,
    view: stageView(advice, stage),
  };
}

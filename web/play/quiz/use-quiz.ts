import { useState } from "preact/hooks";
import { useRunner } from "../../coach/use-job";
import { bitOf } from "../../common/grid";
import { useSelection } from "../../controls/selection";
import { type Candidate, type Position, sameCandidate } from "../../engine/position";
import type { Step } from "../../engine/step";
import { symbolOf } from "../../explain";
import * as words from "../../generated/words/quiz";
import { judgeCells, judgeMarks, type WrongAnswer } from "./answers";

export type QuizResult = {
  /** The step that was found, which need not be the one that was set. */
  step: Step;
  wrongAnswers: number;
  hints: number;
  /** Whether the reader asked for the answer. */
  revealed: boolean;
};

export type QuizSetting = {
  position: Position;
  /** The step that the question and the hints are about. */
  step: Step;
  /** Called at each hint and each wrong answer. */
  onHelp?: () => void;
  onDone?: (result: QuizResult) => void;
};

/** The reader's progress: first the cells, then the candidates to mark, and last the `result`. */
export function useQuiz({ position, step, onHelp, onDone }: QuizSetting) {
  const runner = useRunner();
  const selection = useSelection(true);
  const [found, setFound] = useState<Step[] | null>(null);
  const [marks, setMarks] = useState<Candidate[]>([]);
  const [result, setResult] = useState<QuizResult | null>(null);
  const [refusal, setRefusal] = useState<(WrongAnswer & { of: readonly number[] }) | null>(null);
  const [hints, setHints] = useState({ cells: 0, marks: 0 });
  const [wrongAnswers, setWrongAnswers] = useState(0);
  const { cells, cursor } = selection;

  function finish(step: Step, revealed: boolean) {
    const result = { step, wrongAnswers, hints: hints.cells + hints.marks, revealed };
    setResult(result);
    onDone?.(result);
  }

  function refuse(reason: WrongAnswer) {
    setRefusal({ ...reason, of: cells });
    setWrongAnswers(wrongAnswers + 1);
    onHelp?.();
  }

  async function checkCells() {
    const verdict = await runner.run(judgeCells, [position, step, [...cells]]);
    if (!Array.isArray(verdict)) return refuse(verdict);
    setFound(verdict);
    selection.clear();
  }

  function checkMarks(steps: Step[]) {
    const verdict = judgeMarks(position, steps, marks);
    if ("technique" in verdict) finish(verdict, false);
    else refuse(verdict);
  }

  function mark(digit: number) {
    const chosen = (cells.length || cursor === null ? cells : [cursor])
      .filter((cell) => !position.values[cell] && (position.candidates[cell] ?? 0) & bitOf(digit))
      .map((cell) => ({ cell, digit }));
    if (!chosen.length) return setRefusal({ text: words.noCandidate({ digit: symbolOf(position, digit) }), of: cells });
    const others = marks.filter((old) => !chosen.some((candidate) => sameCandidate(old, candidate)));
    const allMarked = marks.length - others.length === chosen.length;
    setMarks(allMarked ? others : [...others, ...chosen]);
    setRefusal(null);
    selection.clear();
  }

  function hint() {
    onHelp?.();
    setRefusal(null);
    setHints(found ? { ...hints, marks: 1 } : { ...hints, cells: hints.cells + 1 });
  }

  function clear() {
    selection.clear();
    setMarks([]);
  }

  return {
    selection,
    found: found?.[0],
    marks,
    result,
    /** It is about one selection, and goes when that changes. */
    refusal: refusal?.of === cells ? refusal : null,
    hintsShown: found ? hints.marks : hints.cells,
    check: found ? marks.length > 0 && (() => checkMarks(found)) : cells.length > 0 && checkCells,
    hint: (found ? hints.marks < 1 : hints.cells < 3) && hint,
    clear: cells.length + marks.length > 0 && clear,
    reveal: () => finish(found?.[0] ?? step, true),
    mark,
  };
}

export type QuizControl = ReturnType<typeof useQuiz>;

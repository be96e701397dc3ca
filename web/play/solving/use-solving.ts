// The state of play that isn't part of the game, and what each button does with it.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../board/board";
import { call } from "../../coach/jobs";
import type { ShownStep } from "../../coach/path";
import { LAST_CELLS, singlesLeft } from "../../coach/progress";
import { STAGES } from "../../coach/stages";
import { useJob } from "../../coach/use-job";
import { CELLS } from "../../common/grid";
import { useAids } from "../../controls/aids";
import { useSelection } from "../../controls/selection";
import { geometryOf } from "../../engine/position/geometry";
import type { Mistake } from "../../engine/results";
import type { Step } from "../../engine/step";
import {
  type Action,
  type Game,
  isSolved,
  type MarkKind,
  positionOf,
  puzzleOf,
  reduce,
  shownPosition,
} from "../../game";
import { useHint } from "../hint/use-hint";
import { hintOverlay, showsAllCandidates } from "../hint/view";
import { historyActions, type PhaseProps, repeatsIn } from "../props";
import { useClock } from "./clock";
import { type Pen, usePen } from "./use-pen";

/** The key that erases, where a digit is held. */
export const ERASER = 0;

/** What the engine knows of a game without being asked: its wrong entries, if wanted, and the singles that finish it. */
function useProgress(game: Game, marksWrong: boolean) {
  const puzzle = useMemo(() => puzzleOf(game), [game.rules]);
  const position = useMemo(() => positionOf(game), [game.past, game.noteStyle]);
  const solved = useJob(marksWrong ? call<"solve"> : null, "solve", puzzle).result;
  const solution = solved?.count === 1 && solved.solution;
  const wrong = CELLS.flatMap((cell): Mistake[] => {
    const digit = game.values[cell];
    return solution && digit && digit !== solution[cell] ? [{ kind: "wrong-entry", cell, digit }] : [];
  });
  const singles = useJob(game.about.sketch ? null : singlesLeft, puzzle, position);
  // The offer stays on screen while the next answer is worked out, so that it doesn't blink at each move.
  const [wasOffered, setOffered] = useState(false);
  const isOffered = singles.status === "done" ? Boolean(singles.result) : wasOffered;
  if (isOffered !== wasOffered) setOffered(isOffered);
  return { wrong, singles: singles.result, isOffered };
}

const lastMove = ({ past }: Game): string => `${past.length} ${past[past.length - 1]}`;

/** The cells that share a house with this one. */
function housesAround({ rules }: Game, cell: number): number[] {
  const { housesOf, cellsOf } = geometryOf(rules ?? undefined);
  return [...new Set(housesOf(cell).flatMap(cellsOf))];
}

export function useSolving({ game, dispatch, search, onStep, preferences, embedded, begun }: PhaseProps) {
  const [several, setSeveral] = useState(false);
  /** The key that was pressed with no cell to go into. Its digit is lit, and digit-first it goes into each cell pressed. */
  const [held, setHeld] = useState<number | null>(null);
  /** The step that was applied, and the move that it made. */
  const [applied, setApplied] = useState<(ShownStep & { move: string }) | null>(null);
  const position = shownPosition(game);
  const solved = isSolved(game);
  const selection = useSelection(several);
  const { cells } = selection;
  const aids = useAids(position, cells);
  const hint = useHint(game, dispatch, search);
  const pen = usePen(game, act);
  const progress = useProgress(game, preferences.markWrong);
  // A board in a post may be on screen for long before anyone plays it.
  const seconds = useClock(game, !solved && (begun || !embedded), begun && dispatch);
  const own = game.noteStyle === "own";
  const notes: MarkKind = own ? "corner" : "centre";
  const isNoting = pen.current === "centre" || pen.current === "corner";
  const digitFirst = preferences.digitFirst && !several && !solved;
  const step = (hint.hint && hint.hint.stage >= STAGES.pattern && hint.hint.step) || null;

  function act(action: Action) {
    const { advice } = hint;
    const applies = action === hint.apply && advice?.step;
    if (applies) setApplied({ position: advice.position, step: applies, move: lastMove(reduce(game, action)) });
    // A move must show, and a pattern on the board takes the place of the player's corner marks and drawing.
    const draws = action.type === "paint" || action.type === "link" || action.type === "wipe";
    const isCorner = own && action.type === "candidate" && action.kind === "corner";
    if (applies || (draws ? step || advice?.fault : isCorner && showsAllCandidates(hint))) hint.close();
    dispatch({ ...action, seconds: seconds() });
  }

  // A hint that asks for a digit selects its cell, and any other must not leave an old one to take the answer.
  useLayoutEffect(() => {
    const [asked] = step?.placements ?? [];
    if (asked) selection.select(asked.cell);
    else if (step) selection.reset();
  }, [step && `${step.technique}${step.cells}`]);
  const verdict = step ?? hint.advice?.fault ?? hint.advice?.rejection;
  useLayoutEffect(() => onStep?.(step, hint.advice?.position, verdict && hint.question), [verdict]);

  function write(digit: number, kind: Pen = pen.current, targets = cells) {
    const draws = kind !== "digit" && kind !== "centre" && kind !== "corner";
    if (!targets.length || (!draws && targets.every((cell) => game.givens[cell]))) return hold(digit);
    if (draws) pen.draw(targets, digit);
    else if (kind === "digit") act({ type: "digit", cells: targets, digit });
    else act({ type: "candidate", cells: targets, digit, kind });
    if (several) selection.clear();
  }

  function hold(digit: number) {
    setHeld(digit === held ? null : digit);
    selection.clear();
  }

  const erase = (targets: readonly number[]) => act({ type: pen.draws ? "wipe" : "erase", cells: targets });
  const noteKind = isNoting ? pen.current : notes;

  function onCell(cell: number, event: MouseEvent | KeyboardEvent) {
    const adds = event.shiftKey || event.ctrlKey || event.metaKey;
    if (!digitFirst || adds) {
      setHeld(null);
      return selection.board.onCell(cell, event);
    }
    selection.select(cell);
    const value = game.values[cell];
    if (held === ERASER && !game.givens[cell]) erase([cell]);
    // A slip of the finger must not write over a digit.
    else if (value && (game.givens[cell] || value !== held || pen.current !== "digit")) setHeld(value);
    else if (held) write(held, pen.current, [cell]);
  }

  const onSelection = (action: () => void) => cells.length > 0 && action;
  const { apply } = hint;
  const { singles } = progress;
  /** The offer also tells that a guess was right, so more than the last few cells count as a hint. */
  function finishWith(steps: Step[]) {
    if (steps.length > LAST_CELLS) act({ type: "hinted" });
    act({ type: "apply", steps });
  }
  const actions = {
    ...historyActions(game, act),
    /** A press on a key of the keypad. */
    press: (digit: number) => (digitFirst ? hold(digit) : write(digit)),
    /** A long press, on a key or, digit-first, on a cell. */
    noteKey: !digitFirst && cells.length > 0 && !pen.draws && ((digit: number) => write(digit, noteKind)),
    noteCell:
      digitFirst && !!held && !pen.draws && ((cell: number) => game.values[cell] || write(held, noteKind, [cell])),
    erase: onSelection(() => erase(cells)),
    paintCells: onSelection(() => {
      pen.paintCells(cells);
      if (several) selection.clear();
    }),
    judge: onSelection(() => hint.ask({ question: { cells } })),
    hint: !solved && hint.more,
    finish: singles ? () => finishWith(singles) : undefined,
    apply: apply && (() => act(apply)),
    letGo: held !== null ? () => setHeld(null) : onSelection(selection.clear),
    write,
    toggleNotes: () => pen.take(isNoting ? "digit" : notes),
    toggleSeveral: () => setSeveral(!several),
  };

  const chosen = cells.length === 1 ? cells[0] : undefined;
  const chosenDigit = chosen !== undefined && game.values[chosen];
  const { drawing } = game;
  const { from } = pen;
  const board: BoardProps = {
    position,
    marks: position.marks,
    mistakes: [...repeatsIn(game), ...progress.wrong],
    // A link that is begun shows as one from its start to itself.
    drawing: from ? { ...drawing, links: [...drawing.links, { strong: true, from, to: from }] } : drawing,
    ...selection.board,
    ...aids.board,
    ...(solved
      ? { selected: [] }
      : {
          digit: (digitFirst ? held || chosenDigit : chosenDigit || held) || aids.board.digit,
          lit: chosen === undefined || aids.shading ? [] : housesAround(game, chosen),
        }),
    onCell,
    ...(digitFirst && { onDrag: undefined }),
    ...(pen.draws && {
      onCandidate({ cell, digit }) {
        if (!several) selection.select(cell);
        pen.draw([cell], digit);
      },
    }),
    ...hintOverlay(hint),
  };

  return {
    ...{ position, board, cells, step, notes, several, aids, hint, pen, isNoting, digitFirst, held, solved, seconds },
    /** The step that the last move applied. */
    applied: applied?.move === lastMove(game) && applied,
    offersFinish: progress.isOffered && !solved,
    act,
    actions,
  };
}

export type SolvingControl = ReturnType<typeof useSolving>;

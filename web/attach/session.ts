// Hints on one board of a page: it reads the board, asks the coach, and shows the answer.
import { createCoach, type Hint } from "../coach/coach";
import { isIn } from "../coach/hint-marks";
import type { Engine } from "../engine/engine";
import { bothKinds } from "../game";
import * as words from "../generated/words/attach";
import { type Message, say } from "../words";
import { createBoardFinder } from "./finder";
import type { FoundBoard } from "./found-board";
import { hasDigits } from "./found-board";
import { createPuzzleMemory, positionRead } from "./puzzle";
import type { ScreenPoint } from "./read/rects";
import type { AttachedHints, AttachOptions, HintObstacle } from "./types";
import { createScreen, type ScreenState } from "./view/screen";
import { createWatch } from "./watch";

/** Reads a board from how the tab looks, as only an extension can, or says why not. It captures with our drawing hidden. */
export type Camera = (
  unobstructed: <Result>(capture: () => Promise<Result>) => Promise<Result>,
  at?: ScreenPoint,
) => Promise<FoundBoard | Message>;

export function startHints(
  engine: Engine,
  target: () => Element | undefined,
  options: AttachOptions,
  camera?: Camera,
): AttachedHints {
  const { place, remove, onHint, button = true, card = true } = options;
  const { rules, techniques, uniqueness, locale, notation } = options;
  const wording = { locale, notation };
  const coach = createCoach(engine, { rules, techniques, uniqueness, ...wording });
  const finder = createBoardFinder(target, options);
  const puzzle = createPuzzleMemory(engine);
  const state: ScreenState = {
    boards: finder.look(),
    shown: null,
    proofCase: null,
    canApply: false,
    isPointing: false,
  };
  let whyNone: Message = words.none;
  let isDetached = false;
  let queue: Promise<unknown> = Promise.resolve();

  /** Calls take turns, since a capture and a game's own `place` take time. */
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = queue.then(() => (isDetached ? Promise.reject(new Error("the hints have been detached")) : work()));
    queue = done.catch(() => {});
    return done;
  }

  const theBoard = (boards = state.boards) => (boards.length === 1 ? boards[0] : undefined);
  const obstacle = (kind: HintObstacle["kind"], message: Message): HintObstacle => ({
    kind,
    stage: 0,
    step: null,
    message: say(message, wording),
  });

  async function look(at?: ScreenPoint): Promise<void> {
    const boards = finder.look();
    const pictured = camera && !boards.some(hasDigits) && (await camera(screen.unobstructed, at));
    state.boards = pictured && "home" in pictured ? [pictured] : boards;
    whyNone = pictured && !("home" in pictured) ? pictured : words.none;
  }

  /** What the coach says of the board, unless something has to be settled first. */
  function consult<Answer>(ask: (board: Parameters<typeof coach.next>[0]) => Answer): Answer | HintObstacle {
    const board = theBoard();
    const count = state.boards.length;
    if (!board) return count ? obstacle("several-boards", words.several({ count })) : obstacle("no-board", whyNone);
    const { values, notes, marks } = board;
    const { givens, rules, isTrusted } = puzzle.identify(board);
    if (isTrusted) return ask({ values, givens, notes, marks, rules });
    return hasDigits(board) || rules ? obstacle("unconfirmed", words.unconfirmed) : obstacle("no-board", words.empty);
  }

  function draw(afresh = false): void {
    if (isDetached) return;
    screen.draw(state, afresh);
    watch.follow(state.boards[0]?.home, Boolean(state.shown));
  }

  function show<Shown extends ScreenState["shown"]>(shown: Shown, isPointing = false): Shown {
    const isNew = shown?.message !== state.shown?.message || shown?.stage !== state.shown?.stage;
    const step = shown && "view" in shown && !shown.more ? shown.step : null;
    const canApply = Boolean(step && (step.placements.length ? place : remove));
    Object.assign(state, { shown, canApply, isPointing }, isNew && { proofCase: null });
    if (!shown || !("view" in shown)) coach.close();
    draw(isNew);
    if (isNew && !isDetached) onHint?.(shown);
    return shown;
  }

  const advance = (): Hint | HintObstacle => show(consult(coach.next));

  async function refresh(): Promise<void> {
    // With no hint open, only the button has to keep to the board.
    if (!state.shown) {
      if (button && !state.boards[0]?.cells()[0]?.width) state.boards = finder.look();
      return draw(true);
    }
    await look();
    const answer = consult(coach.update);
    if (answer?.kind !== state.shown?.kind) show(null);
    else show(answer, state.isPointing);
  }

  async function apply(): Promise<void> {
    await look();
    const [hint, board] = [consult(coach.update), theBoard()];
    if (!hint?.step || !board) return void show(null);
    const { placements, eliminations } = hint.step;
    const notes = board.marks ? bothKinds(board.marks) : board.notes;
    const noted = eliminations.filter((target) => isIn(notes, target));
    for (const { cell, digit } of placements) await place?.(cell, digit);
    for (const { cell, digit } of placements.length ? [] : noted) await remove?.(cell, digit);
    show(null);
  }

  const afterLooking = (work: () => Hint | HintObstacle) => () => inTurn(() => look().then(work));
  const hints: AttachedHints = {
    get position() {
      const seen = finder.look();
      const board = theBoard(camera && !seen.some(hasDigits) ? state.boards : seen);
      return board ? positionRead(board, puzzle.identify(board).givens) : null;
    },
    next: afterLooking(advance),
    confirm: afterLooking(() => {
      const board = theBoard();
      if (board) puzzle.confirm(board);
      return advance();
    }),
    apply: () => inTurn(apply),
    update: () => inTurn(refresh),
    close: () => void show(null),
    detach() {
      isDetached = true;
      watch.stop();
      screen.remove();
    },
  };

  const screen = createScreen(
    {
      next: hints.next,
      confirm: hints.confirm,
      apply: hints.apply,
      close: hints.close,
      choose(board) {
        finder.choose(board);
        void hints.next();
      },
      startPointing: () => show(obstacle("no-board", words.pointing), true),
      pointAt: (point) =>
        inTurn(async () => {
          show(null);
          finder.pointAt(point);
          await look(point);
          return theBoard() ? advance() : show(obstacle("no-board", words.noneThere));
        }),
      showCase(index) {
        state.proofCase = index;
        draw();
      },
    },
    wording,
    { button, card },
  );
  const watch = createWatch({
    isOurs: (event) => event.composedPath().includes(screen.host),
    onChange: () => void hints.update(),
    onMove: draw,
  });
  draw();
  // The button is measured before it is placed.
  draw(true);
  return hints;
}

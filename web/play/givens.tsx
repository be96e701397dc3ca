import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../board/board";
import { call } from "../coach/jobs";
import { useJob } from "../coach/use-job";
import { Button, Buttons } from "../controls/buttons";
import { Keypad } from "../controls/keypad";
import { digitOfKey, handleKey, type KeyActions, KeyList, type KeyRow, nameOfKey } from "../controls/keys";
import { bringIntoView, Layout } from "../controls/layout";
import type { Position } from "../engine/position";
import type { Check } from "../engine/results";
import { describeCheck } from "../explain";
import { puzzleOf, shownPosition } from "../game";
import * as words from "../generated/words/play";
import * as keyWords from "../generated/words/play-keys";
import { type Message, say, sentences, type Value, type Wording } from "../words";
import { useWording } from "../words/context";
import { historyActions, type PhaseProps, repeatsIn } from "./props";

/** No classic Sudoku with fewer has one solution. */
const FEWEST_GIVENS = 17;
const LAST_CELL = 80;

const KEYS: KeyRow[] = [
  ["1–9", keyWords.given],
  [keyWords.blankKeys, keyWords.blank],
  [keyWords.backspace, keyWords.back],
  [keyWords.arrows, keyWords.move],
  [keyWords.historyKeys, keyWords.history],
  [keyWords.enter, keyWords.lock],
];

const DOUBTS: Partial<Record<Check["status"], Message>> = {
  "no-solution": words.lockWithNone,
  "several-solutions": words.lockWithSeveral,
};

function feedback(puzzle: Position, check: Check | undefined, wording: Wording): Value {
  const count = puzzle.values.filter(Boolean).length;
  // Cages and thermometers can settle a puzzle with no givens at all.
  if (!count && check?.status !== "ok" && check?.status !== "no-solution") return words.typeGivens;
  const givens = words.givenCount({ count });
  if (!check) return givens;
  if (check.status === "ok" || check.status === "solved") return sentences(givens, words.oneSolution);
  if (check.status !== "several-solutions") return describeCheck(puzzle, check, wording);
  return sentences(givens, count < FEWEST_GIVENS && !puzzle.rules ? words.keepGoing : words.stillSeveral);
}

/** Typing in a puzzle's givens. */
export function TypingGivens({ game, dispatch, embedded, begun, whileEntering }: PhaseProps) {
  const wording = useWording();
  const puzzle = useMemo(() => puzzleOf(game), [game.values, game.rules]);
  const check = useJob(call<"check">, "check", puzzle).result;
  /** The puzzle that the player has asked to lock. */
  const [locking, setLocking] = useState<Position | null>(null);
  const doubt = locking === puzzle && check && DOUBTS[check.status];
  const lockAnyway = () => dispatch({ type: "lock" });
  useLayoutEffect(() => {
    if (locking === puzzle && check && !doubt) lockAnyway();
  }, [locking, check]);

  const { cursor } = game;
  const isPastEnd = cursor > LAST_CELL;
  const repeats = repeatsIn(game);
  const history = historyActions(game, dispatch);
  const lock = (puzzle.values.some(Boolean) || Boolean(puzzle.rules)) && (() => setLocking(puzzle));
  const keepEditing = () => setLocking(null);
  const moveTo = (cell: number) => dispatch({ type: "cursor", cell });
  const type = (digit: number) => dispatch({ type: "given", digit });
  const blank = () => type(0);
  const erase = Boolean(game.values[cursor]) && (() => dispatch({ type: "erase", cells: [cursor] }));

  function backspace() {
    const cell = game.values[cursor] ? cursor : Math.max(cursor - 1, 0);
    dispatch({ type: "erase", cells: [cell] });
    moveTo(cell);
  }

  const keys: KeyActions = { ...history.keys, ".": blank, backspace, delete: erase, escape: doubt && keepEditing };
  const gridKeys: KeyActions = { " ": blank, enter: doubt ? lockAnyway : lock };

  function onKey(event: KeyboardEvent) {
    const [typed, name] = [digitOfKey(event), nameOfKey(event)];
    const onButton = (event.target as Element).matches("a, button, input, summary");
    handleKey(event, typed ? () => type(typed.digit) : (keys[name] ?? (!onButton && gridKeys[name])));
  }

  const tone = doubt || check?.status === "no-solution" ? " sw-bad" : check?.status === "ok" ? " sw-good" : "";
  return (
    <Layout
      class="sw-play"
      onKey={onKey}
      ownsPage={!embedded}
      takesFocus={begun}
      board={
        <Board
          position={shownPosition(game)}
          label={say(words.givens, wording)}
          mistakes={repeats.length ? repeats : check?.mistakes}
          selected={isPastEnd ? [] : [cursor]}
          cursor={Math.min(cursor, LAST_CELL)}
          onCell={(cell, event) => ("key" in event ? onKey(event) : moveTo(cell))}
          onMove={moveTo}
        />
      }
    >
      <Keypad position={puzzle} repeats onDigit={type}>
        <Button onPress={!isPastEnd && blank}>{say(words.blank, wording)}</Button>
      </Keypad>
      <Buttons kind="sw-tools" label={words.tools}>
        <Button onPress={erase}>{say(words.erase, wording)}</Button>
        <Button onPress={history.undo}>{say(words.undo, wording)}</Button>
        <Button onPress={history.redo}>{say(words.redo, wording)}</Button>
        <Button class="sw-wide" kind={check?.status === "ok" ? "primary" : undefined} onPress={lock}>
          {say(words.lock, wording)}
        </Button>
      </Buttons>
      <div class={`sw-card${tone}`} ref={doubt ? bringIntoView : undefined}>
        <p role="status">
          {say(doubt || sentences(feedback(puzzle, check, wording), isPastEnd && words.lastCell), wording)}
        </p>
        {doubt && (
          <Buttons kind="sw-row" label={words.lock}>
            <Button kind="primary" onPress={keepEditing}>
              {say(words.keepEditing, wording)}
            </Button>
            <Button onPress={lockAnyway}>{say(words.lockAnyway, wording)}</Button>
          </Buttons>
        )}
      </div>
      {whileEntering}
      <KeyList rows={KEYS} />
    </Layout>
  );
}

// The straightened picture beside what was read in it, for a glance and any corrections.

import { useMemo, useState } from "preact/hooks";
import { Board } from "../../../board/board";
import { isFaulty } from "../../../coach/advice";
import { columnOf, rowOf } from "../../../common/grid";
import { Button } from "../../../controls/buttons";
import { Keypad } from "../../../controls/keypad";
import { digitOfKey, handleKey, nameOfKey } from "../../../controls/keys";
import { emptyDrawing } from "../../../engine/position/drawing";
import type { Check } from "../../../engine/results";
import { importedGame, positionOf } from "../../../game";
import * as words from "../../../generated/words/page-picture";
import * as playWords from "../../../generated/words/play";
import { listRules } from "../../../rules/variants";
import { positionAsMarked } from "../../../scan/position";
import type { Scan } from "../../../scan/types";
import { cellValue, sentences } from "../../../words";
import { useSay } from "../../../words/context";
import { pageEngine } from "../../jobs/page-engine";
import { ClueEditor } from "../../rule-editor/clue-editor";
import { usePage } from "../../session/context";
import {
  isGiven,
  withDigit,
  withGivenToggled,
  withMarkToggled,
  withoutUnread,
  withRules,
  withRulesConfirmed,
} from "./corrections";
import { Pixels, TracedPicture } from "./pixels";

/** More are marked on the board, but not named. */
const MOST_DOUBTS_NAMED = 4;

function summaryOf({ values, marks, givens, doubtful, rules }: Scan) {
  const counts = { digits: values.filter(Boolean).length, marked: marks.filter(Boolean).length };
  const doubts = { count: doubtful.length, cells: doubtful.map(cellValue) };
  const unsure = doubts.count > MOST_DOUBTS_NAMED ? words.manyDoubts(doubts) : words.doubts(doubts);
  return sentences(
    (counts.digits > 0 || !rules) && words.read(counts),
    rules && listRules(rules),
    doubts.count ? unsure : words.tapToCorrect,
    !givens && counts.digits > 0 && words.givensUnknown,
  );
}

/** It names no digit, which would be part of the answer. */
function oddityOf(check: Check) {
  if (check.status === "several-solutions") return words.severalSolutions;
  return isFaulty(check) && (check.status === "mistakes" ? words.hasMistake : words.noSolution);
}

type Props = { scan: Scan; onChange(scan: Scan): void; onUndo: false | (() => void); onCorners(): void };

export function Review({ scan, onChange, onUndo, onCorners }: Props) {
  const engine = pageEngine();
  const { session } = usePage();
  const say = useSay();
  const [cell, setCell] = useState<number | null>(null);
  const [noting, setNoting] = useState(false);
  const [showsPicture, setShowsPicture] = useState(false);
  const [editsRules, setEditsRules] = useState(false);
  const read = useMemo(() => positionAsMarked(scan), [scan]);
  const position = useMemo(() => engine.settle(read), [read]);
  // The game is what gets checked: marks that it takes as partial rule nothing out.
  const game = useMemo(() => importedGame(position), [position]);
  // A misread digit nearly always shows as a mistake, which is worth a look before it is taken for the player's.
  const check = useMemo(() => engine.check(positionOf(game)), [game]);
  const looksLikeMore = Boolean(scan.rules?.unconfirmed && scan.rules.unread?.length);
  const oddity = position.rules?.unconfirmed ? words.rulesUnproven : oddityOf(check);
  const shown = { ...read, candidates: scan.marks, marks: undefined };
  const side = scan.straightened.width / 9;

  function write(digit: number, asMark = noting) {
    if (cell !== null) onChange(digit && asMark ? withMarkToggled(scan, cell, digit) : withDigit(scan, cell, digit));
  }

  function onKey(event: KeyboardEvent) {
    const typed = /^(Backspace|Delete)$/.test(event.key) ? { digit: 0, other: false } : digitOfKey(event);
    if (typed) handleKey(event, () => write(typed.digit, typed.other !== noting));
    else if (nameOfKey(event) === "mod+z") handleKey(event, onUndo);
  }

  function nextSteps() {
    const answer = (label: typeof words.getHint, next: Scan) => (
      <Button onPress={() => onChange(next)}>{say(label)}</Button>
    );
    if (looksLikeMore) {
      return (
        <>
          {answer(words.hasMoreRules, withRulesConfirmed(scan))}
          {answer(words.hasNoMoreRules, withoutUnread(scan))}
        </>
      );
    }
    if (position.rules?.unconfirmed) return answer(words.rulesAreRight, withRulesConfirmed(scan));
    return (
      <Button kind="primary" onPress={() => session.start(game, { view: "play", question: "hint" })}>
        {say(words.getHint)}
      </Button>
    );
  }

  if (editsRules) {
    return (
      <div class="review-rules">
        <ClueEditor
          position={shown}
          onChange={(rules) => onChange(withRules(scan, { ...rules, unconfirmed: true }))}
          onDone={() => setEditsRules(false)}
        >
          <Button onPress={onUndo}>{say(playWords.undo)}</Button>
        </ClueEditor>
        <Pixels picture={scan.straightened} label={say(words.yourPicture)} />
      </div>
    );
  }
  const warning = looksLikeMore ? words.looksLikeVariant : oddity && sentences(oddity, words.compare);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it takes the keys of the board and the buttons in it
    <div
      class="review"
      data-shows={showsPicture ? "picture" : "board"}
      data-cell-chosen={cell !== null}
      onKeyDown={onKey}
    >
      <div class="review-pair">
        <div class="review-board">
          <Board
            position={shown}
            label={say(words.reading)}
            coordinates={false}
            mistakes={check.mistakes.filter(({ kind, cell: at }) => kind === "repeat" && !scan.doubtful.includes(at))}
            drawing={{ ...emptyDrawing(), colours: scan.doubtful.map((at) => ({ cell: at, colour: "orange" })) }}
            selected={cell === null ? [] : [cell]}
            cursor={cell}
            onCell={setCell}
            onMove={setCell}
          />
        </div>
        <TracedPicture scan={scan} cell={cell} onCell={setCell} />
      </div>
      <div class="stack review-controls">
        <p class="review-summary" role="status">
          {say(summaryOf(scan))}
        </p>
        <p class="review-oddity" role="status">
          {warning && say(warning)}
        </p>
        {cell !== null && (
          <div class="stack review-keys">
            <Keypad position={position} writes={noting ? "centre" : undefined} onDigit={(digit) => write(digit)} />
            <div class="review-tools">
              <Pixels
                picture={scan.straightened}
                crop={{ x: columnOf(cell) * side, y: rowOf(cell) * side, size: side }}
                label={say(words.cellInPicture({ cell: cellValue(cell) }))}
              />
              <Button onPress={() => write(0)}>{say(playWords.erase)}</Button>
              <Button pressed={noting} onPress={() => setNoting(!noting)}>
                {say(playWords.notes)}
              </Button>
              <Button
                pressed={isGiven(scan, cell)}
                onPress={Boolean(scan.values[cell]) && (() => onChange(withGivenToggled(scan, cell)))}
              >
                {say(words.given)}
              </Button>
            </div>
          </div>
        )}
        <div class="review-tools">
          <Button class="review-flip" pressed={showsPicture} onPress={() => setShowsPicture(!showsPicture)}>
            {say(words.picture)}
          </Button>
          <Button onPress={onUndo}>{say(playWords.undo)}</Button>
          <Button onPress={() => setEditsRules(true)}>{say(words.rules)}</Button>
          <Button onPress={onCorners}>{say(words.corners)}</Button>
        </div>
        <div class="review-tools">{nextSteps()}</div>
      </div>
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board, type BoardProps } from "../../board/board";
import { Aids, useAids } from "../../controls/aids";
import { Announcer, Button, Buttons } from "../../controls/buttons";
import { Keypad } from "../../controls/keypad";
import { digitOfKey, handleKey, type KeyActions, KeyList, type KeyRow, nameOfKey } from "../../controls/keys";
import { bringIntoView, Layout } from "../../controls/layout";
import type { Step } from "../../engine/step";
import { isAnyWing, isWWing } from "../../engine/techniques";
import { describeRejection, oneOf, symbolOf, whereHint } from "../../explain";
import * as playWords from "../../generated/words/play";
import * as keyWords from "../../generated/words/play-keys";
import * as words from "../../generated/words/quiz";
import { useSmallScreen } from "../../slides/pages";
import { StepView } from "../../slides/slide";
import { cellValue, type Message, sentences, type Value, type Wording } from "../../words";
import { useSay, useWording } from "../../words/context";
import { targetHint } from "./answers";
import { type QuizControl, type QuizSetting, useQuiz } from "./use-quiz";

export type QuizProps = QuizSetting & {
  /** What goes under the question, such as the steps that led here. */
  note?: ComponentChildren;
  /** An author's own marks. */
  drawing?: BoardProps["drawing"];
  /** Asks for any wing, without naming the step's kind. */
  unnamed?: boolean;
  /** The level of the answer's heading. */
  level?: 2 | 3 | 4;
  /** Shown with the answer, such as a button for the next exercise. */
  children?: ComponentChildren;
};

const KEYS: KeyRow[] = [
  [keyWords.arrows, keyWords.move],
  [keyWords.space, keyWords.select],
  ["1–9", keyWords.mark],
  ["C", words.check],
  ["H", playWords.hint],
  [keyWords.escape, words.clear],
];

function question({ step, unnamed }: QuizProps, found?: Step): [Message, Message] {
  const technique = oneOf((found ?? step).technique);
  if (found) return [(found.eliminations.length ? words.removes : words.places)({ technique }), words.pressDigit];
  if (unnamed) return [words.findAny, words.selectCells];
  return [words.find({ technique }), isWWing(step.technique) ? words.selectPair : words.selectCells];
}

function replyOf(
  { position, step }: QuizSetting,
  { found, refusal, hintsShown }: QuizControl,
  wording: Wording,
): Value {
  if (refusal?.rejection) return describeRejection(position, refusal.rejection, wording);
  if (refusal?.text) return refusal.text;
  if (!hintsShown) return "";
  if (found) return targetHint(position, found);
  const digits = step.digits.map((digit) => symbolOf(position, digit));
  if (hintsShown === 1) return words.madeOf({ count: digits.length, digits });
  return hintsShown === 2 ? whereHint(position, step, wording) : words.select({ cells: step.cells.map(cellValue) });
}

function overlay(step: Step, { found, refusal, hintsShown, marks }: QuizControl): Partial<BoardProps> {
  // The candidates' roles would give the answer away, so they wait for the hint.
  const outline = (of: Step) => ({ ...of, links: [], marks: of.marks.filter(({ digits }) => !digits.length) });
  if (found) return { step: refusal?.step ?? (hintsShown ? found : outline(found)), stage: "pattern", picked: marks };
  if (refusal?.rejection) return { rejection: refusal.rejection };
  return hintsShown > 1 ? { step: outline(step), stage: hintsShown > 2 ? "pattern" : "where" } : {};
}

function Question({ quiz, note, ...setting }: QuizProps & { quiz: QuizControl }) {
  const { position, step } = setting;
  const say = useSay();
  const { found, refusal, selection } = quiz;
  const aids = useAids(position, selection.cells);
  const [title, instruction] = question(setting, found);
  const reply = replyOf(setting, quiz, useWording());
  const marked = quiz.marks.map(({ cell, digit }) =>
    words.digitIn({ digit: symbolOf(position, digit), cell: cellValue(cell) }),
  );
  const keys: KeyActions = { c: quiz.check, h: quiz.hint, escape: quiz.clear };

  function onKey(event: KeyboardEvent) {
    const letter = (position.sketch?.symbols?.indexOf(nameOfKey(event)) ?? -1) + 1;
    const digit = found && (letter || digitOfKey(event)?.digit);
    handleKey(event, digit ? () => quiz.mark(digit) : keys[nameOfKey(event)]);
  }

  return (
    <Layout
      class="sw-play"
      onKey={onKey}
      board={
        <Board
          position={position}
          drawing={setting.drawing}
          {...selection.board}
          {...aids.board}
          {...overlay(step, quiz)}
        />
      }
    >
      <strong class="sw-question">{say(title)}</strong>
      <Buttons kind="sw-tools" label={words.answer}>
        <Button kind="primary" onPress={quiz.check}>
          {say(words.check)}
        </Button>
        <Button onPress={quiz.clear}>{say(words.clear)}</Button>
        <Button once onPress={quiz.hint}>
          {say(playWords.hint)}
        </Button>
        <Button class="sw-wide" onPress={quiz.reveal}>
          {say(words.showMe)}
        </Button>
      </Buttons>
      <Announcer
        text={
          reply || (marked.length ? words.marked({ candidates: marked }) : found ? sentences(title, instruction) : "")
        }
      />
      {found && <Keypad position={position} writes="centre" onDigit={quiz.mark} />}
      {reply ? (
        <p
          key={say(reply)}
          ref={bringIntoView}
          class={`sw-card sw-reply${refusal && !refusal.partlyRight ? " sw-bad" : ""}`}
        >
          {say(reply)}
        </p>
      ) : (
        <p class="sw-note sw-instruction">{say(instruction)}</p>
      )}
      {note}
      {isAnyWing(step) && (
        <details class="sw-more">
          <summary>{say(playWords.aids)}</summary>
          <Aids aids={aids} position={position} />
        </details>
      )}
      <KeyList rows={KEYS} />
    </Layout>
  );
}

/** It takes the focus from the question's buttons, which are gone, and so is read out. */
function Outcome({ revealed, children }: { revealed: boolean; children: ComponentChildren }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <div ref={card} class={`sw-card sw-card-bar sw-outcome${revealed ? "" : " sw-good"}`} tabIndex={-1}>
      <strong>{useSay()(revealed ? words.revealed : words.right)}</strong>
      {children}
    </div>
  );
}

/** Find the wing, then what it removes. Give it a new `key` for each exercise. */
export function Quiz(props: QuizProps) {
  const quiz = useQuiz(props);
  const paged = useSmallScreen();
  if (!quiz.result) return <Question {...props} quiz={quiz} />;
  const { position, level, drawing, children } = props;
  const { step, revealed } = quiz.result;
  const lead = <Outcome revealed={revealed}>{children}</Outcome>;
  return <StepView {...{ position, step, level, lead, paged }} overlays={{ drawing }} />;
}

// A step's explanation as it is laid out. It takes its sentences ready made, so the viewer needn't carry their writers.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../engine/position";
import type { Step } from "../../engine/step";
import { type Explanation, explain } from "../../explain";
import * as words from "../../generated/words/board";
import { say, sayWith } from "../../words";
import { useSay, useWording } from "../../words/context";
import { sceneOf } from "../scene/overlays";
import type { Scene } from "../scene/scene";
import { Key } from "./key";

const LONGEST_IN_BOLD = 130;

/** The case that plays out, which the board must be given too. Without `onProofCase` there is no button. */
export type ProofControl = { proofCase?: number | null; onProofCase?: (index: number | null) => void };

type StepProps = ProofControl & {
  position: Position;
  step: Step;
  /** The level of the title's heading. */
  level?: 2 | 3 | 4;
};

/** Scrolls the panel that holds the cases. The page moves only to bring one out from under a board that stays in view. */
function reveal(item: Element | undefined): void {
  const panel = item?.closest(".sw-side");
  if (!item || !panel) return;
  // A walkthrough's buttons stay at the panel's top.
  const covered = panel.querySelector(".sw-turns")?.clientHeight ?? 0;
  panel.scrollTop += item.getBoundingClientRect().top - panel.getBoundingClientRect().top - covered - 12;
  const [own, board] = [item, panel.previousElementSibling].map((part) => part?.getBoundingClientRect());
  if (own && board && own.left < board.right && item.closest(".sw-flow"))
    item.ownerDocument.defaultView?.scrollBy(0, Math.min(own.top - board.bottom, 0));
}

/** A proof's cases or a forcing net's lines, each counted from 0, with the one that plays out. */
export function casesOf({ cases, lines }: Explanation, { proofCase, onProofCase }: ProofControl) {
  // To the board a net's lines count from 1, since its case 0 is the whole of it.
  const first = lines ? 1 : 0;
  return {
    cases: lines ?? cases,
    areLines: Boolean(lines),
    playing: typeof proofCase === "number" ? proofCase - first : null,
    play: onProofCase && ((index: number | null) => onProofCase(index === null ? null : index + first)),
  };
}

type CasesProps = ReturnType<typeof casesOf>;

function Cases({ cases, areLines, playing, play }: CasesProps) {
  const Case = play ? "button" : "div";
  const pressable = (index: number) =>
    play && {
      type: "button" as const,
      "aria-pressed": index === playing,
      onClick: () => play(index === playing ? null : index),
    };
  return (
    <ol class="sw-cases">
      {cases.map((text, index) => (
        <li key={index}>
          <Case class="sw-case" {...pressable(index)}>
            {areLines && <b>{index + 1}. </b>}
            {text}
          </Case>
        </li>
      ))}
    </ol>
  );
}

/** One button goes all the way round, so that the focus never has to move. */
function Stepper({ cases, areLines, playing, play }: CasesProps) {
  const next = (playing ?? -1) + 1;
  const count = cases.length;
  const wording = useWording();
  const text = cases[next - 1];
  const [start, goOn, heard] = areLines
    ? [words.playLines, words.nextLine, words.lineHeard]
    : [words.playCases({ count }), words.nextCase, words.caseHeard];
  const unseen = (text: ComponentChildren) => <span class="sw-unseen">{text}</span>;
  const stepper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const button = stepper.current?.querySelector(":focus");
    reveal(button?.closest(".sw-step")?.querySelectorAll(".sw-case")[next - 1]);
  }, [next]);
  if (!play) return <div class="sw-stepper" />;
  return (
    <div ref={stepper} class="sw-stepper">
      <button type="button" onClick={() => play(next < count ? next : null)}>
        {say(next === 0 ? start : next < count ? goOn : words.wholePattern, wording)}
      </button>
      <span aria-live="polite">{text && sayWith(heard({ number: next, count, text }), wording, { unseen })}</span>
    </div>
  );
}

/** `scene` is the step's, whose shapes the key names. */
export function WordedStep(props: Omit<StepProps, "position"> & { explanation: Explanation; scene: Scene }) {
  const { scene, step, level = 3, onProofCase } = props;
  const { title, summary, cases, conclusion, sets, eureka } = props.explanation;
  const say = useSay();
  const proof = casesOf(props.explanation, props);
  // What is drawn into a post stays out of its outline and its table of contents.
  const Heading = onProofCase ? (`h${level}` as const) : "strong";
  return (
    <div class="sw-step">
      <Heading class="sw-step-title">{title}</Heading>
      <p>{summary}</p>
      {cases.length > 0 && <Cases {...proof} />}
      <div class="sw-step-end">
        <p class={conclusion.length < LONGEST_IN_BOLD ? "sw-conclusion" : undefined}>{conclusion}</p>
        {cases.length > 0 && <Stepper {...proof} />}
      </div>
      <Key scene={scene} step={step} />
      {eureka && (
        <details class="sw-eureka">
          <summary>{say(sets ? words.otherReadings : words.eureka)}</summary>
          {sets && <p>{sets}</p>}
          <code>{eureka}</code>
        </details>
      )}
    </div>
  );
}

/** A step in words, with a proof whose cases can be played out on a board one by one. */
export function StepExplanation(props: StepProps) {
  const { position, step, proofCase } = props;
  const explanation = explain(position, step, useWording());
  return <WordedStep {...props} explanation={explanation} scene={sceneOf(position, { step, proofCase })} />;
}

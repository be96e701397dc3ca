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
import { Key } from "./key";

const LONGEST_IN_BOLD = 130;

type ProofProps = {
  /** The case that plays out on the board. Pass it to the board too. */
  proofCase?: number | null;
  /** Without it there is no button, as on a page with no script. */
  onProofCase?: (index: number | null) => void;
};

export type StepProps = ProofProps & {
  position: Position;
  step: Step;
  /** The level of the title's heading. */
  level?: 2 | 3 | 4;
  /** Actions, which follow the conclusion. */
  children?: ComponentChildren;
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

/** A proof's cases, or a forcing net's lines, which are numbered. */
type CasesProps = ProofProps & { cases: string[]; areLines: boolean };

function Cases({ cases, areLines, proofCase, onProofCase }: CasesProps) {
  const numberOf = (index: number) => areLines && <b>{index + 1}. </b>;
  return (
    <ol class="sw-cases">
      {cases.map((text, index) => (
        <li key={index}>
          {onProofCase ? (
            <button
              type="button"
              class="sw-case"
              aria-pressed={index === proofCase}
              onClick={() => onProofCase(index === proofCase ? null : index)}
            >
              {numberOf(index)}
              {text}
            </button>
          ) : (
            <div class="sw-case">
              {numberOf(index)}
              {text}
            </div>
          )}
        </li>
      ))}
    </ol>
  );
}

/** One button goes all the way round, so that the focus never has to move. */
function Stepper({ cases, areLines, proofCase, onProofCase }: CasesProps) {
  const next = (proofCase ?? -1) + 1;
  const count = cases.length;
  const wording = useWording();
  const playing = cases[next - 1];
  const [start, goOn, heard] = areLines
    ? [words.playLines, words.nextLine, words.lineHeard]
    : [words.playCases({ count }), words.nextCase, words.caseHeard];
  const unseen = (text: ComponentChildren) => <span class="sw-unseen">{text}</span>;
  const stepper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const button = stepper.current?.querySelector(":focus");
    reveal(button?.closest(".sw-step")?.querySelectorAll(".sw-case")[next - 1]);
  }, [next]);
  if (!onProofCase) return <div class="sw-stepper" />;
  return (
    <div ref={stepper} class="sw-stepper">
      <button type="button" onClick={() => onProofCase(next < count ? next : null)}>
        {say(next === 0 ? start : next < count ? goOn : words.wholePattern, wording)}
      </button>
      <span aria-live="polite">
        {playing && sayWith(heard({ number: next, count, text: playing }), wording, { unseen })}
      </span>
    </div>
  );
}

export function WordedStep(props: StepProps & { explanation: Explanation }) {
  const { position, step, level = 3, proofCase, onProofCase, children } = props;
  const { title, summary, cases, lines, conclusion, sets, eureka } = props.explanation;
  const say = useSay();
  // A net's lines count from 1, since its case 0 is the whole of it.
  const first = lines ? 1 : 0;
  const proof: CasesProps = {
    cases: lines ?? cases,
    areLines: Boolean(lines),
    proofCase: typeof proofCase === "number" ? proofCase - first : null,
    onProofCase: onProofCase && ((index) => onProofCase(index === null ? null : index + first)),
  };
  // What is drawn into a post stays out of its outline and its table of contents.
  const Heading = onProofCase ? (`h${level}` as const) : "strong";
  return (
    <div class="sw-step">
      <Heading class="sw-step-title">{title}</Heading>
      <p>{summary}</p>
      {cases.length > 0 && <Cases {...proof} />}
      <div class="sw-step-end">
        <p class={conclusion.length < LONGEST_IN_BOLD ? "sw-conclusion" : undefined}>{conclusion}</p>
        {children}
        {cases.length > 0 && <Stepper {...proof} />}
      </div>
      <Key scene={sceneOf(position, { step, proofCase })} step={step} />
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
  const wording = useWording();
  return <WordedStep {...props} explanation={explain(props.position, props.step, wording)} />;
}

// What the player shows: boards with their words, as plain data that can be written into a page.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Overlays } from "../board/scene/overlays";
import { sceneOf } from "../board/scene/overlays";
import { BoardFigure } from "../board/svg/figure";
import { Key } from "../board/text/key";
import { altText } from "../board/text/labels";
import { type ProofControl, WordedStep } from "../board/text/worded-step";
import type { Position } from "../engine/position";
import type { Step } from "../engine/step";
import type { Explanation } from "../explain";
import { explain } from "../explain";
import * as words from "../generated/words/player";
import { say, type Wording } from "../words";
import { useWording } from "../words/context";
import { PagedStep } from "./pages";

export type Remark = { tone: "note" | "plain" | "good" | "bad"; text: string };

export type Slide = {
  position: Position;
  overlays: Overlays;
  alt: string;
  /** Of the step in `overlays`. */
  explanation?: Explanation | null;
  caption?: string;
  /** What a reader should know before looking at the board. */
  remarks?: Remark[];
  /** Lines under a summary, folded away unless it is `open`. */
  fold?: { summary: string; lines: string[]; open?: boolean };
  /** The author's own paragraphs. */
  prose?: string[];
};

type SlideProps = {
  slide: Slide;
  /** It has no buttons, since no script will answer them. */
  still?: boolean;
  /** Its panel is too small for a whole proof, which is then turned through in parts. */
  paged?: boolean;
  /** The level of the heading. */
  level?: 2 | 3 | 4;
  /** What goes above the explanation. */
  lead?: ComponentChildren;
  children?: ComponentChildren;
};

const TONES: Record<Remark["tone"], string> = {
  note: "sw-note",
  plain: "sw-card",
  good: "sw-card sw-good",
  bad: "sw-card sw-bad",
};

/** All that a slide says before its explanation. */
export function Preamble({ slide: { caption, remarks, fold, prose } }: { slide: Slide }) {
  return (
    <>
      {caption && <strong class="sw-prose">{caption}</strong>}
      {remarks?.map(({ tone, text }) => (
        <p key={text} class={TONES[tone]}>
          {text}
        </p>
      ))}
      {fold && (
        <details key={fold.summary} class="sw-fold" open={fold.open}>
          <summary>{fold.summary}</summary>
          <ol>
            {fold.lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ol>
        </details>
      )}
      {prose?.map((paragraph, index) => (
        <p key={index} class="sw-prose">
          {paragraph}
        </p>
      ))}
    </>
  );
}

/** A board, beside its words and its steppable proof. */
export function SlideView({ slide, still, paged, level, lead, children }: SlideProps) {
  const { position, overlays, alt, explanation } = slide;
  const { step } = overlays;
  const { proofCase, onProofCase } = useProofCase(step);
  const wording = useWording();
  const scene = sceneOf(position, { ...overlays, proofCase });
  const told = step && explanation && { step, explanation, proofCase, onProofCase: still ? undefined : onProofCase };
  // The panel may scroll and have no button, so it is a tab stop itself.
  const panel = !still && ({ role: "group", "aria-label": say(words.explanation, wording), tabIndex: 0 } as const);
  return (
    <div class={paged ? "sw-layout sw-play" : "sw-layout"}>
      <div class="sw-main">
        <BoardFigure coordinates scene={scene} label={alt} notation={wording.notation} playing={proofCase} />
      </div>
      <div class="sw-side" {...panel}>
        {lead}
        <Preamble slide={slide} />
        {told && !paged && <WordedStep {...told} {...{ scene, level }} />}
        {told && paged && <PagedStep key={alt} {...told} />}
        {(told ? paged : Boolean(overlays.drawing?.links.length)) && <Key scene={scene} step={step} />}
        {children}
      </div>
    </div>
  );
}

/** The case of a step's proof that plays out on the board. Another step starts with none. */
export function useProofCase(step: Step | null | undefined): Required<ProofControl> {
  const [chosen, choose] = useState<{ step: typeof step; index: number | null }>();
  return {
    proofCase: chosen && chosen.step === step ? chosen.index : null,
    onProofCase: (index) => choose({ step, index }),
  };
}

export function slideOf(position: Position, overlays: Overlays, wording: Wording): Slide {
  const { step, drawing } = overlays;
  const explanation = step && explain(position, step, wording);
  return { position, overlays, alt: say(altText(position, explanation, drawing), wording), explanation };
}

type Props = Omit<SlideProps, "slide"> & {
  position: Position;
  step?: Step | null;
  /** What else the board shows. */
  overlays?: Overlays;
};

/** A step as a slide, worded on the spot. */
export function StepView({ position, step, overlays, ...rest }: Props) {
  return <SlideView {...rest} slide={slideOf(position, { ...overlays, step }, useWording())} />;
}

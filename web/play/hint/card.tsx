import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sceneOf } from "../../board/scene/overlays";
import { Key } from "../../board/text/key";
import { StepExplanation } from "../../board/text/worded-step";
import type { Advice } from "../../coach/advice";
import { STAGES } from "../../coach/stages";
import { Button } from "../../controls/buttons";
import { bringIntoView } from "../../controls/layout";
import type { Step } from "../../engine/step";
import { explain, nameOf } from "../../explain";
import { type Action, type Game, marksOf, movesSinceConfirming } from "../../game";
import * as rulesWords from "../../generated/words/board-rules";
import * as playWords from "../../generated/words/play";
import * as words from "../../generated/words/play-hint";
import * as turnWords from "../../generated/words/player";
import { usePages, useProofPages, useSmallScreen } from "../../slides/pages";
import type { Message } from "../../words";
import { useSay, useWording } from "../../words/context";
import type { PlayProps } from "../props";
import type { HintControl } from "./use-hint";
import { hintText, hintTitle, showsAllCandidates } from "./view";

type Props = Pick<PlayProps, "lessonLink" | "embedded"> & {
  control: HintControl;
  game: Game;
  act: (action: Action) => void;
};
type ProofProps = Props & { advice: Advice; step: Step };

function Bar({ control, children }: { control: HintControl; children: ComponentChildren }) {
  const say = useSay();
  return (
    <div class="sw-card-bar">
      {children}
      <Button kind="quiet" once onPress={control.close}>
        {say(control.advice || control.error ? words.close : words.cancel)}
      </Button>
    </div>
  );
}

/** A link to the technique's lesson. `children` are its text, and stay as they are where there is no lesson. */
function Lesson({ control: { hint }, lessonLink, children }: Props & { children?: string }) {
  const say = useSay();
  const href = hint?.step && lessonLink?.(hint.step.technique);
  if (!href || !hint?.step) return <>{children}</>;
  return (
    <a class="sw-lesson" href={href} aria-label={say(words.lessonOn({ name: nameOf(hint.step.technique) }))}>
      {children ?? say(words.lesson)}
    </a>
  );
}

function Remedies({ control: { advice, hint, question, isFresh, ask }, game, act }: Props) {
  const say = useSay();
  if (!advice || !hint) return null;
  const { check, movesBack, wrong = [] } = advice;
  function remedy(label: Message, action: Action) {
    function press() {
      act(action);
      // That mends no mistake of the player's, who still wants what they asked for.
      if (action.type === "mark-kind") ask({ question });
    }
    return (
      <Button once onPress={isFresh && press}>
        {say(label)}
      </Button>
    );
  }
  const sinceYes = movesSinceConfirming(game);
  const mayBePartial = game.noteStyle === "own" && wrong.some(({ kind }) => kind === "missing-candidate");
  return (
    <div class="sw-remedies">
      {check.status === "no-solution" && remedy(playWords.editGivens, { type: "unlock" })}
      {mayBePartial && remedy(words.partial, { type: "mark-kind", kind: "corner" })}
      {check.status !== "no-solution" &&
        movesBack !== undefined &&
        remedy(words.goBack, { type: "undo", count: movesBack })}
      {!hint.more && wrong.length > 0 && remedy(words.mend, { type: "mend", mistakes: wrong })}
      {sinceYes > 0 && remedy(rulesWords.retract, { type: "undo", count: sinceYes })}
    </div>
  );
}

/** Says that the board has other candidates for now than those that the player wrote. */
function UnwrittenNote({ control, game }: Props) {
  const say = useSay();
  const { centre, corner } = marksOf(game);
  const isUnwritten = (mask: number, cell: number) => mask !== (centre[cell] || corner[cell]);
  const shows = game.noteStyle === "own" && showsAllCandidates(control);
  return shows && control.advice?.position.candidates.some(isUnwritten) ? (
    <p class="sw-note">{say(words.showsNotes)}</p>
  ) : null;
}

/** The stages before the proof, mistakes, and verdicts that have no proof. */
function Stage(props: Props) {
  const { control } = props;
  const { hint, advice, error } = control;
  const say = useSay();
  const text = say(hintText(control, useWording()));
  const pages = usePages(text);
  const isSmall = useSmallScreen();
  return (
    <>
      <Bar control={control}>
        <strong>{say(hintTitle(control))}</strong>
        {(pages.next || hint?.more) && (
          <Button kind="primary" onPress={pages.next || control.more}>
            {pages.next ? say(turnWords.readOn) : hint?.more}
          </Button>
        )}
      </Bar>
      <div class={isSmall ? "sw-page" : undefined} {...pages.box}>
        <p>
          {text} <Lesson {...props} />
        </p>
      </div>
      <UnwrittenNote {...props} />
      {!advice && !error && <progress aria-label={say(words.lookingLabel)} />}
      {hint?.kind === "mistake" && <Remedies {...props} />}
    </>
  );
}

function Apply({ control: { apply }, act, isNext = true }: Props & { isNext?: boolean }) {
  return (
    <Button once kind={isNext ? "primary" : undefined} onPress={apply && (() => act(apply))}>
      {useSay()(words.apply)}
    </Button>
  );
}

function WholeProof(props: ProofProps) {
  const { control, advice, step } = props;
  const { proofCase, onProofCase } = control;
  const say = useSay();
  const earlier = control.hint?.earlier;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bringIntoView(box.current?.querySelector(".sw-case[aria-pressed=true]")), [proofCase]);
  return (
    <>
      <Bar control={control}>
        <strong>{say(hintTitle(control))}</strong>
        <Lesson {...props} />
        <Apply {...props} />
      </Bar>
      {earlier && <p>{earlier}</p>}
      <div ref={box}>
        <StepExplanation position={advice.position} level={2} {...{ step, proofCase, onProofCase }} />
      </div>
      <UnwrittenNote {...props} />
    </>
  );
}

function PagedProof(props: ProofProps) {
  const { control, advice, step } = props;
  const say = useSay();
  const lead = (
    <>
      {control.question && <b class="sw-verdict">{say(words.heading({ title: hintTitle(control) }))}</b>}{" "}
      {control.hint?.earlier}
    </>
  );
  const { text, buttons, isRead } = useProofPages(explain(advice.position, step, useWording()), control, {
    lead,
    titled: (title) => <Lesson {...props}>{title}</Lesson>,
  });
  return (
    <>
      <Bar control={control}>
        {buttons || <strong>{!control.question && say(hintTitle(control))}</strong>}
        <Apply {...props} isNext={isRead} />
      </Bar>
      {text}
      <Key scene={sceneOf(advice.position, { step, proofCase: control.proofCase })} step={step} />
    </>
  );
}

export function HintCard(props: Props) {
  const { advice, hint, error, isFresh, question } = props.control;
  // An embedded game has a panel no taller than its board, on any screen.
  const Proof = useSmallScreen() || props.embedded ? PagedProof : WholeProof;
  const card = useRef<HTMLDivElement>(null);
  const hadFocus = card.current?.querySelector(":focus");
  // The button that asked may be far down the panel.
  useLayoutEffect(() => {
    if (question) bringIntoView(card.current?.closest(".sw-layout")?.firstElementChild);
  }, [question]);
  useLayoutEffect(() => {
    bringIntoView(card.current?.querySelector(".sw-remedies > *"));
    bringIntoView(card.current?.firstElementChild);
    if (hadFocus?.isConnected === false) {
      card.current?.querySelector<HTMLElement>(".sw-primary")?.focus({ preventScroll: true });
    }
  }, [advice, hint?.stage]);

  return (
    <div
      ref={card}
      aria-busy={!isFresh && !error}
      class={`sw-card sw-hint${hint?.kind === "mistake" || error ? " sw-bad" : ""}`}
    >
      {advice?.step && hint?.stage === STAGES.why ? (
        <Proof {...props} advice={advice} step={advice.step} />
      ) : (
        <Stage {...props} />
      )}
    </div>
  );
}

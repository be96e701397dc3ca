import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProofControl } from "../../../board/text/worded-step";
import { StepExplanation } from "../../../board/text/worded-step";
import type { ShownStep } from "../../../coach/path";
import { Button } from "../../../controls/buttons";
import { explain } from "../../../explain";
import * as words from "../../../generated/words/page-wings";
import { type Message, sentences } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { Rich } from "../../ui/rich";

type Props = ProofControl & {
  shown: ShownStep;
  /** Buttons, which stand above the explanation so that they stay put from step to step. */
  children: ComponentChildren;
};

/** Gives the element its own height as `--height`, which CSS has no way to ask for. */
function useOwnHeight() {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLElement;
    const observer = new ResizeObserver(() => element.style.setProperty("--height", `${element.offsetHeight}px`));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return ref;
}

export function StepCard({ shown: { position, step }, proofCase, onProofCase, children }: Props) {
  const say = useSay();
  const { summary, conclusion } = explain(position, step, useWording());
  return (
    <section ref={useOwnHeight()} class="card step-card" aria-label={say(words.explanation)}>
      <div class="row step-actions">{children}</div>
      <StepExplanation {...{ position, step, proofCase, onProofCase }} level={2} />
      <p class="sw-unseen" role="status">
        {say(sentences(summary, conclusion))}
      </p>
    </section>
  );
}

type PreviousAndNextProps = { place: Message; onTurn: ((by: 1 | -1) => void) | false };

/** Goes round a list of steps. Without `onTurn` there is only the one. */
export function PreviousAndNext({ place, onTurn }: PreviousAndNextProps) {
  const say = useSay();
  const turn = (label: Message, by: 1 | -1) =>
    onTurn && (
      <Button kind="quiet" onPress={() => onTurn(by)}>
        {say(label)}
      </Button>
    );
  return (
    <div class={onTurn ? "turner" : undefined}>
      {turn(words.previous, -1)}
      <span class="muted">
        <Rich message={place} />
      </span>
      {turn(words.next, 1)}
    </div>
  );
}

// Text in pages, so that a small screen shows the board, the sentence being read and the next button together.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { casesOf, type ProofControl } from "../board/text/worded-step";
import { Button } from "../controls/buttons";
import type { Explanation } from "../explain";
import * as words from "../generated/words/player";
import { useSay } from "../words/context";

/** As in play.css. */
const SMALL_SCREEN = "screen and (max-width: 54em), screen and (max-height: 32em)";

export function useSmallScreen(): boolean {
  const [isSmall, setSmall] = useState(false);
  useLayoutEffect(() => {
    const query = matchMedia(SMALL_SCREEN);
    const read = () => setSmall(query.matches);
    read();
    query.addEventListener("change", read);
    return () => query.removeEventListener("change", read);
  }, []);
  return isSmall;
}

/**
 * Turns through parts of a text, of which the box shows the one at `index`. A part that is too long for the box takes
 * several turns. `topic` changes when the text does.
 */
export function usePages(topic: unknown, index = 0, count = 1, onIndex?: (index: number) => void) {
  const ref = useRef<HTMLDivElement>(null);
  const [{ above, below }, setHidden] = useState({ above: false, below: false });

  function measure() {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = ref.current ?? {};
    const now = { above: scrollTop > 2, below: scrollHeight - scrollTop - clientHeight > 2 };
    if (now.above !== above || now.below !== below) setHidden(now);
  }
  useLayoutEffect(() => ref.current?.scrollTo(0, 0), [topic, index]);
  useLayoutEffect(measure);

  const scroll = (way: number) => () => {
    ref.current?.scrollBy(0, way * ref.current.clientHeight);
    measure();
  };
  return {
    box: { ref, onScroll: measure, tabIndex: above || below ? 0 : undefined },
    back: above ? scroll(-1) : index > 0 && (() => onIndex?.(index - 1)),
    next: below ? scroll(1) : index < count - 1 && (() => onIndex?.(index + 1)),
  };
}

/** What goes before a proof, and what is made of its title. */
type Framing = { lead?: ComponentChildren; titled?: (title: string) => ComponentChildren };

/** A proof in parts: what the pattern is, each case as it plays out on the board, and what follows. */
export function useProofPages(explanation: Explanation, control: ProofControl, { lead, titled }: Framing = {}) {
  const { title, summary, conclusion } = explanation;
  const { cases, areLines, playing, play } = casesOf(explanation, control);
  const say = useSay();
  const [concluded, setConcluded] = useState<string | null>(null);
  const count = cases.length ? cases.length + 2 : 1;
  const index = playing !== null ? playing + 1 : concluded === summary ? count - 1 : 0;
  const pages = usePages(summary, index, count, (next) => {
    setConcluded(next ? summary : null);
    play?.(next > 0 && next <= cases.length ? next - 1 : null);
  });
  const text = (
    <div class="sw-page" {...pages.box} aria-live="polite">
      {index === 0 && (
        <p>
          {lead} <strong class="sw-step-title">{titled?.(title) ?? title}</strong>
          {summary.startsWith(title) ? summary.slice(title.length) : ` · ${summary}`}
        </p>
      )}
      {playing !== null && <p>{(areLines ? `${index}. ` : "") + cases[playing]}</p>}
      {index === count - 1 && <p class="sw-conclusion">{conclusion}</p>}
    </div>
  );
  const buttons = (pages.back || pages.next) && (
    <>
      <Button class="sw-run sw-back" label={say(words.readBack)} onPress={pages.back}>
        ‹
      </Button>
      <Button class="sw-run" kind={pages.next ? "primary" : undefined} onPress={pages.next}>
        {say(words.readOn)}
      </Button>
      <span class="sw-place">{count > 1 && `${index + 1}/${count}`}</span>
    </>
  );
  return { text, buttons, isRead: !pages.next };
}

export function PagedStep({ explanation, ...proof }: ProofControl & { explanation: Explanation }) {
  const { text, buttons } = useProofPages(explanation, proof);
  return (
    <div class="sw-paged">
      {buttons && <div class="sw-card-bar">{buttons}</div>}
      {text}
    </div>
  );
}

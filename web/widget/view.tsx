// What an element draws, from its state.

import { loadBoardParts } from "../board/svg/figure";
import * as words from "../generated/words/widget";
import { withOwnNotes } from "../post/attributes";
import { type Slide, SlideView } from "../slides/slide";
import { Turns } from "../slides/turns";
import { capitalized, say, wordsOf } from "../words";
import { useSay, WordingContext } from "../words/context";
import type { ElementState } from "./state";

/** The host's outline is unknown, and after its h1 this level never skips one. */
export const HEADING_LEVEL = 2;

export const loadDrawingOf = (slides: Slide[]): Promise<unknown> =>
  Promise.all(slides.map(withOwnNotes).map(({ position, overlays }) => loadBoardParts(position, overlays)));

function Failure({ error }: { error: unknown }) {
  const say = useSay();
  return (
    <div class="sw-message">
      <div class="sw-card sw-bad" role="alert">
        <strong>{say(words.failed)}</strong>
        <p>{say(words.cause({ cause: capitalized(wordsOf(error)) }))}</p>
      </div>
    </div>
  );
}

type Props = ElementState & { lang: string; paged: boolean; onTurn(index: number): void };

export function ElementView({ shown, index, failure, lang, paged, onTurn }: Props) {
  if (failure)
    return (
      <WordingContext.Provider value={failure.wording ?? {}}>
        <Failure error={failure.error} />
      </WordingContext.Provider>
    );
  // No other language has loaded yet, so only English readers get words.
  if (!shown) return <div class="sw-message">{/^(en\b|$)/i.test(lang) ? say(words.loading) : "…"}</div>;
  const { boards, slides, wording, lead, printed, activity } = shown;
  const slide = slides[index];
  const turns = <Turns {...{ slides, index, onTurn }} />;
  // A new key starts from nothing, which clears the selection, the hint and the quiz's progress.
  return (
    <WordingContext.Provider key={boards} value={wording}>
      {printed}
      {activity ??
        (slide && <SlideView slide={withOwnNotes(slide)} paged={paged} level={HEADING_LEVEL} lead={[turns, lead]} />)}
    </WordingContext.Provider>
  );
}

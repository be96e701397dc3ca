// What is inside an element before any script runs: the player's own markup, with no buttons.

import { format } from "../formats";
import { STILL_CSS } from "../generated/styles/still";
import * as words from "../generated/words/post";
import { type Drawn, withOwnNotes } from "../post/attributes";
import type { PostSettings } from "../post/settings";
import { SlideView } from "../slides/slide";
import { Turns } from "../slides/turns";
import { say, type Wording } from "../words";
import { WordingContext } from "../words/context";

/** `carried` is the part of the wording that a player needs later. */
type Props = Pick<Drawn, "slides"> & {
  wording: Wording;
  carried: Wording;
  settings: PostSettings;
  expand: boolean;
  /** The reader is to be asked about the rules, which takes an engine. */
  asks: boolean;
  styles: boolean;
};

export function Still({ slides, wording, carried, settings, expand, asks, styles }: Props) {
  const { mode, theme, candidates } = settings;
  const isReplayed = mode === "diagram" || mode === "walkthrough";
  const drawn: Drawn = { slides, voice: carried };
  const views = slides.map((slide, index) => (
    <SlideView key={index} still slide={withOwnNotes(slide)} lead={<Turns slides={slides} index={index} />}>
      {/* Some feed readers drop a picture, and all of them drop the styles that hide this. */}
      <details class="sw-for-feeds">
        <summary>{say(words.textGrid, wording)}</summary>
        <pre>{format(slide.position, slide.position.sketch ? "sketch" : candidates ? "grid" : "line")}</pre>
      </details>
    </SlideView>
  ));
  return (
    <div
      class="sw-still"
      lang={wording.locale?.lang ?? "en"}
      data-slides={isReplayed && !asks ? JSON.stringify(drawn) : undefined}
    >
      {styles && <style dangerouslySetInnerHTML={{ __html: STILL_CSS }} />}
      <div class="sw-frame">
        {(!isReplayed || expand) && <div class="sw-spacer" />}
        <div class="sw-content sw-theme sw-flow" data-theme={theme}>
          <WordingContext.Provider value={wording}>
            {views.length > 1 ? (
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must be able to
              <div class="sw-steps" tabIndex={0}>
                {views}
              </div>
            ) : (
              views
            )}
          </WordingContext.Provider>
        </div>
      </div>
    </div>
  );
}

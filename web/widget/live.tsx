// The part with an engine: it reads the settings, finds the boards that they ask for, and words them.

import { useLayoutEffect, useState } from "preact/hooks";
import { RulesNote } from "../board/text/rules-note";
import { inTurn } from "../coach/jobs";
import { LIVE_CSS } from "../generated/styles/viewer";
import { loadModuleOf, withParts } from "../parts";
import { POSITION_SETTINGS, type SettingSource } from "../post/attributes";
import { prepare } from "../post/prepare";
import { type PostSettings, readPostSettings, readPuzzle } from "../post/settings";
import { slidesOf } from "../post/slides";
import { unreadNames } from "../rules";
import { useProofPages } from "../slides/pages";
import { type Slide, SlideView } from "../slides/slide";
import { Turns } from "../slides/turns";
import type { Locale } from "../words";
import { loadLocale } from "../words/languages";
import { isNarrow, SHADOW_STYLES } from "./frame";
import { langOf, sourceOf } from "./host";
import { runnerOver } from "./runner";
import type { Boards, Display, ElementLink, ElementState } from "./state";
import { loadDrawingOf } from "./view";

/** Which of the cores to start on. The first has just what a plain wing needs. */
const [WINGS_CORE, HINTS_CORE] = [0, 1];

/**
 * Every step of a walkthrough, which takes the player's place on paper. It is drawn at the first print, and then stays,
 * since a phone's browser lays the paper out long after it has asked.
 */
function PrintedSteps({ slides }: { slides: Slide[] }) {
  const [isWanted, setWanted] = useState(false);
  useLayoutEffect(() => {
    const want = () => setWanted(true);
    addEventListener("beforeprint", want);
    return () => removeEventListener("beforeprint", want);
  }, []);
  if (!isWanted) return null;
  return (
    <div class="sw-printed-steps">
      {slides.map((slide, index) => (
        <SlideView key={index} still slide={slide} lead={<Turns slides={slides} index={index} />} />
      ))}
    </div>
  );
}

/** All that the boards rest on. A game's hints follow `techniques` as it goes. */
function originOf(source: SettingSource, { mode, search }: PostSettings): string {
  return JSON.stringify([POSITION_SETTINGS.map(source), source("confirm-rules"), mode !== "play" && search]);
}

async function shownFor(
  link: ElementLink,
  state: ElementState,
  signal: AbortSignal,
  locale?: Locale,
): Promise<Display> {
  const { fed, shown: before } = state;
  const written = sourceOf(link.host);
  const source: SettingSource = (name) => (fed && name === "puzzle" ? "" : written(name));
  const settings = readPostSettings(source);
  const asked = originOf(source, settings);
  const isConfirmed = state.confirmed === asked;
  const origin = asked + isConfirmed;
  const isDiagram = settings.mode === "diagram";
  const activities = isDiagram || settings.mode === "walkthrough" ? undefined : import("./activities");
  activities?.catch(() => {});

  const paging = isNarrow(link.host) ? loadModuleOf(useProofPages) : undefined;
  paging?.catch(() => {});

  let boards = before?.boards;
  if (boards?.origin !== origin || boards.fed !== fed) {
    const puzzle = readPuzzle(source, settings.mode, fed?.position);
    const core = isDiagram ? WINGS_CORE : HINTS_CORE;
    const wanted = { ...settings, confirmRules: settings.confirmRules || isConfirmed };
    boards = { origin, fed, post: await runnerOver(link.cores, core).run(prepare, [puzzle, wanted], { signal }) };
  }
  const { post } = boards as Required<Boards>;
  const wording = { locale, notation: settings.notation };
  const slides = slidesOf(post, settings, wording);
  const { rules } = post.puzzle;
  await Promise.all([
    loadDrawingOf(slides),
    paging,
    rules && loadModuleOf(RulesNote),
    rules && loadModuleOf(unreadNames),
  ]);
  const lead = rules && (
    <RulesNote
      rules={rules}
      onConfirm={() => link.change({ confirmed: asked })}
      onRetract={isConfirmed && (() => link.change({ confirmed: undefined }))}
    />
  );
  const shown = { boards, slides, wording, lead, printed: slides.length > 1 && <PrintedSteps slides={slides} /> };
  return (await activities)?.withActivity(link, shown, settings, runnerOver(link.cores, HINTS_CORE)) ?? shown;
}

/** Hands `present` what to show, or why it can't be shown, while it is still this element's turn. */
export async function goLive(
  link: ElementLink,
  state: ElementState,
  signal: AbortSignal,
  present: (next: Pick<ElementState, "shown" | "failure">) => void,
): Promise<void> {
  SHADOW_STYLES.live = LIVE_CSS;
  const locale = state.locale ?? (await loadLocale(langOf(link.host)));
  await inTurn(async () => {
    if (signal.aborted) return;
    await withParts(() => shownFor(link, state, signal, locale)).then(
      (shown) => present({ shown }),
      (error) => present({ failure: { error, wording: { locale } } }),
    );
  });
}

export const hintOn: typeof import("./hint").findHint = async (...args) => (await import("./hint")).findHint(...args);

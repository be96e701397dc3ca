// `sudoku-wings/html`: the element, already drawn.
import { renderToString } from "preact-render-to-string";
import { isFaulty } from "../coach/advice";
import { finish } from "../coach/jobs";
import { refuse } from "../engine/arguments";
import { isUnchecked } from "../engine/chain";
import type { Engine } from "../engine/engine";
import { describeCheck, techniqueHint } from "../explain";
import * as words from "../generated/words/post";
import { INDEX } from "../generated/words-index";
import type { SettingSource } from "../post/attributes";
import { stampOf } from "../post/attributes";
import { type Post, prepare } from "../post/prepare";
import { type PostSettings, placed, readPostSettings, readPuzzle } from "../post/settings";
import { slidesOf, whyMissing } from "../post/slides";
import { type Attributes, escapeHtml, openingTag } from "../post/writing";
import { describeUnread } from "../rules";
import type { Slide } from "../slides/slide";
import { slideOf } from "../slides/slide";
import { requireWording, say, sentences, type Wording } from "../words";
import { attributesFrom, type HtmlOptions } from "./options";
import { Still } from "./still";

export type { HtmlOptions };

/** A step that isn't there is always the author's slip. A fault that the board can show may be what the post is about. */
function requireFound({ puzzle, check, boards }: Post, settings: PostSettings, strict: boolean): void {
  if (strict && isFaulty(check))
    throw placed(new RangeError(describeCheck(boards[0].position, check, {})), { setting: "puzzle" });
  const advice = puzzle.rules?.unconfirmed
    ? ` ${say(words.notConfirmed)} Set confirm-rules if they have the usual one.`
    : "";
  for (const board of boards) {
    if (board.fault && isUnchecked(board.fault)) continue;
    if (board.request && board.missing && (strict || !(board.rejection || board.fault)))
      throw placed(
        new RangeError(say(whyMissing(board, check, settings, {})) + advice),
        board.request.placeOf(board.fault ? "chain" : "show"),
      );
  }
}

/** With no script a quiz is its question, with the answer folded away, and a game is its board. */
function withoutAnswer(slide: Slide, { mode }: PostSettings, wording: Wording): Slide {
  const { position, overlays, explanation, remarks = [] } = slide;
  const bare = { ...slide, ...slideOf(position, { ...overlays, step: null }, wording) };
  if (mode !== "quiz" || !overlays.step || !explanation) return bare;
  const { summary, cases, conclusion } = explanation;
  return {
    ...bare,
    remarks: [{ tone: "plain", text: techniqueHint(overlays.step, wording) }, ...remarks],
    fold: { summary: say(words.answer, wording), lines: [summary, ...cases, conclusion] },
  };
}

/** The player says a few sentences of its own, and needs only those of a language. */
function playersWording({ notation, locale }: Wording): Wording {
  const own = Object.entries(INDEX).flatMap(([key, [fingerprint]]) =>
    /^(board|board-rules|common|player)\.|^rules\.\w+\.name$/.test(key) ? fingerprint : [],
  );
  const messages = Object.entries(locale?.messages ?? {}).filter(([fingerprint]) => own.includes(fingerprint));
  return { notation, locale: locale && { lang: locale.lang, messages: Object.fromEntries(messages) } };
}

/** The HTML of a <sudoku-wings> with its board and explanation inside. Throws for a setting that it can't show. */
export function toHtml(engine: Engine, options: HtmlOptions): string {
  if (typeof engine?.hint !== "function") refuse("the engine", "what load() resolves to", engine);
  const attributes = attributesFrom(options);
  const { locale, expand = false, strict = false, styles = true } = options;
  const source: SettingSource = (name) => (attributes[name] === "" ? name : (attributes[name] ?? ""));
  const settings = readPostSettings(source);
  if (attributes.steps && settings.mode !== "walkthrough")
    throw placed(new RangeError(`steps need mode walkthrough, not ${settings.mode}`), { setting: "steps" });
  const puzzle = readPuzzle(source, settings.mode);
  requireWording({ locale });
  const tagWith = (more: Attributes) => openingTag({ ...attributes, ...(locale && { lang: locale.lang }), ...more });
  // The reader's day is not that of the build.
  if (puzzle === "daily")
    return `${tagWith({})}\n<noscript>${escapeHtml(say(words.daily, { locale }))}</noscript>\n</sudoku-wings>`;
  const post = finish(prepare(engine, puzzle, settings));
  requireFound(post, settings, strict);

  const wording = { notation: settings.notation, locale };
  const hidesAnswer = settings.mode === "play" || (settings.mode === "quiz" && !isFaulty(post.check));
  const slides = slidesOf(post, settings, wording).map((slide) =>
    hidesAnswer ? withoutAnswer(slide, settings, wording) : slide,
  );
  const { rules } = post.puzzle;
  const doubts = say(sentences(describeUnread(rules), rules?.unconfirmed && words.notConfirmed), wording);
  if (doubts) slides[0]?.remarks?.push({ tone: "note", text: doubts });
  const still = renderToString(
    <Still
      {...{ slides, wording, settings, expand, styles }}
      asks={Boolean(rules?.unconfirmed)}
      carried={playersWording(wording)}
    />,
  );
  const tag = tagWith({ "data-drawn": stampOf(source) });
  // In Markdown, a tag alone on its line starts a block of HTML, which goes on until a blank line.
  return `${tag}\n${still.replace(/\n/g, "&#10;")}\n</sudoku-wings>`;
}

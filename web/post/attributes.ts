// The element's attributes. Each is also an option of `toHtml` and a key in a Markdown block.
import type { Slide } from "../slides/slide";
import type { Wording } from "../words";

/** These choose the position. The others only change how it looks, and leave a game in progress alone. */
export const POSITION_SETTINGS = ["puzzle", "show", "mode", "storage-key", "chain", "steps", "marks", "rules"] as const;

export const SETTINGS = [...POSITION_SETTINGS, "caption", "notation", "theme", "techniques", "candidates"] as const;

/** On when they are present, unless they say "false", as some frameworks write it. */
export const FLAG_SETTINGS = ["expand", "confirm-rules", "tools"] as const;

export type SettingName = (typeof SETTINGS)[number] | (typeof FLAG_SETTINGS)[number];

/** What an author wrote. A setting that is absent is empty, and a flag that is on is not. */
export type SettingSource = (name: SettingName) => string;

/** "storage-key" as a property or an option. */
export const camelCased = (name: string): string => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

export const isDaily = (source: SettingSource): boolean => /^\s*daily\s*$/i.test(source("puzzle"));

/** Without `mode`, steps make a walkthrough, and the day's puzzle is for playing unless a step of it is named. */
export const modeNamed = (source: SettingSource): string =>
  source("mode").trim() ||
  (source("steps").trim() ? "walkthrough" : isDaily(source) && !source("show").trim() ? "play" : "diagram");

/** Raise it when `Drawn` or a `Slide` changes. A script then draws older pages afresh, from their attributes. */
const LAYOUT = 2;

/**
 * The JSON in `data-slides`, which the element takes up with no engine. Published posts hold it under these names.
 * Its locale has only the sentences that the player itself says.
 */
export type Drawn = { slides: Slide[]; voice: Wording };

/** The element's `data-drawn`: a hash, which tells whether its settings are still those that it was drawn from. */
export function stampOf(source: SettingSource): string {
  const settings = SETTINGS.filter((name) => name !== "theme").map(source);
  const text = JSON.stringify([LAYOUT, ...settings]) + (source("confirm-rules") && "!");
  return [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0).toString(36);
}

/** A slide as its board is drawn: with a player's own notes, only those show. Its own position keeps the true candidates. */
export function withOwnNotes(slide: Slide): Slide {
  const { centre, corner } = slide.overlays.marks ?? {};
  if (!centre) return slide;
  const candidates = centre.map((mask, cell) => mask | (corner?.[cell] ?? 0));
  return { ...slide, position: { ...slide.position, candidates } };
}

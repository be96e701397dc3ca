import type { SearchOptions, Variant } from "../../engine/engine";
import { isTechniqueId, TECHNIQUES, type TechniqueId } from "../../engine/techniques";
import type { NoteStyle } from "../../game";
import { LEVELS } from "../../generated/names";
import type { Preferences } from "../../play/props";
import type { RecordKind, Store } from "../../store/store";

const CHOICES = {
  view: ["wings", "play"],
  list: ["wings", "steps", "path"],
  level: LEVELS,
  notation: ["r1c1", "A1"],
  theme: ["auto", "light", "dark"],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  /** The kind of puzzle that New puzzle makes. It is checked against those on offer there. */
  variant: Variant | "classic";
  /** Null until the player has chosen one. */
  noteStyle: NoteStyle | null;
  /** Whether Wings lists them all, and not just the best. */
  allWings: boolean;
  /** Those that the player has set in Play. */
  preferences: Partial<Preferences>;
  /** A language tag, or "auto" for the browser's. */
  language: string;
  /** Listing those that are off lets a later release's new techniques start switched on. */
  techniquesOff: TechniqueId[];
};

export type View = Settings["view"];

const SETTINGS: RecordKind<Record<string, unknown>> = {
  format: 1,
  decode(data) {
    if (typeof data !== "object" || data === null) throw new TypeError("settings must be an object");
    return data as Record<string, unknown>;
  },
};

const readRecord = (store: Store) => store.read(SETTINGS, "settings") ?? {};

const choose = <T>(choices: readonly [T, ...T[]], value: unknown): T =>
  choices.find((choice) => choice === value) ?? choices[0];

export function readSettings(store: Store): Settings {
  const { view, list, allWings, level, variant, noteStyle, preferences, notation, theme, language, techniquesOff } =
    readRecord(store);
  return {
    view: choose(CHOICES.view, view),
    list: choose(CHOICES.list, list),
    allWings: allWings === true,
    level: choose(CHOICES.level, level),
    variant: typeof variant === "string" ? (variant as Variant) : "classic",
    noteStyle: choose([null, "auto", "own"], noteStyle),
    preferences: Object.fromEntries(Object.entries(Object(preferences)).filter(([, on]) => typeof on === "boolean")),
    notation: choose(CHOICES.notation, notation),
    theme: choose(CHOICES.theme, theme),
    language: typeof language === "string" ? language : "auto",
    techniquesOff: Array.isArray(techniquesOff) ? techniquesOff.filter(isTechniqueId) : [],
  };
}

/** Writes only what changed, so that another tab's choices stand. */
export function saveSettings(store: Store, changes: Partial<Settings>): void {
  store.update(SETTINGS, "settings", (stored) => ({ ...stored, ...changes }));
}

/** Takes the choices that haven't been made here. */
export function mergeSettings(store: Store, from: Store): void {
  store.update(SETTINGS, "settings", (stored) => ({ ...readRecord(from), ...stored }));
}

export function searchOptionsOf(techniquesOff: readonly TechniqueId[]): SearchOptions {
  if (!techniquesOff.length) return {};
  return { techniques: TECHNIQUES.map(({ id }) => id).filter((id) => !techniquesOff.includes(id)) };
}

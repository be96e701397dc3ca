// The element's one state. `view.tsx` draws it, and every change of the page's leads to the next one in the same way.
import type { ComponentChild } from "preact";
import type { Position } from "../engine/position";
import type { Post } from "../post/prepare";
import type { Slide } from "../slides/slide";
import type { KeyedGame } from "../store/keyed-game";
import type { Locale, Wording } from "../words";
import type { EventDetails } from "./types";

/** A core, packed. Each of an element's cores can do more than the one before, and is larger. */
export type CorePart = () => Promise<{ PACKED_WASM: string }>;

export type ElementState = {
  /** A position that the page has set, in place of `puzzle`. Each setting makes a new record, and so starts afresh. */
  fed?: { position: Position | string };
  /** The language that the page has set, in place of `lang`. */
  locale?: Locale;
  /** The settings under which the reader has confirmed the clues' usual meanings. */
  confirmed?: string;
  /** The language has changed since the page was written, so what was drawn inside no longer serves. */
  isReworded?: boolean;
  shown?: Display;
  /** Which of its slides. */
  index: number;
  /** It takes the place of what is shown, which comes back once the fault is mended. */
  failure?: { error: unknown; wording?: Wording };
};

/** The boards. They last, with a game or a quiz on them, for as long as the settings ask for the same ones. */
export type Boards = {
  origin: string;
  fed?: ElementState["fed"];
  /** Slides that were drawn beforehand have none. */
  post?: Post;
  game?: KeyedGame;
  /** The position of `game`. */
  played?(): Position;
};

/** The boards, in the reader's words. */
export type Display = {
  boards: Boards;
  slides: Slide[];
  wording: Wording;
  /** What stands above a slide's own text. */
  lead?: ComponentChild;
  /** What takes the place of the slides on paper. */
  printed?: ComponentChild;
  /** A quiz or a game, in place of the slides. */
  activity?: ComponentChild;
};

/** What the parts that load later may ask of their element. */
export type ElementLink = {
  host: HTMLElement;
  cores: CorePart[];
  emit<Name extends keyof EventDetails>(name: Name, detail: EventDetails[Name]): void;
  change(changes: Partial<ElementState>): void;
};

export function positionShown({ shown, index, failure }: ElementState): Position | null {
  return (!failure && (shown?.boards.played?.() ?? shown?.slides[index]?.position)) || null;
}

export const stepShown = ({ shown, index, failure }: ElementState) =>
  (!failure && !shown?.boards.game && shown?.slides[index]?.overlays.step) || null;

// The element's public face. docs/element.md describes it, and nothing here may ever be taken away.
import type { Position } from "../engine/position";
import type { Check } from "../engine/results";
import type { Step } from "../engine/step";
import type { Explanation, HintStages } from "../explain";
import type { Locale } from "../words";

export type ElementHint = {
  check: Check;
  /** Null after a mistake, on a solved board, and when the allowed techniques find nothing. */
  step: Step | null;
  explanation: Explanation | null;
  stages: HintStages | null;
  /** One line to show the player: the mistake, or else the technique to look for. */
  message: string;
};

/** Each event's `detail`. All of them bubble. */
export type EventDetails = {
  "sudoku-ready": { position: Position; step: Step | null };
  "sudoku-error": { message: string };
  "sudoku-change": { position: Position };
  "sudoku-hint": { step: Step };
  "sudoku-turn": { index: number; position: Position; step: Step | null };
  "sudoku-solved": { position: Position; step: Step | null };
};

/** Each text property reflects its attribute, and is empty without it. */
export interface SudokuWingsElement extends HTMLElement {
  puzzle: string;
  show: string;
  mode: "" | "diagram" | "quiz" | "play" | "walkthrough";
  chain: string;
  steps: string;
  marks: string;
  rules: string;
  candidates: "" | "true" | "false";
  notation: "" | "r1c1" | "A1";
  theme: "" | "auto" | "light" | "dark";
  caption: string;
  techniques: string;
  storageKey: string;
  expand: boolean;
  confirmRules: boolean;
  tools: boolean;
  /** The position on the board. Setting one takes the place of `puzzle`, and null goes back to it. */
  position: Position | null;
  /** The words to use, in place of those for the element's `lang`. */
  locale: Locale | null;
  /** The step that the diagram or the walkthrough shows, or the quiz asks for. */
  readonly step: Step | null;
  /** Resolves once every change so far is drawn, or its error is. */
  readonly ready: Promise<void>;
  /** Checks the position, and finds its easiest step. */
  hint(): Promise<ElementHint>;
}

type SudokuEvents = { [Name in keyof EventDetails]: CustomEvent<EventDetails[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-wings": SudokuWingsElement;
  }
  interface GlobalEventHandlersEventMap extends SudokuEvents {}
}

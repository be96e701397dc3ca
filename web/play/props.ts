import type { ComponentChildren } from "preact";
import type { Question } from "../coach/advice";
import type { PuzzleSummary } from "../coach/progress";
import type { KeyActions } from "../controls/keys";
import type { SearchOptions } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Mistake } from "../engine/results";
import type { Step } from "../engine/step";
import type { TechniqueId } from "../engine/techniques";
import { type Action, conflictsIn, type Game, undoable } from "../game";

/** A game that was played to a full grid. */
export type Finish = PuzzleSummary & { seconds: number; hints: number };

export type PlayProps = {
  game: Game;
  dispatch: (action: Action) => void;
  /** Which techniques hints may use. */
  search?: SearchOptions;
  /** What it answers at once, as if the player had asked. */
  firstQuestion?: Question | "hint" | null;
  /** In someone else's page: it takes only the keys pressed inside it, and its clock waits for the player. */
  embedded?: boolean;
  /** Offers the expert's tools. An embedded game has them only if it asks. */
  expert?: boolean;
  preferences?: Partial<Preferences>;
  /** Without it, the player's changes last as long as the view. */
  onPreferences?: (changes: Partial<Preferences>) => void;
  /** The address of a technique's lesson, if it has one. */
  lessonLink?: (technique: TechniqueId) => string | undefined;
  /** Called each time that the finish is shown. */
  onFinish?: (finish: Finish) => void;
  /** More for the finish's card. */
  whenSolved?: ComponentChildren;
  /** The step whose pattern is on the board has changed, or the verdict on the player's `question`. It is about `position`. */
  onStep?: (step: Step | null, position?: Position, question?: Question) => void;
  /** What goes under the keypad, such as the steps that led here. */
  note?: ComponentChildren;
  /** More for the panel while the givens are typed in. */
  whileEntering?: ComponentChildren;
  /** More for the end of the panel. */
  children?: ComponentChildren;
};

/** `begun` is whether the player has acted yet. */
export type PhaseProps = PlayProps &
  Required<Pick<PlayProps, "expert" | "onPreferences">> & { preferences: Preferences; begun: boolean };

export const repeatsIn = (game: Game): Mistake[] =>
  conflictsIn(game).map((cell) => ({ kind: "repeat", cell, digit: game.values[cell] ?? 0 }));

export function historyActions(game: Game, act: (action: Action) => void) {
  const undo = undoable(game, 1) > 0 && (() => act({ type: "undo" }));
  const redo = game.future.length > 0 && (() => act({ type: "redo" }));
  const keys: KeyActions = { "mod+z": undo, "mod+shift+z": redo, "mod+y": redo };
  return { undo, redo, keys };
}

/** How a player likes to play, whatever the puzzle. */
export type Preferences = {
  timer: boolean;
  /** Marks an entry that differs from the solution as soon as it is made. */
  markWrong: boolean;
  /** A digit is chosen first, and then goes into each cell that is pressed. */
  digitFirst: boolean;
  /** Whether the expert's tools are unfolded. */
  tools: boolean;
};

export const DEFAULT_PREFERENCES: Preferences = { timer: true, markWrong: false, digitFirst: false, tools: false };

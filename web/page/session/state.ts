// Everything that the page shows is drawn from this one value. Only a view's passing choices stay in the view.

import type { Question } from "../../coach/advice";
import type { OnBoard } from "../../coach/linked-step";
import type { SearchOptions } from "../../engine/engine";
import type { StepName } from "../../formats/step-name";
import type { PuzzleIndex } from "../../import/collection";
import type { SavedGame } from "../../store/games";
import type { StorageProblem } from "../../store/store";
import type { Value } from "../../words";
import type { Settings, View } from "../storage/settings";

/** Is called in place of closing a dialog. It asks the player, and calls `close` if they agree. */
export type CloseGuard = (close: () => void) => void;

export type DialogName =
  "new" | "sheet" | "daily" | "open" | "collection" | "picture" | "share" | "settings" | "statistics";

export type Notice = {
  text: Value;
  tone?: "error";
  /** From 0 to 1, for work that is under way. */
  progress?: number;
  action?: { label: Value; run: () => void };
};

/**
 * A text or file with several puzzles. It is kept as it came, and only the puzzles that are shown are read again.
 * `name` is the file's, and `chosen` is -1 until one is opened.
 */
export type OpenCollection = {
  puzzles: PuzzleIndex & { contents: string | Uint8Array };
  name?: string;
  chosen: number;
};

export type PageState = {
  saved: SavedGame;
  /** Goes up each time a game is opened, so that its views start afresh. */
  opening: number;
  view: View;
  /** Set while Learn is showing. */
  learnRoute: string | null;
  /** The step that a link asked for or Next wing promised, until the position changes. */
  namedStep: StepName | null;
  /** What Play answers as soon as it opens, until the position or the view changes. */
  question: Question | "hint" | null;
  /** What the view has on the board, which is what Share shares. */
  shown: OnBoard | null;
  settings: Settings;
  /** The techniques that the settings allow. It keeps its identity while they stay the same, or searches would start again. */
  search: SearchOptions;
  dialog: DialogName | null;
  collection: OpenCollection | null;
  /** The picture that is being read. It is never stored. */
  picture: File | null;
  /** The paste box's text, which outlives the box. */
  draft: string;
  notice: Notice | null;
  /** Goes up when the stored games may have changed, other than by a move in this tab. */
  storeChanges: number;
  storageProblem: StorageProblem | null;
  /** Whether a reload would bring a new release. */
  updateReady: boolean;
};

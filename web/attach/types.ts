// The public face of `attach`.
import type { CoachBoard, CoachOptions, Hint } from "../coach/coach";
import type { Position } from "../engine/position";
import type { Rect } from "./read/rects";

/** Why there is no hint yet. */
export type HintObstacle = {
  kind: "no-board" | "several-boards" | "unconfirmed";
  stage: 0;
  step: null;
  message: string;
};

export type AttachOptions = CoachOptions & {
  /** Gives the board, where it can't be read from the page, as on a canvas. */
  read?: () => CoachBoard;
  /** With `read`, where the grid is in the target: in a canvas's own pixels, or else in CSS pixels. All of it by default. */
  rect?: Rect | (() => Rect);
  /** Enters a digit in the game. With it, the card offers Apply. */
  place?: (cell: number, digit: number) => unknown;
  /** Takes a note out of the game. It is only called for notes that are there. */
  remove?: (cell: number, digit: number) => unknown;
  /** A language tag. By default it is the page's. */
  lang?: string;
  /** False leaves out our Hint button, for a site that calls `next` from its own. */
  button?: boolean;
  /** False leaves out the card, for a site that shows the words itself. */
  card?: boolean;
  /** Called whenever what is shown changes, and with null when it closes. */
  onHint?: (hint: Hint | HintObstacle | null) => void;
};

export type AttachedHints = {
  /** The board as it is read now, or null if there is not just one. */
  readonly position: Position | null;
  /** Shows one stage more, or the next hint. */
  next(): Promise<Hint | HintObstacle>;
  /** Accepts a board that has no single solution as it was read, and shows its first hint. */
  confirm(): Promise<Hint | HintObstacle>;
  /** Plays the open hint's step through `place` and `remove`. */
  apply(): Promise<void>;
  /** Reads the board again, after a change that came with no event and none to the page. */
  update(): Promise<void>;
  close(): void;
  /** Takes away all that was added to the page. */
  detach(): void;
};

// sudoku-wings/attach: hints on a page's own Sudoku board.
import { load } from "../engine/package-load";
import { type Attach, createAttach } from "./attach";

export type { Hint } from "../coach/coach";
export type { AttachedHints, AttachOptions, HintObstacle } from "./types";

export const attach: Attach = createAttach({ engine: load });

// What a command is, and what it answers for one position.
import type { Engine, SearchOptions } from "../../engine/engine";
import type { Position } from "../../engine/position";
import type { FlagName, Options } from "../options";

export type Answer = {
  /** For `--json`. */
  data: object;
  /** For people. It is worded only if it is shown. */
  text: () => string;
  /** What was asked for doesn't exist. */
  missing?: boolean;
  /** For standard error, where the output is a document of its own. */
  remark?: string;
};

export type Command = {
  summary: string;
  flags: readonly FlagName[];
  /** Its steps take the position as right, so a position that isn't gets a warning. */
  checks?: boolean;
  /** Its JSON fields for a position with a mistake, if it gives no steps there. */
  refusal?: object;
  /** It takes its chain from the input, if no flag gives one. */
  readsChain?: boolean;
  /** It passes on the marks of a text as they came, even if they look partial. */
  keepsMarks?: boolean;
  /** It takes less time than handing a puzzle to another thread. */
  isQuick?: boolean;
  /** `warning` names a mistake in the position, if it has one. */
  answer?: (engine: Engine, position: Position, options: Options, warning?: string) => Answer;
};

export const searchOf = (options: Options): SearchOptions => ({
  techniques: options.techniques,
  uniqueness: !options["no-uniqueness"],
});

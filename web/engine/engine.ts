import type { TechniqueId } from "../generated/names";
import type { Chain, ChainVerdict } from "./chain";
import type { Position } from "./position";
import type { Check, Daily, Generated, Level, Path, Rating, Solutions, Unlocks, Verdict } from "./results";
import type { Effect, Step } from "./step";

export const WING_KINDS = ["classic", "all"] as const;

export type WingOptions = {
  /** `"all"` adds the letter wings, rings, transports and wings of almost locked sets. */
  kinds?: (typeof WING_KINDS)[number];
  /** The most cells in a wing, from 3 to 9. It never excludes W-Wings, and 9 excludes nothing. */
  maxSize?: number;
  /** Without one, a board with over 20,000 wings throws a RangeError. */
  limit?: number;
};

export type SearchOptions = {
  /** Search with these alone. */
  techniques?: readonly TechniqueId[];
  /** False turns off the techniques that assume one solution. */
  uniqueness?: boolean;
};

export type PathOptions = SearchOptions & {
  /**
   * - `shortest`: the fewest steps beyond the basics that a bounded search finds, and the easiest among equals.
   * - `digit`: only the steps that the next digit needs, none harder than the usual path's. The last step places it.
   */
  goal?: "shortest" | "digit";
};

export type SolveOptions = {
  /** With this a search has no bound. It is called every few milliseconds, and returning false cancels. */
  onProgress?: () => unknown;
};

export const VARIANTS = ["diagonals", "windoku", "anti-knight", "jigsaw"] as const;
export type Variant = (typeof VARIANTS)[number];

/** With `techniques` or `uniqueness`, the puzzle is solved and rated by just the techniques that they allow. */
export type GenerateOptions = SearchOptions & {
  /** The puzzle's rules. Without this it is classic. */
  variant?: Variant;
  /** A technique that the puzzle's easiest path must need. */
  technique?: TechniqueId;
  /** A level, or a rating to come within 0.3 of. */
  difficulty?: Level | number;
  /** The same seed gives the same puzzle everywhere. Without one, a random seed is used. */
  seed?: number | string;
  /** How many puzzles to try before giving up. */
  attempts?: number;
  /** Called between batches of attempts. Returning false cancels. */
  onProgress?: (done: number, attempts: number) => unknown;
};

/** Every call is synchronous, leaves its arguments alone, and throws a TypeError or RangeError for bad ones. */
export type Engine = {
  /** Bent sets and W-Wings, or every kind of wing, easiest first. */
  wings(position: Position, options?: WingOptions): Step[];
  /** What the techniques find in this very position, easiest first. `guess` runs only when it is named. */
  steps(position: Position, options?: SearchOptions): Step[];
  /** The step that a person would find most easily, or null if none is left. */
  hint(position: Position, options?: SearchOptions): Step | null;
  apply(position: Position, step: Effect): Position;
  unlocks(position: Position, step: Effect): Unlocks;
  /** Hint after hint, until none is left. With a `goal`, steps that are chosen for it. */
  path(position: Position, options?: PathOptions): Path;
  rate(position: Position, options?: SearchOptions): Rating;
  solve(position: Position, options?: SolveOptions): Solutions;
  /** The position without the doubts about its rules that one solution lays to rest. Every other call does this itself. */
  settle(position: Position): Position;
  check(position: Position): Check;
  /** Whether these cells are a wing, and if not, why. */
  judge(position: Position, cells: readonly number[]): Verdict;
  /** The steps that a written chain proves, or the first link that fails, and why. */
  judgeChain(position: Position, chain: Chain): ChainVerdict;
  /** Null if no attempt fits, or if it is cancelled. */
  generate(options?: GenerateOptions): Generated | null;
  /** The puzzle of a day such as "2027-01-31". It is the same for everyone, and in every release. */
  daily(date: string): Daily;
};

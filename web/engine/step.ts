import type { BASES, FACTS, HOUSE_ROLES, ROLES, RULES, TechniqueId } from "../generated/names";
import type { Candidate, LinkEnd } from "./position";

export type { LinkEnd };

/** One deduction with its proof, as plain data. docs/techniques.md tells what each technique puts in it. */
export type Step = {
  technique: TechniqueId;
  /** The pattern's cells. A W-Wing's pair comes first, and a chain's cells are in the chain's order. */
  cells: number[];
  /** The pattern's digits, ascending. */
  digits: number[];
  eliminations: Candidate[];
  placements: Candidate[];
  /** On Sudoku Explainer's scale, from 1 to 11. */
  difficulty: number;
  /** A bent set with no unrestricted digit, or a chain that closes into a loop. */
  ring: boolean;
  /** A rectangle's type, 1 for a colour trap and 2 for a colour wrap; otherwise 0. */
  variant: number;
  marks: Mark[];
  houses: HouseMark[];
  links: Link[];
  cases: Case[];
  /** The totals that the proof rests on, if it rests on any. */
  sums?: Sum[];
  /** The clues that the proof rests on. A cage is told by its sum alone, and a thermometer by its cells. */
  clues?: StepClue[];
  /** Each set of digits that a step's one sum or renban leaves for its open cells, if those all see each other. */
  combinations?: number[][];
  /** Where a link or a removal reaches across a rule. */
  clashes?: Clash[];
  /** For a sum's limits: first that of its other side, and then for each cell that loses digits, the rest of its own. Joined sums have one for each group of cells. */
  bounds?: Bound[];
  /** Every way to fill the open ones of `cells`, in their order. A 0 leaves a cell's digit unsaid. */
  ways?: number[][];
};

/** All that it takes to apply a step. */
export type Effect = Pick<Step, "eliminations" | "placements">;

/**
 * `rule` is a field of `Rules`. A rule on all neighbours has no cells. `values` has a dot's colour (1 for black), the
 * size of an arrow's bulb, whose cells come first, a whisper's difference, a sum, or a quadruple's digits.
 */
export type StepClue = { rule: (typeof RULES)[number]["id"]; cells: number[]; values: number[] };

/** The two candidates can't both be true, because of the step's clue with this index. */
export type Clash = { from: Candidate; to: Candidate; clue: number };

/** These cells of a sum add up to `total` at least, or at `most`. `digits` do so, and are left out if a cell has a weight. */
export type Bound = { cells: number[]; total: number; most: boolean; digits: number[] };

/**
 * The digits of `cells`, filled ones too, add up to `total`: as a cage, by the step's clue with the index `clue`, or by
 * the rule of 45 in `houses`, or by joining its `parts`. The digits of those that are also in `negative` are taken away instead.
 */
export type Sum = {
  cells: number[];
  negative: number[];
  total: number;
  houses: number[];
  clue?: number;
  /** The step's other sums that it was made of, by index, unless they are just the cages in `houses`. */
  parts?: number[];
  /** How many times each cell counts, if any counts more than once. */
  weights?: number[];
};

/**
 * - `pattern`: part of the pattern, with no special role.
 * - `pivot`: the cell whose candidates the cases go through.
 * - `pincer`: a cell that holds Z, or a chain's end.
 * - `z`: candidates of which at least one is true, and that every target sees.
 * - `link`: the candidates that join a W-Wing's pair, or a chain's inner nodes.
 * - `fin`: a fish's candidates outside its cover houses.
 * - `extra`: candidates that keep a pattern from being deadly.
 * - `set`: an almost locked set, or one part of a pattern of sets. Each such mark is a set of its own.
 * - `color-a`, `color-b`: one colour is all true and the other all false.
 */
export type Role = (typeof ROLES)[number];

/** With no digits it marks the cells themselves; otherwise those candidates in them, where they exist. */
export type Mark = { role: Role; cells: number[]; digits: number[] };

/**
 * Houses 0–8 are rows, 9–17 columns and 18–26 boxes or regions. position/geometry.ts numbers the other kinds.
 * The argument starts from a `base` house, and a `cover` house is the one that loses candidates.
 */
export type HouseMark = { role: (typeof HOUSE_ROLES)[number]; house: number };

/** Of a strong link's ends at least one is true, and of a weak link's at most one. */
export type Link = {
  strong: boolean;
  from: LinkEnd;
  to: LinkEnd;
  /** The house in which a strong link's ends are the digit's only places, or null. */
  house: number | null;
  /** The almost locked set (one cell, if it has two candidates) that makes a strong link, or empty. */
  set: number[];
};

/** An assumption and what follows from it, in order. It ends in a contradiction or in the step's conclusion. */
export type Case = { facts: Fact[] };

export type Fact = {
  /**
   * - `is`: at least one of `cells` is `digits[0]`.
   * - `not`: none of `cells` is any of `digits`.
   * - `locked`: `cells` see each other and have just `digits` left, one each.
   *
   * The contradictions:
   * - `crowded`: `cells` have only `digits` left, too few to fill them (one cell with none, usually).
   * - `homeless`: `house` has no place left for `digits[0]`, whose places were `cells`.
   * - `deadly`: `cells` could be filled with `digits` in two ways, so the puzzle would have two solutions.
   * - `broken`: `cells`, which are a sum's or a clue's, can't be filled in any way that fits it.
   */
  kind: (typeof FACTS)[number];
  /**
   * - `assumed`: it opens the case.
   * - `sees`: an earlier `is` or `locked` excludes it. Cases state this only where a chain does; else it is implied.
   * - `cell`: the cell has no other candidate left.
   * - `house`: `house` has no other place left for the digit.
   * - `set`: by counting. Without the digit, the cells of `set` would have to share `shared`, which are too few.
   * - `pattern`: by the step's own pattern, such as a fish without its fins.
   * - `sum`, `thermometer`, `clue`: it holds in every way to fill `set`, the cells of a sum, a thermometer or a clue.
   */
  basis: (typeof BASES)[number];
  cells: number[];
  digits: number[];
  house: number | null;
  set: number[];
  shared: number[];
  /** With the basis `sum` or `clue`, its index in the step's `sums` or `clues`. */
  source?: number;
  /** In a forcing net, the earlier facts that this one rests on, by their index in the case. */
  premises?: number[];
};

// Seeded positions of every kind that players bring. Each has at least one solution.
import { readFileSync } from "node:fs";
import {
  ALL,
  bit,
  CELLS,
  DIGITS,
  digitsOf,
  HOUSES,
  maskOf,
  PEERS,
  positionOf,
  premises,
  size,
  underRules,
} from "./grid.js";
import { randomFrom } from "./random.js";
import { NON_CONSECUTIVE, withDrawnClues } from "./random-clues.js";
import { FIXED_RULES, withDrawnRules } from "./rules.js";
import { afterSingles, countSolutions, solutions } from "./solver.js";
import { randomSymmetry } from "./symmetry.js";

/** Puzzles that random digging hardly ever gives. They come from swapping givens for as long as that made them harder. */
const HARD_PUZZLES = readFileSync(new URL("fixtures/hard.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

const EMPTY = positionOf(CELLS.map(() => 0));
const isSolved = (position) => position.values.every(Boolean);

export const randomGrid = (random) => solutions(EMPTY, 1, random)[0];

/** A puzzle with one solution, and no given to spare but those that the solver needs to stay within its `patience`. */
export function randomPuzzle(random, grid = randomGrid(random), patience = Infinity) {
  const values = [...grid];
  for (const cell of random.shuffled(CELLS)) {
    const digit = values[cell];
    values[cell] = 0;
    if (solutions(positionOf(values), 2, null, patience)?.length !== 1) values[cell] = digit;
  }
  return positionOf(values);
}

/** A puzzle that singles don't solve. */
function stubbornPuzzle(random) {
  if (random.chance(0.2)) return positionOf(random.pick(HARD_PUZZLES));
  let puzzle;
  do puzzle = randomPuzzle(random);
  while (isSolved(afterSingles(puzzle)));
  return puzzle;
}

/** Strikes out each candidate with this probability, but none of the solution's. */
function thin(position, solution, probability, random) {
  const kept = (cell) => (digit) => digit === solution[cell] || !random.chance(probability);
  const candidates = position.candidates.map((mask, cell) => maskOf(digitsOf(mask).filter(kept(cell))));
  return { ...position, candidates };
}

/** Singles played, and then some rounds of right eliminations and more singles, as far as leaves the board open. */
function playOn(start, solution, random) {
  let position = afterSingles(start);
  if (isSolved(position)) return start;
  for (let rounds = random.below(40); rounds > 0; rounds--) {
    const next = afterSingles(thin(position, solution, 0.02, random));
    if (!isSolved(next)) position = next;
  }
  return position;
}

const MAKERS = {
  fresh: (puzzle) => puzzle,

  "mid-solve": (puzzle, solution, random) => playOn(puzzle, solution, random),

  thinned: (puzzle, solution, random) =>
    thin(random.chance(0.7) ? afterSingles(puzzle) : puzzle, solution, random.fraction() / 2, random),

  /** Candidates that a filled peer excludes, which the player hasn't rubbed out. */
  stale(puzzle, solution, random) {
    const position = playOn(puzzle, solution, random);
    const legal = premises({ ...position, candidates: CELLS.map(() => ALL) });
    const leftovers = (cell) => (position.values[cell] ? 0 : random.below(ALL + 1) & ~legal[cell]);
    return {
      ...position,
      givens: random.chance(0.5) ? position.givens : null,
      candidates: position.candidates.map((mask, cell) => mask | leftovers(cell)),
    };
  },

  /** Givens with several solutions. Struck candidates and entries may hide all but one, which fakes uniqueness. */
  several(puzzle, solution, random) {
    const values = [...puzzle.values];
    const givens = random.shuffled(CELLS.filter((cell) => values[cell]));
    for (const cell of givens.splice(0, random.pick([1, 1, 1, 2, 4]))) values[cell] = 0;
    while (givens.length && countSolutions(positionOf(values)) < 2) values[givens.pop()] = 0;
    const start = positionOf(values);
    return random.chance(0.3) ? afterSingles(start) : playOn(thin(start, solution, 0.1, random), solution, random);
  },

  /** No filled cell: a few cells near each other have two to four candidates, and the others allow anything. */
  sketch(_puzzle, solution, random) {
    const centre = random.pick(CELLS);
    const near = random.chance(0.5) ? [centre, ...PEERS[centre]] : random.shuffled(HOUSES).slice(0, 5).flat();
    const digits = random.shuffled(DIGITS).slice(0, random.between(4, 9));
    const candidates = CELLS.map(() => ALL);
    for (const cell of near.filter((cell) => digits.includes(solution[cell]) && random.chance(0.8))) {
      const wanted = random.pick([2, 2, 2, 3, 3, 4]);
      candidates[cell] = bit(solution[cell]);
      while (size(candidates[cell]) < wanted) candidates[cell] |= bit(random.pick(digits));
    }
    return { values: [...EMPTY.values], givens: null, candidates };
  },
};

export const KINDS = Object.keys(MAKERS);

// Making a puzzle costs far more than using it, so neighbouring seeds share one.
const SEEDS_FOR_A_PUZZLE = 12;
let shared = { index: -1 };

/** The position of this seed. Without a `kind`, seeds take the kinds in turn. */
export function seededPosition(seed, kind = KINDS[seed % KINDS.length]) {
  const index = Math.floor(seed / SEEDS_FOR_A_PUZZLE);
  if (shared.index !== index) shared = { index, puzzle: stubbornPuzzle(randomFrom(~index)) };
  const random = randomFrom(seed);
  const puzzle = randomSymmetry(random).position(shared.puzzle);
  return MAKERS[kind](puzzle, solutions(puzzle, 1)[0], random);
}

/** Yields `{ seed, kind, position }` for `count` seeds from `first` on. */
export function* seededPositions(count, { first = 0, kinds = KINDS } = {}) {
  for (let seed = first; seed < first + count; seed++) {
    const kind = kinds[seed % kinds.length];
    yield { seed, kind, position: seededPosition(seed, kind) };
  }
}

const PATIENCE = 150;

function variantPuzzle(index) {
  const random = randomFrom(~index);
  const fixed = FIXED_RULES[index % FIXED_RULES.length];
  let grid;
  while (!grid) grid = underRules(fixed, () => solutions(EMPTY, 1, random, PATIENCE)?.[0]);
  const rules = withDrawnRules(fixed, grid, random);
  return { index, rules, grid, puzzle: underRules(rules, () => randomPuzzle(random, grid, PATIENCE)) };
}

let sharedVariant = { index: -1 };

/** A position under random rules, as `{ kind, position }`. Oracles need `underRules(position.rules, …)` for it. */
export function seededVariant(seed) {
  const index = Math.floor(seed / SEEDS_FOR_A_PUZZLE);
  if (sharedVariant.index !== index) sharedVariant = variantPuzzle(index);
  const { rules, grid, puzzle } = sharedVariant;
  // The plain solver is too slow on a board with no filled cell, and on a loose one with rules that aren't houses.
  const isLooseSlow = rules.cages || rules.thermos || rules.antiKnight;
  const kinds = KINDS.filter((kind) => kind !== "sketch" && !(kind === "several" && isLooseSlow));
  const kind = kinds[seed % kinds.length];
  return { kind, position: { ...underRules(rules, () => MAKERS[kind](puzzle, grid, randomFrom(seed))), rules } };
}

function mixedPuzzle(index) {
  const random = randomFrom(~index);
  const isApart = index % 8 === 7;
  const fixed = isApart ? { nonConsecutive: true } : FIXED_RULES[index % 2 ? 0 : random.below(FIXED_RULES.length)];
  let grid = isApart && NON_CONSECUTIVE;
  while (!grid) grid = underRules(fixed, () => solutions(EMPTY, 1, random, PATIENCE)?.[0]);
  const rules = withDrawnClues(random.chance(0.4) ? withDrawnRules(fixed, grid, random) : fixed, grid, random);
  // With less patience more givens stay, so that the plain solver still copes once a few are taken out.
  return { index, rules, grid, puzzle: underRules(rules, () => randomPuzzle(random, grid, PATIENCE / 10)) };
}

let sharedMix = { index: -1 };

/** The same under a random mix of all rules: dots, lines and outside clues too. */
export function seededMix(seed) {
  const index = Math.floor(seed / SEEDS_FOR_A_PUZZLE);
  if (sharedMix.index !== index) sharedMix = mixedPuzzle(index);
  const { rules, grid, puzzle } = sharedMix;
  // Where the rules do most of the work, a board with still fewer givens is beyond the plain solver.
  const isTight = rules.cages || rules.nonConsecutive || puzzle.values.filter(Boolean).length < 14;
  const kinds = KINDS.filter((kind) => kind !== "sketch" && !(kind === "several" && isTight));
  const kind = kinds[seed % kinds.length];
  const random = randomFrom(seed);
  const position = underRules(rules, () => MAKERS[kind](puzzle, grid, random));
  if (seed % 3 || !position.givens) return { kind, position: { ...position, rules } };
  // The solver's singles play the clues too, and leave them few steps. These start again from the givens.
  const givens = position.values.map((value, cell) => (position.givens[cell] ? value : 0));
  return {
    kind,
    position: {
      ...thin(
        underRules(rules, () => positionOf(givens)),
        grid,
        random.fraction(),
        random,
      ),
      rules,
    },
  };
}

/** One of these classic positions, under one more rule that its solution keeps. Chance seldom gives what they show. */
export function seededUnderRules(positions, seed) {
  const random = randomFrom(seed);
  const position = randomSymmetry(random).position(positions[seed % positions.length]);
  const [grid] = solutions(position, 1);
  const { extraRegions } = withDrawnRules({}, grid, random);
  const rules = extraRegions
    ? { extraRegions: extraRegions.slice(0, 1) }
    : withDrawnClues({}, grid, random, { kinds: 1, most: 1 });
  return { kind: "aimed", position: { ...position, rules } };
}

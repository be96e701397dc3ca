// Runs the core's attempts in batches, so that a caller can watch and cancel.
import { LEVELS, WORDS } from "../../generated/names";
import { refuse, requireInteger, requireOptions, WHOLE_LADDER, wantedBy } from "../arguments";
import type { Core } from "../core/memory";
import { NONE } from "../core/wire";
import { type GenerateOptions, VARIANTS, type Variant } from "../engine";
import type { Position, Rules } from "../position";
import { geometryOf } from "../position/geometry";
import type { Generated } from "../results";
import { needsClues, TECHNIQUES, techniqueOf } from "../techniques";

const DEFAULT_ATTEMPTS = 3000;
const MOST_ATTEMPTS = 2 ** 31 - 1;
const BATCH = 25;

/** A jigsaw's regions are drawn by the core. */
const VARIANT_RULES: Record<Variant, Rules> = {
  diagonals: { diagonals: ["down", "up"] },
  windoku: { windoku: true },
  "anti-knight": { antiKnight: true },
  jigsaw: { regions: [] },
};

function takePuzzle(core: Core, variant: Variant | undefined): Generated {
  const position = core.getPosition();
  const rules = variant === "jigsaw" ? { regions: core.getRegions() } : variant && VARIANT_RULES[variant];
  const values = position.values.map((value, cell) => (position.givens[cell] ? value : 0));
  const puzzle = { values, givens: [...position.givens], candidates: geometryOf(rules).legalCandidates(values) };
  const withRules = (bare: Position): Position =>
    rules ? { ...bare, rules: JSON.parse(JSON.stringify(rules)) } : bare;
  return { puzzle: withRules(puzzle), position: withRules(position) };
}

/** FNV-1a of the seed as text, so 7 and "7" are one seed, as they are on a command line. */
function hashOf(seed: number | string): number {
  let hash = 0x811c9dc5;
  for (const character of String(seed)) hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x01000193);
  return hash;
}

function levelAndTenths(difficulty: GenerateOptions["difficulty"]): [level: number, tenths: number] {
  if (difficulty === undefined) return [NONE, 0];
  if (typeof difficulty === "number" && difficulty >= 1 && difficulty <= 11) return [NONE, Math.round(difficulty * 10)];
  if (typeof difficulty === "string" && LEVELS.includes(difficulty)) return [WORDS.indexOf(difficulty), 0];
  return refuse("difficulty", `a number from 1 to 11 or one of ${LEVELS.join(", ")}`, difficulty, RangeError);
}

export function generate(core: Core, options: GenerateOptions): Generated | null {
  requireOptions(options, [
    "variant",
    "technique",
    "difficulty",
    "seed",
    "attempts",
    "onProgress",
    "techniques",
    "uniqueness",
  ]);
  const { variant, technique, seed = Math.random(), attempts = DEFAULT_ATTEMPTS, onProgress } = options;
  const wanted = wantedBy({ techniques: options.techniques, uniqueness: options.uniqueness }, WHOLE_LADDER);
  if (variant !== undefined && !VARIANTS.includes(variant))
    refuse("variant", `one of ${VARIANTS.join(", ")}`, variant, RangeError);
  if (technique && needsClues(technique))
    throw new RangeError(`${technique} needs the clues of a variant, which generated puzzles don't have`);
  const rung = technique === undefined ? NONE : TECHNIQUES.indexOf(techniqueOf(technique));
  if (wanted[rung] === 0) throw new RangeError(`technique is ${technique}, which techniques or uniqueness turns off`);
  const [level, tenths] = levelAndTenths(options.difficulty);
  if (typeof seed !== "string" && !Number.isFinite(seed)) refuse("seed", "a number or a string", seed);
  requireInteger("attempts", attempts, 1, MOST_ATTEMPTS);
  if (onProgress !== undefined && typeof onProgress !== "function") refuse("onProgress", "a function", onProgress);

  for (let done = 0; done < attempts; ) {
    const from = done;
    done = Math.min(done + BATCH, attempts);
    // `onProgress` may have used the engine for another puzzle.
    core.putRules(variant && VARIANT_RULES[variant]);
    core.putWanted(wanted);
    if (core.call.generate(hashOf(seed), rung, level, tenths, from, done)) return takePuzzle(core, variant);
    if (onProgress?.(done, attempts) === false) break;
  }
  return null;
}

// The jobs behind a view of everything at once.
import type { Engine, SearchOptions } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Check, Unlocks } from "../engine/results";
import type { Effect, Step } from "../engine/step";
import { isAnyWing, isWing, TECHNIQUES } from "../engine/techniques";
import { isFaulty } from "./advice";
import { type Advance, advanceOnPath, findStep } from "./find-step";
import type { Work } from "./jobs";

export type Survey = {
  position: Position;
  /** Null for a sketch, which is no puzzle. */
  check: Check | null;
  wings: Step[];
  /** False if there are more wings than the limit. */
  complete: boolean;
  /** A step that comes before every one of the wings in the ladder. */
  easier: Step | null;
};

export function* survey(engine: Engine, position: Position, options: SearchOptions, limit: number): Work<Survey> {
  const check = position.sketch ? null : engine.check(position);
  const found = engine.wings(position, { kinds: "all", limit: limit + 1 });
  // Bent sets and W-Wings are what the view is for, so they can't be switched off.
  const wings = found
    .slice(0, limit)
    .filter((wing) => isWing(wing) || (options.techniques?.includes(wing.technique) ?? true));
  const listed = { position, check, wings, complete: found.length <= limit };
  const kinds = new Set(wings.map(({ technique }) => technique));
  if (!wings.length || !check || isFaulty(check)) return { ...listed, easier: null };
  yield 0.5;
  const easiest = TECHNIQUES.findIndex(({ id }) => kinds.has(id));
  const techniques = TECHNIQUES.slice(0, easiest)
    .filter(({ id, family }) => family !== "wings" && (options.techniques?.includes(id) ?? true))
    .map(({ id }) => id);
  return { ...listed, easier: techniques.length ? engine.hint(position, { techniques }) : null };
}

export type NextWing = {
  /** Play up to the first position that needs a wing. */
  needed: Advance;
  /** If none is ever needed, play up to the first position that has one all the same. */
  optional: Advance | null;
};

export function* nextWing(engine: Engine, start: Position, options: SearchOptions): Work<NextWing> {
  const needed = yield* advanceOnPath(engine, start, isAnyWing, options);
  const optional = needed.step ? null : yield* findStep(engine, start, {}, options);
  return { needed, optional: optional?.step && optional.played.length ? optional : null };
}

/** What each step adds to the singles that are there already. Nothing is left to unlock if those finish the puzzle. */
export function* unlocks(engine: Engine, position: Position, steps: Effect[]): Work<Unlocks[]> {
  const already = engine.unlocks(position, { eliminations: [], placements: [] });
  const found: Unlocks[] = [];
  if (already.solved) return found;
  for (const step of steps) {
    yield found.length / steps.length;
    const { cells, solved } = engine.unlocks(position, step);
    found.push({ cells: Math.max(cells - already.cells, 0), solved });
  }
  return found;
}

/** Items that unlock as much keep their order. */
export const mostUnlockedFirst = <Item>(items: Item[], unlockedBy: (item: Item) => Unlocks | undefined): Item[] =>
  [...items].sort((a, b) => (unlockedBy(b)?.cells ?? 0) - (unlockedBy(a)?.cells ?? 0));

// Going from one step that matters to the next, with the basics played in between.
import type { Engine, SearchOptions } from "../engine/engine";
import type { Position } from "../engine/position";
import { isBasic, TECHNIQUES, type TechniqueId, techniqueOf } from "../engine/techniques";
import type { StepName } from "../formats/step-name";
import { type Advance, advanceOnPath, findStep, stepHere } from "./find-step";
import type { Work } from "./jobs";
import { playThrough } from "./path";

/** Plays the basics until none is left, or just those that the solution path would take before a technique. */
export function playBasics(
  engine: Engine,
  start: Position,
  search: SearchOptions,
  before?: TechniqueId,
): Work<Advance> {
  const techniques = TECHNIQUES.slice(0, before && TECHNIQUES.indexOf(techniqueOf(before)))
    .filter(({ id, family }) => family === "basics" && (search.techniques?.includes(id) ?? true))
    .map(({ id }) => id);
  return advanceOnPath(engine, start, () => false, { techniques });
}

/**
 * The named step once the basics are played, or failing that wherever play reaches it.
 * An earlier step may have taken the name's target, so the same pattern with another will do.
 */
export function* findAfterBasics(
  engine: Engine,
  start: Position,
  name: StepName,
  search: SearchOptions,
): Work<Advance> {
  const { technique, cells } = name;
  const cleared = [yield* playBasics(engine, start, search, technique), yield* playBasics(engine, start, search)];
  for (const wanted of cells ? [name, { technique, cells }] : [name]) {
    for (const basics of cleared) {
      const step = stepHere(engine, basics.position, wanted);
      if (step) return { ...basics, step };
    }
  }
  return yield* findStep(engine, start, name, search);
}

/** The steps of the shortest path that are no basics, each with the basics that lead to it. It stops before a guess. */
export function* shortestAdvances(engine: Engine, start: Position, search: SearchOptions): Work<Advance[]> {
  yield 0;
  const advances: Advance[] = [];
  const played: Advance["played"] = [];
  const { steps } = engine.path(start, { ...search, goal: "shortest" });
  for (const { position, step } of playThrough(engine, start, steps).steps) {
    if (step.technique === "guess") break;
    if (isBasic(step)) played.push(step);
    else advances.push({ position, step, played: played.splice(0) });
  }
  return advances;
}

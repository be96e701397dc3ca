// Playing forward to a step, and finding the step that a name stands for.

import { bitOf } from "../common/grid";
import type { Engine, SearchOptions, WingOptions } from "../engine/engine";
import { type Position, sameCandidate } from "../engine/position";
import type { Step } from "../engine/step";
import { isBasic, isWing, isWWing, TECHNIQUES, type TechniqueId, techniqueOf } from "../engine/techniques";
import type { StepName } from "../formats/step-name";
import type { Work } from "./jobs";

export type Advance = {
  /** Where play stopped. */
  position: Position;
  played: Step[];
  /** What was wanted, or null if the puzzle is solved or stuck without it. */
  step: Step | null;
};

/** The search options limit the steps that are played on the way. The wing options limit the wing that is found. */
export type FindOptions = SearchOptions & WingChoice;

type WingChoice = Omit<WingOptions, "limit">;

/** Gives the wanted step, or "never" to stop early. */
type Finder = (position: Position, hint: () => Step | null) => Step | "never" | false | null | undefined;

function* advance(engine: Engine, start: Position, find: Finder, options?: SearchOptions): Work<Advance> {
  const played: Step[] = [];
  for (let position = start; ; ) {
    yield position.values.filter(Boolean).length / position.values.length;
    // A hint can cost far more than the search for one technique, so it is made only on demand.
    let known: Step | null | undefined;
    const hint = () => (known ??= engine.hint(position, options));
    const step = find(position, hint);
    if (step) return { position, played, step: step === "never" ? null : step };
    const next = hint();
    if (!next || next.technique === "guess") return { position, played, step: null };
    played.push(next);
    position = engine.apply(position, next);
  }
}

/** Plays the solution path up to the first of its steps that passes the test. */
export const advanceOnPath = (
  engine: Engine,
  start: Position,
  test: (step: Step) => boolean,
  options?: SearchOptions,
): Work<Advance> => advance(engine, start, (_, hint) => [hint()].find((step) => step && test(step)), options);

const within = (cells: readonly number[], others: readonly number[]): boolean =>
  cells.every((cell) => others.includes(cell));
const sameCells = (a: readonly number[], b: readonly number[]): boolean => within(a, b) && within(b, a);

const targetsOf = ({ eliminations = [], placements = [] }: StepName) => [...eliminations, ...placements];

export function fitsName(step: Step, name: StepName): boolean {
  const { technique = step.technique, cells = step.cells } = name;
  return (
    step.technique === technique &&
    (sameCells(cells, step.cells) || (isWWing(technique) && sameCells(cells, step.cells.slice(0, 2)))) &&
    targetsOf(name).every((target) => targetsOf(step).some((effect) => sameCandidate(effect, target)))
  );
}

/** A contrived board has hundreds of thousands. */
const MOST_WINGS_SEARCHED = 2000;

/** The named step in this very position. */
export function stepHere(engine: Engine, position: Position, name: StepName, wings?: WingChoice): Step | undefined {
  const { technique, cells } = name;
  const judged =
    cells && engine.judge(position, cells).steps?.filter((step) => fitsName(step, { ...name, cells: undefined }));
  if (cells && (!technique || judged?.some(isWing))) return judged?.[0];
  const steps = technique
    ? engine.steps(position, { techniques: [technique] })
    : engine.wings(position, { ...wings, limit: targetsOf(name).length ? MOST_WINGS_SEARCHED : 1 });
  // The same cells can make several chains, and the name has them in the order of the one that it was written from.
  const fitting = [...steps.filter((step) => fitsName(step, name)), ...(judged ?? [])];
  return fitting.find((step) => `${[...new Set(step.cells)]}` === `${cells}`) ?? fitting[0];
}

/** A step restates simpler ones if the basics, and easier patterns among its own cells, do all that it does. */
function realStep(engine: Engine, position: Position, technique: TechniqueId): Step | undefined {
  const steps = engine.steps(position, { techniques: [technique] });
  const below = TECHNIQUES.slice(0, TECHNIQUES.indexOf(techniqueOf(technique))).map(({ id }) => id);
  const easier = steps.length ? engine.steps(position, { techniques: below }) : [];
  return steps.find((step) => {
    const simpler = easier.filter((other) => isBasic(other) || within(other.cells, step.cells));
    const { values, candidates } = simpler.reduce((now, { eliminations, placements }) => {
      return engine.apply(now, { eliminations, placements: placements.filter(({ cell }) => !now.values[cell]) });
    }, position);
    return (
      step.placements.some(({ cell }) => !values[cell]) ||
      step.eliminations.some(({ cell, digit }) => (candidates[cell] ?? 0) & bitOf(digit))
    );
  });
}

/**
 * Plays hints up to the step that a name stands for. Cells or targets mean their first appearance. A technique alone
 * means its step on the solution path, or else its first that is more than a simpler step restated, or else its first.
 * With no technique or `kinds`, a bent set or a W-Wing comes before any other wing, however much later it appears.
 */
export function* findStep(engine: Engine, start: Position, name: StepName, options: FindOptions = {}): Work<Advance> {
  const { maxSize, kinds, ...search } = options;
  const { technique, cells } = name;
  if (technique && !cells && !targetsOf(name).length) {
    const onPath = yield* advanceOnPath(engine, start, (step) => step.technique === technique, search);
    if (onPath.step) return onPath;
    const real = yield* advance(engine, start, (position) => realStep(engine, position, technique), search);
    if (real.step) return real;
  }
  const find: Finder = (position, hint) => {
    const step = stepHere(engine, position, name, { maxSize, kinds });
    if (step || !cells) return step;
    // Cells alone may also name a step that is no wing.
    const next = hint();
    if (next && fitsName(next, name)) return next;
    return cells.every((cell) => position.values[cell]) && "never";
  };
  const found = yield* advance(engine, start, find, search);
  if (found.step || technique || cells || kinds) return found;
  return yield* findStep(engine, start, name, { ...options, kinds: "all" });
}

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { ShownStep } from "../../../coach/path";
import { mostUnlockedFirst, unlocks } from "../../../coach/survey";
import { useJob } from "../../../coach/use-job";
import type { Position } from "../../../engine/position";
import type { Unlocks } from "../../../engine/results";
import type { Step } from "../../../engine/step";
import { TECHNIQUES } from "../../../engine/techniques";

const RANKS = new Map<string, number>(TECHNIQUES.map(({ id }, rank) => [id, rank]));

/** Each filter reads some numbers from a step, and keeps the steps that have the chosen one. */
export const FACETS = {
  kind: (step: Step) => [RANKS.get(step.technique) ?? 0],
  size: (step: Step) => [step.cells.length],
  digit: (step: Step) => step.digits,
  cell: (step: Step) => [...step.cells, ...[...step.eliminations, ...step.placements].map(({ cell }) => cell)],
};

export type Facet = keyof typeof FACETS;
type Choices = Partial<Record<Facet, number>>;
export const FACET_NAMES = Object.keys(FACETS) as Facet[];

export const matching = (all: readonly ShownStep[], choices: Choices): ShownStep[] =>
  all.filter(({ step }) =>
    FACET_NAMES.every((facet) => choices[facet] === undefined || FACETS[facet](step).includes(choices[facet])),
  );

/** What each step unlocks, once that is known. On a board that isn't `sound` it never is. */
function useUnlocks(position: Position, all: ShownStep[], sound: boolean): Map<ShownStep, Unlocks | undefined> {
  const effects = useMemo(
    () => all.map(({ step: { eliminations, placements } }) => ({ eliminations, placements })),
    [all],
  );
  const { result } = useJob(sound && all.length ? unlocks : null, position, effects);
  return useMemo(() => new Map(all.map((item, index) => [item, result?.[index]])), [all, result]);
}

export const BEST_COUNT = 3;

/** The easiest, and those that unlock most. One that does just what an easier one does comes last. */
function bestOf(all: ShownStep[], unlocked: Map<ShownStep, Unlocks | undefined>): ShownStep[] {
  const ranked = [...all.slice(0, 1), ...mostUnlockedFirst(all.slice(1), (item) => unlocked.get(item))];
  const effects = ranked.map(({ step }) => JSON.stringify([step.eliminations, step.placements]));
  const distinct = ranked.filter((_, index) => effects.indexOf(effects[index] ?? "") === index);
  return [...new Set([...distinct, ...ranked])].slice(0, BEST_COUNT);
}

/** The steps of one position, filtered and sorted. The filters last until a list comes in which nothing matches them. */
export function useFilters(position: Position, steps: readonly Step[], sound: boolean, onlyBest = false) {
  const [choices, choose] = useState<Choices>({});
  const [byUnlocks, setByUnlocks] = useState(false);
  const all = useMemo(() => steps.map((step) => ({ position, step })), [position, steps]);
  const unlocked = useUnlocks(position, all, sound);
  const matches = useMemo(() => matching(all, choices), [all, choices]);
  useLayoutEffect(() => {
    if (all.length && !matches.length) choose({});
  }, [matches]);

  const rows = useMemo(() => {
    if (onlyBest) return bestOf(all, unlocked);
    const kept = matches.length ? matches : all;
    return byUnlocks ? mostUnlockedFirst(kept, (item) => unlocked.get(item)) : kept;
  }, [matches, onlyBest, (onlyBest || byUnlocks) && unlocked]);
  return { all, rows, onlyBest, choices, choose, unlocked, sortable: sound, byUnlocks, setByUnlocks };
}

export type Filtered = ReturnType<typeof useFilters>;

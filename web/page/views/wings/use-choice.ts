import { useMemo, useState } from "preact/hooks";
import { findLinked, linkedAmong } from "../../../coach/linked-step";
import type { ShownStep } from "../../../coach/path";
import { useJob } from "../../../coach/use-job";
import type { StepName } from "../../../formats/step-name";
import { useProofCase } from "../../../slides/slide";
import { usePage } from "../../session/context";
import type { Lists } from "./use-lists";

/** The step that has this name: from the list if it is there, or else from the engine's own search for it. */
function useNamed({ items, position }: Lists, name: StepName | null) {
  const listed = useMemo(() => {
    const steps = items.map(({ step }) => step);
    const match = name && linkedAmong(steps, name);
    return items.find(({ step }) => step === match);
  }, [items, name]);
  const step = useJob(name && !listed ? findLinked : null, position, name as StepName).result;
  const found = useMemo(() => (step ? { position, step } : undefined), [position, step]);
  return { shown: listed ?? found, missing: step === null };
}

/** Which step is on the board: the one that a link or Next wing names, or the one chosen from the list, or the first. */
export function useChoice(lists: Lists) {
  const { session, namedStep } = usePage();
  const { items, current, withheld } = lists;
  const [chosen, setChosen] = useState<ShownStep | undefined>();
  const name = current && !withheld ? namedStep : null;
  const named = useNamed(lists, name);
  const own = chosen && items.includes(chosen) ? chosen : items[0];
  const shown = name && !named.missing ? named.shown : own;

  function choose(next?: ShownStep) {
    setChosen(next);
    if (namedStep) session.update({ namedStep: null });
  }

  // A named step that isn't in the list stands before its first.
  const index = shown ? items.indexOf(shown) : -1;
  const turn = (by: 1 | -1) => choose(items[(Math.max(index + by, -1) + items.length) % items.length]);
  return { shown, linkIsWrong: named.missing, choose, turn, ...useProofCase(shown?.step) };
}

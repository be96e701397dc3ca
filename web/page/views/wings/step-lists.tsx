import { useLayoutEffect, useRef } from "preact/hooks";
import type { ShownStep } from "../../../coach/path";
import { Button } from "../../../controls/buttons";
import { isBasic } from "../../../engine/techniques";
import { describeRating } from "../../../explain";
import * as words from "../../../generated/words/page-lists";
import { sentences } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { withEngine } from "../../jobs/page-engine";
import { Checkbox, Choice } from "../../ui/fields";
import { JobStatus } from "../../ui/job-status";
import { lazy } from "../../ui/lazy";
import { Filters } from "./filters";
import { StepList } from "./step-list";
import { BEST_COUNT } from "./use-filters";
import type { ListName, Lists } from "./use-lists";
import type { PathList } from "./use-path";

const WalkthroughExport = lazy(async () => (await withEngine(import("../../dialogs/share/places"))).WalkthroughExport);

/** Each step's explanation has its own height. This scrolls by the difference, so the list stays under the finger. */
function useSteadyTop() {
  const ref = useRef<HTMLElement>(null);
  const held = useRef<number | null>(null);
  const top = () => ref.current?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    if (held.current !== null && held.current < innerHeight) scrollBy(0, top() - held.current);
    held.current = null;
  });
  return {
    ref,
    hold: () => {
      held.current = top();
    },
  };
}

function PathOptions({ path, started }: { path: PathList; started: boolean }) {
  const { steps, rating, goal, setGoal, fromGivens, setFromGivens } = path;
  const wording = useWording();
  const say = useSay();
  const count = steps.filter(({ step }) => !isBasic(step)).length;
  return (
    <>
      <div class="row path-options">
        <Choice
          legend={words.path}
          labels={{ easiest: words.easiestPath, shortest: words.shortestPath }}
          value={goal}
          onChange={setGoal}
        />
        {(started || fromGivens) && <Checkbox label={words.fromGivens} checked={fromGivens} onChange={setFromGivens} />}
      </div>
      {rating && (
        <p role="status">
          {say(
            sentences(
              (goal === "easiest" || !count) && describeRating(rating, wording),
              count > 0 && words.beyondBasics({ count, total: steps.length }),
            ),
          )}
        </p>
      )}
    </>
  );
}

type Props = {
  lists: Lists;
  current: ShownStep | undefined;
  /** Whether the position is more than its givens. */
  started: boolean;
  /** With no item, the list's first is meant. */
  onChoose(item?: ShownStep): void;
  onTab(tab: ListName): void;
};

/** The lists under the explanation: wings, other steps and the solution path. */
export function StepLists({ lists, current, started, onChoose, onTab }: Props) {
  const { survey, position, sound, tab, job, filtered, rows } = lists;
  const say = useSay();
  const steady = useSteadyTop();
  // Tabs wait for the explanation, which would push them from under a finger.
  if (!survey) return <JobStatus job={job} label={words.searching.wings} />;
  const offered: ListName[] = sound ? ["wings", "steps", "path"] : ["wings"];
  const [first, ...later] = lists.path.steps;
  function choose(item?: ShownStep) {
    steady.hold();
    onChoose(item);
  }
  return (
    <section ref={steady.ref} class="card explorer" aria-label={say(words.lists)}>
      <div class="tabs">
        {offered.map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => onTab(name)}>
            {say(words.tabs[name])}
            {name === "wings" && (
              <span class="muted">
                {" "}
                {survey.wings.length}
                {!survey.complete && "+"}
              </span>
            )}
          </button>
        ))}
      </div>
      {tab === "path" && <PathOptions path={lists.path} started={started} />}
      {!rows.length && <JobStatus job={job} label={words.searching[tab]} />}
      {tab === "wings" && !filtered?.onlyBest && !survey.complete && (
        <div class="row">
          <span class="muted">{say(words.smallestOnly({ count: survey.wings.length }))}</span>
          <Button onPress={lists.listMore}>{say(words.listMore)}</Button>
        </div>
      )}
      {filtered && !filtered.onlyBest && <Filters {...{ filtered, position }} onChange={choose} />}
      {rows.length > 0 && <StepList lists={lists} current={current} onChoose={choose} />}
      {tab === "wings" && survey.wings.length > BEST_COUNT && (
        <Button kind="quiet" onPress={lists.toggleAllWings}>
          {say(filtered?.onlyBest ? words.showAllWings({ count: survey.wings.length }) : words.showBestWings)}
        </Button>
      )}
      {tab === "path" && first && <WalkthroughExport steps={[first, ...later]} />}
      {tab === "wings" && current?.step.technique === "naked-triple" && <p class="muted">{say(words.tripleIsWing)}</p>}
      {!rows.length && job.status === "done" && tab !== "path" && <p class="muted">{say(words.empty[tab])}</p>}
    </section>
  );
}

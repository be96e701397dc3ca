import { useEffect, useMemo, useState } from "preact/hooks";
import type { Advance } from "../../../coach/find-step";
import { type NextWing, nextWing, type Survey } from "../../../coach/survey";
import { useJob } from "../../../coach/use-job";
import { Button } from "../../../controls/buttons";
import { techniqueOf } from "../../../engine/techniques";
import { oneOf } from "../../../explain";
import * as words from "../../../generated/words/page-wings";
import { capitalized, sentences, type Value } from "../../../words";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { searchOptionsOf } from "../../storage/settings";
import { JobStatus } from "../../ui/job-status";

type Props = { survey: Survey; started: boolean; onAdvance(advance: Advance): void; onShowPath(): void };

const reachesTheEnd = ({ position }: Advance): boolean => position.values.every(Boolean);

function outlookOf({ needed, optional }: NextWing, started: boolean): Value {
  if (needed.step)
    return words.wingNeeded({ wing: capitalized(oneOf(needed.step.technique)), count: needed.played.length });
  const never = started ? words.neverNeededAgain : words.neverNeeded;
  return sentences(
    reachesTheEnd(needed) ? never : words.stepsRunOut,
    optional !== null && words.oneAppears({ count: optional.played.length }),
  );
}

/** Leads on from a position that has no wing, or has an easier step. */
export function NextWingCard({ survey: { position, easier, wings }, started, onAdvance, onShowPath }: Props) {
  const { settings, search } = usePage();
  const say = useSay();
  const options = useMemo(
    () => searchOptionsOf(settings.techniquesOff.filter((id) => techniqueOf(id).family !== "wings")),
    [search],
  );
  const job = useJob(nextWing, position, options);
  const [asked, setAsked] = useState(false);
  const needed = job.result?.needed;
  const optional = job.result?.optional;

  // The button can be pressed before the search ends.
  useEffect(() => {
    if (!asked || !needed) return;
    setAsked(false);
    if (needed.step) onAdvance(needed);
  }, [asked, needed]);

  return (
    <section class="callout lead" aria-label={say(words.nextWing)}>
      <p role="status">
        <strong>
          {say(easier && wings.length ? words.easierStep({ step: oneOf(easier.technique) }) : words.noWing)}
        </strong>{" "}
        {job.result && say(outlookOf(job.result, started))}
      </p>
      <div class="row">
        {(!needed || needed.step) && (
          <Button kind="primary" onPress={() => (needed ? onAdvance(needed) : setAsked(true))}>
            {say(words.nextWing)}
          </Button>
        )}
        {optional && (
          <Button kind="primary" onPress={() => onAdvance(optional)}>
            {say(words.goToWing)}
          </Button>
        )}
        {needed && !needed.step && needed.played.length > 0 && (
          <Button kind={optional ? undefined : "primary"} onPress={() => onAdvance(needed)}>
            {say(reachesTheEnd(needed) ? words.playRest : words.playThose)}
          </Button>
        )}
        <Button onPress={onShowPath}>{say(words.showSteps)}</Button>
      </div>
      <JobStatus job={job} label={words.lookingForWing} />
    </section>
  );
}

import type { JobState } from "../../coach/use-job";
import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page";
import type { Value } from "../../words";
import { useSay } from "../../words/context";

/** Progress and Cancel while a job runs, and a way on if it stopped. Quick jobs end before it fades in. */
export function JobStatus({ job, label }: { job: JobState<unknown>; label: Value }) {
  const say = useSay();
  if (job.status === "done") return null;
  if (job.status === "running") {
    const name = say(label);
    return (
      <div class="job job-running">
        <p>
          {name}
          {job.fraction ? <progress aria-label={name} value={job.fraction} /> : <progress aria-label={name} />}
        </p>
        <Button onPress={job.cancel}>{say(words.cancel)}</Button>
      </div>
    );
  }
  return (
    <div class="job">
      <p role="status">{say(job.status === "failed" ? words.failed({ reason: job.message }) : words.cancelled)}</p>
      <Button onPress={job.restart}>{say(words.tryAgain)}</Button>
    </div>
  );
}

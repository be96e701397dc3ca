import { useMemo, useState } from "preact/hooks";
import { solutionPath } from "../../../coach/path";
import { useJob } from "../../../coach/use-job";
import * as lists from "../../../generated/words/page-lists";
import * as words from "../../../generated/words/page-share";
import { useWording } from "../../../words/context";
import { pageEngine } from "../../jobs/page-engine";
import { usePage } from "../../session/context";
import { Checkbox, Choice } from "../../ui/fields";
import { JobStatus } from "../../ui/job-status";
import { CopyLink } from "./copy";
import { type Destination, ForPlace, PlacePicker, usePlace } from "./places";
import { PrintRow } from "./print";
import { PublicAddress, usePublicAddress } from "./public-address";
import { pathSubject, playFragment, type Subject, shownFragment, subjectOf } from "./subject";

function BoardLink({ subject }: { subject: Subject }) {
  const { page } = usePublicAddress();
  const [isToPlay, setToPlay] = useState(false);
  const fragment = useMemo(() => (isToPlay ? playFragment : shownFragment)(subject), [subject, isToPlay]);
  const spoils = subject.view !== "play" || subject.step || subject.question;
  return (
    <div>
      <CopyLink link={page + fragment} label={words.linkLabel} />
      {spoils && !subject.position.sketch && <Checkbox label={words.toPlay} checked={isToPlay} onChange={setToPlay} />}
    </div>
  );
}

/** The board, or all the steps from it to the solution. */
function BoardOrPath({ place, subject }: { place: Destination; subject: Subject }) {
  const { engine, wording, position, warning } = subject;
  const { search, saved } = usePage();
  const [extent, setExtent] = useState<keyof typeof words.extents>("board");
  const hasPath =
    place !== "picture" && !warning && !position.sketch && !saved.game.entering && position.values.includes(0);
  const isPath = hasPath && extent === "path";

  const start = useMemo(() => ({ ...position, marks: undefined }), [position]);
  const job = useJob(isPath ? solutionPath : null, start, search, "shortest");
  const whole = useMemo(() => {
    const [first, ...later] = job.result?.steps ?? [];
    return first ? pathSubject(engine, wording, [first, ...later]) : subject;
  }, [job.result, subject]);
  return (
    <>
      {hasPath && <Choice legend={words.postHolds} labels={words.extents} value={extent} onChange={setExtent} />}
      {isPath && !job.result ? (
        <JobStatus job={job} label={lists.searching.path} />
      ) : (
        <ForPlace place={place} subject={whole} />
      )}
    </>
  );
}

export function ShareDialog() {
  const engine = pageEngine();
  const { saved, shown, view } = usePage();
  const wording = useWording();
  // The game is saved anew at each tick of its clock, which is no reason to make everything again.
  const { game } = saved;
  const subject = useMemo(
    () => subjectOf(engine, wording, game, view, shown),
    [game.past, game.noteStyle, view, shown, wording],
  );
  const { place, onPlace } = usePlace();
  return (
    <div class="stack share">
      {subject.warning && <p class="callout warning">{subject.warning}</p>}
      <BoardLink subject={subject} />
      <PublicAddress />
      <PrintRow subject={subject} />
      <hr />
      <PlacePicker {...{ place, onPlace }} />
      {place && <BoardOrPath {...{ place, subject }} />}
    </div>
  );
}

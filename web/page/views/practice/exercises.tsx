import { useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import { newGame } from "../../../game";
import * as pageWords from "../../../generated/words/page";
import * as words from "../../../generated/words/page-learn";
import { Quiz } from "../../../play/quiz/quiz";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { linkTo } from "../../site";
import { NO_TALLY, noteExercise, readProgress, recordResult } from "../../storage/progress";
import { JobStatus } from "../../ui/job-status";
import { lessonFor } from "../lesson-for";
import { type Drill, describeTally, drillName } from "./drills";
import { keyOf } from "./exercise";
import { useExercises } from "./use-exercises";

export function Exercises({ drill, payload }: { drill: Drill; payload: string | undefined }) {
  const { store, session } = usePage();
  const say = useSay();
  const { exercise, problem, job, next } = useExercises(drill, payload);
  const [tally, setTally] = useState(() => readProgress(store)[drill] ?? NO_TALLY);
  const heading = useRef<HTMLHeadingElement>(null);

  function moveOn() {
    next();
    heading.current?.focus();
  }

  async function copyLink(fragment: string) {
    try {
      await navigator.clipboard.writeText(linkTo(fragment));
      session.notify({ text: words.linkCopied });
    } catch {
      session.notify({ text: words.linkNotCopied });
    }
  }

  return (
    <div class="stack practice">
      <div class="practice-head">
        <h2 ref={heading} tabIndex={-1}>
          {say(words.practiceOf({ name: drillName(drill) }))}
        </h2>
        <p class="muted">{say(describeTally(tally))}</p>
      </div>
      {problem && (
        <div class="callout warning">
          <p role="alert">{say(words.badExercise({ reason: problem }))}</p>
          <div class="row">
            <Button kind="primary" onPress={moveOn}>
              {say(words.startAnother)}
            </Button>
          </div>
        </div>
      )}
      {!exercise && !problem && <JobStatus job={job} label={words.making} />}
      {!exercise && !problem && job.result === null && (
        <div class="job">
          <p role="status">{say(words.noneMade)}</p>
          <Button onPress={job.restart}>{say(pageWords.tryAgain)}</Button>
        </div>
      )}
      {exercise && (
        <Quiz
          key={exercise.fragment}
          position={exercise.position}
          step={exercise.step}
          unnamed={drill === "mixed"}
          onHelp={() => noteExercise(store, keyOf(exercise), "helped")}
          onDone={(result) => setTally(recordResult(store, drill, keyOf(exercise), result))}
        >
          <Button kind="primary" onPress={moveOn}>
            {say(words.nextExercise)}
          </Button>
        </Quiz>
      )}
      <div class="row practice-links">
        {exercise && (
          <>
            <Button kind="quiet" onPress={moveOn}>
              {say(words.skip)}
            </Button>
            <Button kind="quiet" onPress={() => copyLink(exercise.fragment)}>
              {say(pageWords.copyLink)}
            </Button>
            <Button kind="quiet" onPress={() => session.start(newGame(exercise.position), { view: "play" })}>
              {say(words.playPuzzle)}
            </Button>
          </>
        )}
        <a class="sw-button sw-quiet" href={drill === "mixed" ? "#learn" : `#learn/${lessonFor(drill)}`}>
          {say(words.readLesson)}
        </a>
        <a class="sw-button sw-quiet" href="#practice">
          {say(words.otherWings)}
        </a>
      </div>
    </div>
  );
}

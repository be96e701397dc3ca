import { useEffect, useState } from "preact/hooks";
import { generatePuzzle } from "../../../coach/generate";
import { useJob } from "../../../coach/use-job";
import { Button } from "../../../controls/buttons";
import type { SearchOptions, Variant } from "../../../engine/engine";
import type { Level } from "../../../engine/results";
import { blankGame, newGame } from "../../../game";
import { LEVELS } from "../../../generated/names";
import * as pageWords from "../../../generated/words/page";
import * as words from "../../../generated/words/page-open";
import * as ruleWords from "../../../generated/words/page-rules";
import * as sheetWords from "../../../generated/words/page-sheet";
import { levels } from "../../../generated/words/results";
import type { Message } from "../../../words";
import { useSay } from "../../../words/context";
import { PictureButtons } from "../../input/file-button";
import { usePage } from "../../session/context";
import { storedTitle } from "../../storage/titles";
import { LabelledSelect } from "../../ui/fields";
import { JobStatus } from "../../ui/job-status";
import { TodaysWing } from "./daily";

type Wanted = SearchOptions & { difficulty: Level; variant?: Variant };
type Kind = Variant | "classic";

function Maker({ wanted }: { wanted: Wanted }) {
  const { session, settings } = usePage();
  const say = useSay();
  const job = useJob(generatePuzzle, wanted);
  useEffect(() => {
    if (!job.result) return;
    const puzzle = { ...job.result.puzzle, title: storedTitle(words.levelTitles[wanted.difficulty]) };
    // Where singles are enough, automatic candidates would show the answers.
    const noteStyle = settings.noteStyle ?? (wanted.difficulty === "easy" ? "own" : "auto");
    session.start(newGame(puzzle, noteStyle), { view: "play" });
  }, [job.result]);
  if (job.result === null)
    return <p role="status">{say(wanted.techniques ? words.noneWithTechniques : words.noneMade)}</p>;
  return <JobStatus job={job} label={words.making} />;
}

export function NewDialog() {
  const { session, settings, search } = usePage();
  const say = useSay();
  const [wanted, setWanted] = useState<Wanted | null>(null);
  const kind = settings.variant in ruleWords.variants ? settings.variant : "classic";
  function choose(variant: Kind) {
    session.changeSettings({ variant });
    setWanted(null);
  }
  function make(level: Level) {
    session.changeSettings({ level });
    setWanted({ difficulty: level, ...(kind !== "classic" && { variant: kind }), ...search });
  }
  return (
    <>
      <TodaysWing />
      <h3>{say(words.orMake)}</h3>
      <LabelledSelect
        class="option"
        label={ruleWords.kind}
        value={kind}
        options={Object.entries(ruleWords.variants) as [Kind, Message][]}
        onChange={choose}
      />
      <ul class="choices levels">
        {LEVELS.map((difficulty) => (
          <li key={difficulty}>
            <button
              type="button"
              class="choice"
              aria-current={settings.level === difficulty}
              onClick={() => make(difficulty)}
            >
              <strong>{say(levels[difficulty])}</strong>{" "}
              <span class="muted choice-aside">{say(words.levelNeeds[difficulty])}</span>
            </button>
          </li>
        ))}
      </ul>
      {wanted && <Maker wanted={wanted} />}
      <h3>{say(words.fromElsewhere)}</h3>
      <div class="row">
        <Button onPress={() => session.start(blankGame())}>{say(words.typeIn)}</Button>
        <PictureButtons />
      </div>
      <p class="muted">{say(words.gameStays)}</p>
      <div class="row">
        <Button onPress={() => session.update({ dialog: "statistics" })}>{say(pageWords.statistics)}</Button>
        <Button onPress={() => session.update({ dialog: "sheet" })}>{say(sheetWords.title)}</Button>
      </div>
    </>
  );
}

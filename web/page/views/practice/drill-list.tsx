import * as words from "../../../generated/words/page-learn";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { NO_TALLY, readProgress } from "../../storage/progress";
import { Rich } from "../../ui/rich";
import { DRILLS, describeTally, drillName } from "./drills";

export function DrillList() {
  const say = useSay();
  const progress = readProgress(usePage().store);
  return (
    <div class="stack learn-list">
      <h2 tabIndex={-1}>{say(words.practiceTitle)}</h2>
      <p class="learn-lead">
        <Rich message={words.practiceLead} href="#learn" />
      </p>
      <ul class="tiles">
        {DRILLS.map((drill) => (
          <li key={drill}>
            <a class="tile" href={`#practice/${drill}`}>
              <span class="tile-text">
                <strong>{say(drillName(drill))}</strong>
                <span>{say(words.kinds[drill])}</span>
                <span class="muted">{say(describeTally(progress[drill] ?? NO_TALLY))}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

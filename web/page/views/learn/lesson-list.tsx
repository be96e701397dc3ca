// The two front pages: the lessons, and the wings to practise.

import * as words from "../../../generated/words/page-learn";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { NO_TALLY, readProgress } from "../../storage/progress";
import { Rich } from "../../ui/rich";
import { DRILLS, drillName } from "../practice/drills";
import { describeTally } from "../practice/tally";
import { EnglishOnly } from "./english-only";
import { FigureThumbnail } from "./figures";
import { LESSONS } from "./lessons";

export function LessonList() {
  const say = useSay();
  return (
    <div class="learn-list">
      <h2 tabIndex={-1}>{say(words.lessonsTitle)}</h2>
      <p class="learn-lead">{say(words.lessonsLead)}</p>
      <EnglishOnly />
      <ol class="tiles">
        {LESSONS.map(({ id, title, blurb, sections }, index) => {
          const figure = sections.find((section) => section.figure)?.figure;
          return (
            <li key={id}>
              <a class="tile" href={`#learn/${id}`}>
                {figure && <FigureThumbnail figure={figure} />}
                <span class="tile-text">
                  <span class="muted">{say(words.lessonNumber({ number: index + 1 }))}</span>
                  <strong lang="en">{title}</strong>
                  <span lang="en">{blurb}</span>
                </span>
              </a>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function PracticeList() {
  const say = useSay();
  const progress = readProgress(usePage().store);
  return (
    <div class="learn-list">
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

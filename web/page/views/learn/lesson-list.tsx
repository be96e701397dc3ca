import * as words from "../../../generated/words/page-learn";
import { useSay } from "../../../words/context";
import { FigureThumbnail } from "./figures";
import { EnglishOnly } from "./lesson-view";
import { LESSONS } from "./lessons";

export function LessonList() {
  const say = useSay();
  return (
    <div class="stack learn-list">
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

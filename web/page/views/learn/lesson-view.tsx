import * as words from "../../../generated/words/page-learn";
import { useSay, useWording } from "../../../words/context";
import { usePage } from "../../session/context";
import { Rich } from "../../ui/rich";
import { drillName } from "../practice/drills";
import { FigureView } from "./figures";
import { inNotation, type Lesson, type Section } from "./lesson";
import { LESSONS } from "./lessons";

/** A starred term, or a letter that stands for a digit. */
const MARKUP = /(\*[^*]+\*|\b[v-z]{1,5}\b)/;

/** "r2c7 (28)" is read as candidates and not as a number, and stays on one line. */
const typeset = (text: string): string =>
  text.replace(/(c\d) \((\w+)\)/g, (_, cell, held) => `${cell}\u00a0(${held.replace(/\d\B/g, "$&,\u00a0")})`);

function Prose({ text }: { text: string }) {
  const parts = inNotation(typeset(text), usePage().settings.notation).split(MARKUP);
  return (
    <>
      {parts.map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : part.startsWith("*") ? (
          <dfn key={index}>{part.slice(1, -1)}</dfn>
        ) : (
          <var key={index}>{part}</var>
        ),
      )}
    </>
  );
}

const sections = (list: Section[]) =>
  list.map(({ heading, text, figure }) => (
    <section class="stack" key={heading}>
      <h3 lang="en">{heading}</h3>
      {text.map((paragraph) => (
        <p key={paragraph} lang="en">
          <Prose text={paragraph} />
        </p>
      ))}
      {figure && (
        <div class="card figure" data-figure={figure.kind}>
          <FigureView figure={figure} />
        </div>
      )}
    </section>
  ));

/** Tells a reader of another language that the lessons' prose is not translated. */
export function EnglishOnly() {
  const say = useSay();
  const lang = useWording().locale?.lang ?? "en";
  return /^en\b/.test(lang) ? null : <p class="muted">{say(words.inEnglish)}</p>;
}

export function LessonView({ lesson }: { lesson: Lesson }) {
  const say = useSay();
  // The tips come between the two, where they can help with the quiz.
  const quizzes = lesson.sections.filter(({ figure }) => figure?.kind === "quiz");
  const teaching = lesson.sections.filter((section) => !quizzes.includes(section));
  const index = LESSONS.indexOf(lesson);
  const [previous, next] = [LESSONS[index - 1], LESSONS[index + 1]];
  return (
    <article class="stack lesson">
      <header>
        <p class="muted">
          <Rich message={words.lessonPlace({ number: index + 1, total: LESSONS.length })} href="#learn" />
        </p>
        <h2 tabIndex={-1} lang="en">
          {lesson.title}
        </h2>
        <p class="learn-lead" lang="en">
          {lesson.blurb}
        </p>
        <EnglishOnly />
      </header>
      {sections(teaching)}
      <section class="stack">
        <h3>{say(words.howToSpot)}</h3>
        <ul lang="en">
          {lesson.tips.map((tip) => (
            <li key={tip}>
              <Prose text={tip} />
            </li>
          ))}
        </ul>
      </section>
      {sections(quizzes)}
      {lesson.practice.length > 0 && (
        <section class="stack">
          <div class="row">
            {lesson.practice.map((kind, place) => (
              <a key={kind} class={place ? "sw-button" : "sw-button sw-primary"} href={`#practice/${kind}`}>
                {say(words.practiceOf({ name: drillName(kind) }))}
              </a>
            ))}
          </div>
        </section>
      )}
      <nav class="lesson-turns" aria-label={say(words.lessons)}>
        {previous && <a href={`#learn/${previous.id}`}>{say(words.previousLesson({ title: previous.title }))}</a>}
        {next && (
          <a class="lesson-next" href={`#learn/${next.id}`}>
            {say(words.nextLesson({ title: next.title }))}
          </a>
        )}
      </nav>
    </article>
  );
}

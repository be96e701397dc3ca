// The wing of the day: its place under New puzzle, and the calendar of past days.

import { useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import * as pageWords from "../../../generated/words/page";
import * as words from "../../../generated/words/page-daily";
import { localDay } from "../../../post/prepare";
import { useSay, useWording } from "../../../words/context";
import { usePage } from "../../session/context";
import { addDays, readFinishes, streaksOf } from "../../storage/finishes";

/** A Monday. */
const FIRST_DAY = "2026-01-05";

function useStreaks() {
  const today = localDay();
  return { today, ...streaksOf(readFinishes(usePage().store), today) };
}

export function Streak() {
  const { current, longest } = useStreaks();
  return <>{useSay()(current ? words.streak({ current, longest }) : words.about)}</>;
}

export function TodaysWing() {
  const { session } = usePage();
  const { today, days } = useStreaks();
  const say = useSay();
  return (
    <>
      <h3>{say(pageWords.daily)}</h3>
      <div class="row">
        <Button kind={days.has(today) ? undefined : "primary"} onPress={() => session.startDaily(today)}>
          {say(days.has(today) ? words.solvedToday : words.playToday)}
        </Button>
        <Button onPress={() => session.update({ dialog: "daily" })}>{say(words.pastDays)}</Button>
      </div>
      <p class="muted">
        <Streak />
      </p>
    </>
  );
}

const monthOf = (day: string) => `${day.slice(0, 8)}01`;

export function CalendarDialog() {
  const { session } = usePage();
  const { today, days: solved } = useStreaks();
  const say = useSay();
  const lang = useWording().locale?.lang ?? "en";
  const [month, setMonth] = useState(monthOf(today));
  const spell = (day: string, parts: Intl.DateTimeFormatOptions) =>
    new Date(day).toLocaleDateString(lang, { ...parts, timeZone: "UTC" });
  const run = (first: string, length: number) => Array.from({ length }, (_, index) => addDays(first, index));
  // The week starts on Monday, as the wings do with the easiest.
  const firstColumn = new Date(month).getUTCDay() || 7;

  return (
    <>
      <p>
        <Streak />
      </p>
      <div class="pager">
        <Button kind="quiet" onPress={month > FIRST_DAY && (() => setMonth(monthOf(addDays(month, -1))))}>
          {say(pageWords.earlier)}
        </Button>
        <strong role="status">{spell(month, { month: "long", year: "numeric" })}</strong>
        <Button kind="quiet" onPress={month < monthOf(today) && (() => setMonth(monthOf(addDays(month, 31))))}>
          {say(pageWords.later)}
        </Button>
      </div>
      <div class="calendar">
        {run(FIRST_DAY, 7).map((day) => (
          <span key={day} class="muted" aria-hidden="true">
            {spell(day, { weekday: "short" })}
          </span>
        ))}
        {run(month, 31)
          .filter((day) => monthOf(day) === month)
          .map((day, index) => {
            const date = spell(day, { dateStyle: "full" });
            return (
              <button
                key={day}
                type="button"
                class={solved.has(day) ? "day solved" : "day"}
                style={index ? undefined : { gridColumn: `${firstColumn}` }}
                disabled={day < FIRST_DAY || day > today}
                aria-current={day === today ? "date" : undefined}
                aria-label={solved.has(day) ? say(words.solvedDay({ date })) : date}
                onClick={() => session.startDaily(day)}
              >
                {index + 1}
              </button>
            );
          })}
      </div>
      <p class="muted">{say(words.catchUp)}</p>
    </>
  );
}

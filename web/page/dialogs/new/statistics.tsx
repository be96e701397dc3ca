import { LEVELS } from "../../../generated/names";
import * as pageWords from "../../../generated/words/page";
import * as words from "../../../generated/words/page-statistics";
import { levels } from "../../../generated/words/results";
import { formatTime } from "../../../play/solving/clock";
import type { Message } from "../../../words";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { readFinishes, type SolvedPuzzle, statisticsOf } from "../../storage/finishes";
import { Streak } from "./daily";

const timeOf = (seconds: number | undefined) => (seconds === undefined ? "–" : formatTime(seconds));

export function StatisticsDialog() {
  const finishes = readFinishes(usePage().store);
  const say = useSay();
  if (!finishes.length) return <p>{say(words.none)}</p>;

  function row(name: Message, some: SolvedPuzzle[]) {
    const { solved, unaided, best, usual } = statisticsOf(some);
    return (
      <tr>
        <th scope="row">{say(name)}</th>
        <td>{solved}</td>
        <td>{unaided}</td>
        <td>{timeOf(best)}</td>
        <td>{timeOf(usual)}</td>
      </tr>
    );
  }
  const ofLevel = (wanted: string) => finishes.filter(({ level }) => level === wanted);
  return (
    <>
      <table class="statistics">
        <thead>
          <tr>
            <td />
            {Object.entries(words.columns).map(([id, name]) => (
              <th key={id} scope="col">
                {say(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{LEVELS.map((level) => row(levels[level], ofLevel(level)))}</tbody>
        <tfoot>{row(words.all, finishes)}</tfoot>
      </table>
      {finishes.some(({ day }) => day) && (
        <p>
          <strong>{say(pageWords.daily)}</strong> · <Streak />
        </p>
      )}
      <p class="muted">{say(words.about)}</p>
    </>
  );
}

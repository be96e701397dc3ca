import { useEffect, useMemo } from "preact/hooks";
import { summaryOf } from "../../coach/progress";
import { useJob } from "../../coach/use-job";
import { levelName, tallyOf } from "../../explain";
import { type Game, puzzleOf } from "../../game";
import * as words from "../../generated/words/play";
import { unreadNames } from "../../rules";
import type { Message, Value } from "../../words";
import { useSay } from "../../words/context";
import type { PhaseProps } from "../props";
import { formatTime } from "./clock";

/** The rules that a full grid wasn't held to. */
function uncheckedIn({ rules }: Game): Value[] {
  const unread = unreadNames(rules ?? undefined);
  return rules?.unconfirmed ? [words.unconfirmedClues, ...unread] : unread;
}

export function verdictOn(game: Game): Message {
  const rules = uncheckedIn(game);
  return rules.length ? words.fullButUnchecked({ rules }) : words.solved;
}

export function FinishCard({ game, preferences, onFinish, whenSolved }: PhaseProps) {
  const say = useSay();
  const puzzle = useMemo(() => puzzleOf(game), [game.rules]);
  const summary = useJob(summaryOf, puzzle).result;
  const { seconds, hints = 0 } = game;
  const checked = !uncheckedIn(game).length;
  useEffect(() => {
    // A grid that came full wasn't played here.
    if (summary && seconds !== undefined) onFinish?.({ ...summary, seconds, hints });
  }, [summary]);

  const figure = (name: Message, value: Value) => (
    <div>
      <dt>{say(name)}</dt>
      <dd>{say(value)}</dd>
    </div>
  );
  const wings = summary?.wings.map((technique) => ({ technique }));
  return (
    <div class={checked ? "sw-card sw-good sw-finish" : "sw-card sw-finish"}>
      <p class={checked ? "sw-solved" : undefined}>{say(verdictOn(game))}</p>
      {seconds !== undefined && (
        <dl class="sw-figures">
          {preferences.timer && figure(words.time, formatTime(seconds))}
          {figure(words.hintsTaken, hints)}
          {summary?.level && figure(words.level, levelName(summary.level))}
        </dl>
      )}
      {wings && summary?.level && (
        <p>{say(wings.length ? words.hadWings({ wings: tallyOf(wings) }) : words.hadNoWing)}</p>
      )}
      {whenSolved}
    </div>
  );
}

import { useState } from "preact/hooks";
import type { Step } from "../../../engine/step";
import { tallyOf, titleOf } from "../../../explain";
import type { Game } from "../../../game";
import * as words from "../../../generated/words/page-wings";
import type { Message } from "../../../words";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { showTop } from "./workspace";

/** Plays steps, and says what it played for as long as that is the last move. */
export function useReportedMoves() {
  const { session, saved } = usePage();
  const say = useSay();
  const [last, setLast] = useState<{ game: Game; text: Message } | null>(null);
  const text = last?.game === saved.game && last.text;

  function play(steps: Step[], report: Message) {
    session.dispatch({ type: "hinted" });
    session.dispatch({ type: "apply", steps });
    setLast({ game: session.state.saved.game, text: report });
    showTop();
  }

  return {
    apply: (step: Step) => play([step], words.applied({ name: titleOf(step) })),
    playForward: (steps: Step[]) => play(steps, words.played({ steps: tallyOf(steps) })),
    report: (
      <p role="status" class={text ? "callout report" : "sw-unseen"}>
        {text && say(text)}
      </p>
    ),
  };
}

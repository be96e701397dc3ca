import { Button } from "../../../controls/buttons";
import type { Check } from "../../../engine/results";
import { describeCheck } from "../../../explain";
import * as pageWords from "../../../generated/words/page";
import * as words from "../../../generated/words/page-wings";
import * as playWords from "../../../generated/words/play";
import { type Message, sentences } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { usePage } from "../../session/context";
import type { Lists } from "./use-lists";

type Remedy = { label: Message; run(): void };

/** The way on from a position that can't be played as it stands. */
function useRemedy(check: Check | null | undefined): Remedy | null {
  const { session, saved } = usePage();
  const goTyping = () => session.showView("play");
  function editGivens() {
    session.dispatch({ type: "unlock" });
    goTyping();
  }
  if (saved.game.entering) return { label: words.goOnTyping, run: goTyping };
  switch (check?.status) {
    case "solved":
      return { label: pageWords.newPuzzle, run: () => session.update({ dialog: "new" }) };
    case "mistakes":
      return { label: words.fixMistakes, run: () => session.dispatch({ type: "mend", mistakes: check.mistakes }) };
    case "dead-end":
      if (saved.game.past.length) return { label: words.undoLast, run: () => session.dispatch({ type: "undo" }) };
      return { label: playWords.editGivens, run: editGivens };
    case "no-solution":
      return { label: playWords.editGivens, run: editGivens };
    default:
      return null;
  }
}

/** What must be said about the position before its wings. */
export function PositionStatus({ lists: { survey, faulty, withheld, risk } }: { lists: Lists }) {
  const { entering } = usePage().saved.game;
  const wording = useWording();
  const say = useSay();
  const check = survey?.check;
  const remedy = useRemedy(check);
  if (!survey || !check || (check.status === "ok" && !entering)) return null;
  // The note on the rules stands open beside the setter's text, and says the same.
  const { rules, values } = survey.position;
  if (check.status === "unread-rules" && rules?.text && !entering && values.includes(0)) return null;
  const hasDoubtfulWings = faulty && !entering && survey.wings.length > 0;
  const verdict = entering ? words.beingTyped : describeCheck(survey.position, check, wording);
  return (
    <div class={entering || check.status === "solved" ? "callout lead" : "callout warning"}>
      <p role="status">{say(sentences(verdict, hasDoubtfulWings && !withheld && words.mayBeWrong))}</p>
      {remedy && (
        <div class="row">
          <Button kind="primary" onPress={remedy.run}>
            {say(remedy.label)}
          </Button>
          {hasDoubtfulWings && withheld && (
            <Button kind="quiet" onPress={risk}>
              {say(words.showAnyway)}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}

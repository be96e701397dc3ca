import { Button, Buttons } from "../../controls/buttons";
import { bringIntoView } from "../../controls/layout";
import { type Action, type Game, marksOf } from "../../game";
import * as words from "../../generated/words/play";
import type { Message } from "../../words";
import { useSay } from "../../words/context";
import type { PhaseProps } from "../props";

type Props = { game: Game; act: (action: Action) => void };

export function PlayOptions({
  game,
  act,
  preferences,
  onPreferences,
}: Props & Pick<PhaseProps, "preferences" | "onPreferences">) {
  const say = useSay();
  const own = game.noteStyle === "own";
  const marks = marksOf(game);
  const button = (label: Message, action: Action | false) => (
    <Button onPress={action && (() => act(action))}>{say(label)}</Button>
  );
  const toggle = (name: "timer" | "markWrong", label: Message) => (
    <label class="sw-switch">
      <input
        type="checkbox"
        checked={preferences[name]}
        onChange={() => onPreferences({ [name]: !preferences[name] })}
      />
      {say(label)}
    </label>
  );
  return (
    <section class="sw-drawer" aria-label={say(words.options)} ref={bringIntoView}>
      <Buttons kind="sw-row" label={words.candidates}>
        <Button pressed={!own} onPress={() => act({ type: "note-style", style: "auto" })}>
          {say(words.automatic)}
        </Button>
        <Button pressed={own} onPress={() => act({ type: "note-style", style: "own" })}>
          {say(words.ownNotes)}
        </Button>
      </Buttons>
      <p class="sw-note">{say(own ? words.aboutOwnNotes : words.aboutAutomatic)}</p>
      {own && (
        <Buttons kind="sw-row" label={words.notes}>
          {button(words.fillNotes, { type: "fill-notes" })}
          {button(words.allToCorner, marks.centre.some(Boolean) && { type: "mark-kind", kind: "corner" })}
          {button(words.allToCentre, marks.corner.some(Boolean) && { type: "mark-kind", kind: "centre" })}
        </Buttons>
      )}
      <p class="sw-note">{say(words.aboutLongPress)}</p>
      {toggle("timer", words.timer)}
      {toggle("markWrong", words.markWrong)}
      <Buttons kind="sw-row" label={words.puzzle}>
        {button(words.editGivens, { type: "unlock" })}
        {button(words.startAgain, { type: "restart" })}
      </Buttons>
    </section>
  );
}

/** Says that an import's marks were taken as partial, until the first move. */
export function PartialImport({ game, act }: Props) {
  const say = useSay();
  if (!game.about.partial || game.past.length) return null;
  return (
    <div class="sw-card">
      <p>{say(words.takenAsPartial)}</p>
      <Button onPress={() => act({ type: "mark-kind", kind: "centre" })}>{say(words.theyAreComplete)}</Button>
    </div>
  );
}

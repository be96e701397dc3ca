import { Button, Buttons } from "../../controls/buttons";
import { bringIntoView } from "../../controls/layout";
import { type Action, marksOf } from "../../game";
import * as words from "../../generated/words/play";
import type { Message } from "../../words";
import { useSay } from "../../words/context";
import type { PhaseProps } from "../props";

export function PlayOptions({ game, dispatch, preferences, onPreferences }: PhaseProps) {
  const say = useSay();
  const own = game.noteStyle === "own";
  const marks = marksOf(game);
  const button = (label: Message, action: Action | false) => (
    <Button onPress={action && (() => dispatch(action))}>{say(label)}</Button>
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
        <Button pressed={!own} onPress={() => dispatch({ type: "note-style", style: "auto" })}>
          {say(words.automatic)}
        </Button>
        <Button pressed={own} onPress={() => dispatch({ type: "note-style", style: "own" })}>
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

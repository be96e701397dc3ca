// A variant's rules in words, beside its board.
import { useState } from "preact/hooks";
import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/board-rules";
import type { Rules } from "../../rules";
import { bindingRules, describeUnread } from "../../rules";
import { meaningsOf } from "../../rules/variants";
import { useSay } from "../../words/context";
import { Clues } from "../svg/clues";
import { LIVE_PALETTE as palette } from "../theme";

function Meanings({ rules }: { rules: Rules }) {
  const say = useSay();
  return (
    <ul class="sw-meanings">
      {meaningsOf(rules).map(({ meaning, sample }, index) => (
        <li key={index}>
          {sample.length > 0 && (
            <svg viewBox="0 0 180 60" width="54" height="18" text-anchor="middle" aria-hidden="true">
              <Clues layers={sample} depth="line" palette={palette} />
            </svg>
          )}
          {say(meaning)}
        </li>
      ))}
    </ul>
  );
}

type Props = {
  rules: Rules | null | undefined;
  /** The player says that unconfirmed clues have their usual meaning. Without it nothing is asked. */
  onConfirm?: () => void;
  /** The player takes that back. It is given only where they have said it. */
  onRetract?: false | (() => void);
};

/**
 * The setter's text and what the clues usually mean, folded to one line unless the text says more than we read.
 * Where the text may redefine the clues, it asks whether it does. A classic board has none of it.
 */
export function RulesNote({ rules, onConfirm, onRetract }: Props) {
  const say = useSay();
  const [declined, setDeclined] = useState<string>();
  const [hasAgreed, setAgreed] = useState(false);
  if (!rules || !(rules.text || rules.unread?.length || rules.unconfirmed || meaningsOf(rules).length)) return null;
  const { text, unread, unconfirmed } = rules;
  const puzzle = JSON.stringify(rules);
  const asks = unconfirmed && onConfirm && declined !== puzzle;
  const quote = text && (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and keys must reach it
    <blockquote dir="auto" tabIndex={0}>
      {text}
    </blockquote>
  );
  if (asks) {
    const agree = () => {
      setAgreed(true);
      onConfirm();
    };
    const doubtsBoxes = bindingRules(rules)?.regions !== rules.regions;
    return (
      <section class="sw-card sw-rules" aria-label={say(words.title)}>
        {quote}
        <p>
          <strong>{say(text && !doubtsBoxes ? words.askOfText : words.askOfData)}</strong>
        </p>
        <Meanings rules={rules} />
        <div class="sw-answers">
          <Button kind="primary" onPress={agree}>
            {say(words.confirm)}
          </Button>
          <Button onPress={() => setDeclined(puzzle)}>{say(words.decline)}</Button>
        </div>
      </section>
    );
  }
  const caveat = unconfirmed ? words.setAside : describeUnread(rules);
  return (
    <details class="sw-rules" open={Boolean(unconfirmed || (text && unread?.length) || (hasAgreed && onRetract))}>
      <summary>{say(words.title)}</summary>
      {quote}
      {!unconfirmed && <Meanings rules={rules} />}
      {caveat && <p class="sw-note">{say(caveat)}</p>}
      {unconfirmed && onConfirm && <Button onPress={() => setDeclined(undefined)}>{say(words.askAgain)}</Button>}
      {onRetract && (
        <Button once onPress={onRetract}>
          {say(words.retract)}
        </Button>
      )}
    </details>
  );
}

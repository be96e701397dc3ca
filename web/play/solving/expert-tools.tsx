// The tools for a player's own reasoning: aids for hunting wings, colours and links, and checking a chain.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Swatch } from "../../board/text/key";
import { CELLS } from "../../common/grid";
import { Aids } from "../../controls/aids";
import { Button, Buttons } from "../../controls/buttons";
import { KeyList } from "../../controls/keys";
import { bringIntoView } from "../../controls/layout";
import { heldIn, isBlank, PAINTS } from "../../engine/position/drawing";
import { symbolOf } from "../../explain";
import { chainOfLinks, parseChain } from "../../formats/chain";
import { type Game, shownPosition } from "../../game";
import * as boardWords from "../../generated/words/board";
import * as playWords from "../../generated/words/play";
import * as words from "../../generated/words/play-draw";
import { capitalized, cellValue, type Message, type Value, wordsOf } from "../../words";
import { useSay } from "../../words/context";
import type { HintRequest } from "../hint/use-hint";
import { keyRows } from "./keys";
import { isPaint } from "./use-pen";
import type { SolvingControl } from "./use-solving";

/** `pasted` is the text that the chain's field starts with. */
type Props = { game: Game; play: SolvingControl; pasted?: string };

function instruction({ pen: { current, draws, from, missed }, position }: SolvingControl): Message {
  if (!draws) return words.choosePen;
  if (missed) return words.noCandidate({ digit: symbolOf(position, missed) });
  if (isPaint(current)) return words.howToColour;
  if (!from) return words.howToLink;
  return words.linkFrom({ digit: symbolOf(position, from.digit), cells: from.cells.map(cellValue) });
}

/** The drawn chain and the typed one each have a button, so that a verdict is never on the other. */
function ChainCheck({ game, play: { hint }, pasted = "" }: Props) {
  const say = useSay();
  const [text, setText] = useState(pasted);
  const [refusal, setRefusal] = useState<{ past: Game["past"]; text: string; reason: Value } | null>(null);
  const alert = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => bringIntoView(alert.current), [refusal]);
  // A link to a candidate that has since gone is no longer on screen, and so no part of the chain.
  const { links } = heldIn(shownPosition(game), game.drawing);

  function ask(read: () => HintRequest) {
    try {
      hint.ask(read());
      setRefusal(null);
    } catch (error) {
      hint.close();
      setRefusal({ past: game.past, text, reason: wordsOf(error) });
    }
  }
  const checkDrawn = () => ask(() => ({ question: { chain: chainOfLinks(links) }, drawn: game.drawing }));

  function checkTyped(event: Event) {
    event.preventDefault();
    if (text.trim()) ask(() => ({ question: { chain: parseChain(text) } }));
  }

  return (
    <>
      <Buttons kind="sw-row" label={words.links}>
        <Button once onPress={links.length > 0 && checkDrawn}>
          {say(words.checkDrawn)}
        </Button>
      </Buttons>
      <form class="sw-chain" onSubmit={checkTyped}>
        <input
          type="text"
          aria-label={say(words.typeChain)}
          placeholder={say(words.typeChain)}
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="sw-button sw-once" aria-disabled={!text.trim() || undefined}>
          {say(words.checkTyped)}
        </button>
      </form>
      {refusal?.past === game.past && refusal.text === text && (
        <p ref={alert} class="sw-card sw-bad" role="alert">
          {say(capitalized(refusal.reason))}
        </p>
      )}
    </>
  );
}

export function ExpertTools(props: Props) {
  const { game, play } = props;
  const { pen, actions } = play;
  const say = useSay();
  return (
    <section class="sw-drawer" aria-label={say(playWords.expertTools)}>
      <Buttons kind="sw-strip" label={words.colours}>
        {PAINTS.map((colour) => (
          <Button
            key={colour}
            class="sw-paint"
            label={say(boardWords.paints[colour])}
            pressed={pen.current === colour}
            onPress={() => pen.toggle(colour)}
          >
            <Swatch colour={colour} />
          </Button>
        ))}
      </Buttons>
      <Buttons kind="sw-strip" label={words.links}>
        <Button pressed={pen.current === "strong"} onPress={() => pen.toggle("strong")}>
          {say(words.strong)}
        </Button>
        <Button pressed={pen.current === "weak"} onPress={() => pen.toggle("weak")}>
          {say(words.weak)}
        </Button>
        <Button onPress={!isBlank(game.drawing) && (() => play.act({ type: "wipe", cells: CELLS }))}>
          {say(words.clear)}
        </Button>
      </Buttons>
      <p class="sw-note" aria-live="polite">
        {say(instruction(play))}
      </p>
      <ChainCheck {...props} />
      <Aids aids={play.aids} position={play.position}>
        <Button pressed={play.several} onPress={actions.toggleSeveral}>
          {say(playWords.selectSeveral)}
        </Button>
        <Button onPress={actions.judge}>{say(playWords.isWing)}</Button>
      </Aids>
      <KeyList rows={keyRows(game.noteStyle === "own")} />
    </section>
  );
}

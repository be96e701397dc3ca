import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { Announcer, Button, Buttons } from "../../controls/buttons";
import { Keypad } from "../../controls/keypad";
import { Layout } from "../../controls/layout";
import { useLongPress } from "../../controls/long-press";
import { describeEffect, titleOf } from "../../explain";
import * as words from "../../generated/words/play";
import * as drawWords from "../../generated/words/play-draw";
import * as hintWords from "../../generated/words/play-hint";
import { useSay, useWording } from "../../words/context";
import { HintCard } from "../hint/card";
import { hintText } from "../hint/view";
import type { PhaseProps } from "../props";
import { GameRules, PartialImport } from "../questions";
import { Timer } from "./clock";
import { ExpertTools } from "./expert-tools";
import { FinishCard, verdictOn } from "./finish";
import { pressKey } from "./keys";
import { PlayOptions } from "./options";
import { isPaint } from "./use-pen";
import { ERASER, type SolvingControl, useSolving } from "./use-solving";

type Props = PhaseProps & { play: SolvingControl };

function Tools({ game, play: { pen, isNoting, hint, actions, solved } }: Props) {
  const say = useSay();
  const penButton = (kind: "corner" | "centre") => (
    <Button pressed={pen.current === kind} onPress={() => pen.toggle(kind)}>
      {say(kind === "corner" ? words.corner : words.centre)}
    </Button>
  );
  return (
    <Buttons kind="sw-tools" label={words.tools}>
      {game.noteStyle === "own" ? (
        <>
          {penButton("corner")}
          {penButton("centre")}
        </>
      ) : (
        <Button pressed={isNoting} onPress={actions.toggleNotes}>
          {say(words.notes)}
        </Button>
      )}
      <Button onPress={actions.undo}>{say(words.undo)}</Button>
      <Button onPress={actions.redo}>{say(words.redo)}</Button>
      <Button once kind={hint.isOpen || solved ? undefined : "primary"} onPress={actions.hint}>
        {say(words.hint)}
      </Button>
    </Buttons>
  );
}

function TenthKey({ play: { pen, actions, digitFirst, held } }: Props) {
  const say = useSay();
  if (pen.from) return <Button onPress={pen.endChain}>{say(drawWords.end)}</Button>;
  if (isPaint(pen.current)) {
    return (
      <Button once onPress={actions.paintCells}>
        {say(drawWords.cell)}
      </Button>
    );
  }
  return (
    <Button
      once
      pressed={digitFirst ? held === ERASER : undefined}
      onPress={digitFirst ? () => actions.press(ERASER) : actions.erase}
    >
      {say(words.erase)}
    </Button>
  );
}

/** One card at a time, under the keypad: the finish, the hint, the offer to finish, or what the last hint did. */
function Card(props: Props) {
  const { game, embedded, lessonLink, play } = props;
  const { hint, applied, act } = play;
  const [say, wording] = [useSay(), useWording()];
  if (play.solved) return <FinishCard {...props} />;
  if (hint.isOpen) return <HintCard control={hint} {...{ game, act, embedded, lessonLink }} />;
  if (play.offersFinish) {
    return (
      <div class="sw-card sw-card-bar sw-good sw-offer">
        <p>{say(words.onlySingles)}</p>
        <Button once onPress={play.actions.finish}>
          {say(words.finishIt)}
        </Button>
      </div>
    );
  }
  if (!applied) return null;
  const effect = describeEffect(applied.position, applied.step, wording);
  return <p class="sw-card sw-good sw-applied">{say(hintWords.applied({ title: titleOf(applied.step), effect }))}</p>;
}

/** The timer, and the way to all that isn't needed at every move. */
function Extras(props: Props) {
  const { game, play, preferences, onPreferences, expert, firstQuestion } = props;
  const say = useSay();
  const pasted = firstQuestion && firstQuestion !== "hint" && "chain" in firstQuestion ? firstQuestion.text : undefined;
  const [showsOptions, setShowsOptions] = useState(false);
  const [showsPasted, setShowsPasted] = useState(Boolean(pasted));
  const showsTools = expert && (preferences.tools || showsPasted || play.pen.draws || play.several);

  function toggleTools() {
    onPreferences({ tools: !showsTools });
    setShowsPasted(false);
    setShowsOptions(false);
    // Nothing that the tools turned on may stay on with no switch in sight.
    play.pen.putDown();
    play.aids.reset();
    if (play.several) play.actions.toggleSeveral();
  }

  return (
    <>
      <Buttons kind="sw-extras" label={words.options}>
        {preferences.timer && !play.solved && <Timer seconds={play.seconds} />}
        <Button pressed={preferences.digitFirst} onPress={() => onPreferences({ digitFirst: !preferences.digitFirst })}>
          {say(words.digitFirst)}
        </Button>
        <Button once expanded={showsOptions} onPress={() => setShowsOptions(!showsOptions)}>
          {say(words.options)}
        </Button>
        {expert && (
          <Button once expanded={showsTools} onPress={toggleTools}>
            {say(words.expertTools)}
          </Button>
        )}
      </Buttons>
      {showsOptions && <PlayOptions {...props} dispatch={play.act} />}
      {showsTools && <ExpertTools {...{ game, play, pasted }} />}
    </>
  );
}

/** Playing a puzzle whose givens are locked. */
export function Solving(phase: PhaseProps) {
  const { game, firstQuestion, embedded, note, children } = phase;
  const play = useSolving(phase);
  const props = { ...phase, play };
  const { hint, pen, solved, actions } = play;
  const wording = useWording();
  const longPress = useLongPress("data-cell", actions.noteCell, "touch");
  useLayoutEffect(() => {
    if (firstQuestion && !solved) hint.ask({ question: firstQuestion === "hint" ? undefined : firstQuestion });
  }, []);

  return (
    <Layout
      class="sw-play"
      onKey={(event) => pressKey(event, play, phase)}
      ownsPage={!embedded}
      takesFocus={phase.begun}
      board={
        <div {...longPress}>
          <Board {...play.board} />
        </div>
      }
    >
      <Announcer text={solved ? verdictOn(game) : hintText(hint, wording)} />
      {!solved && <Tools {...props} />}
      {!solved && (
        <Keypad
          position={play.position}
          writes={pen.draws ? "drawing" : play.isNoting ? (pen.current as "corner" | "centre") : undefined}
          counts
          held={play.digitFirst ? play.held : undefined}
          onDigit={actions.press}
          onLongPress={actions.noteKey}
        >
          <TenthKey {...props} />
        </Keypad>
      )}
      <Card {...props} />
      {solved && <Tools {...props} />}
      <PartialImport game={game} act={play.act} />
      <Extras {...props} />
      {/* Its question comes before the keys until play begins, and then leaves them their room. */}
      <div class={`sw-rules-place${game.rules?.unconfirmed && !game.past.length && !hint.isOpen ? " sw-first" : ""}`}>
        <GameRules game={game} act={play.act} />
      </div>
      {note}
      {children}
    </Layout>
  );
}

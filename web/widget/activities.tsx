// The part for quizzes and games.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { isFaulty } from "../coach/advice";
import type { Runner } from "../coach/jobs";
import { RunnerContext } from "../coach/use-job";
import { Button } from "../controls/buttons";
import { emptyDrawing } from "../engine/position/drawing";
import { type Action, blankGame, importedGame, isSolved, newGame, positionOf, reduce } from "../game";
import { PLAY_CSS } from "../generated/styles/play";
import * as words from "../generated/words/widget-saving";
import { loadLateModules, loadModuleOf } from "../parts";
import { Play } from "../play/play";
import type { PlayProps } from "../play/props";
import { Quiz } from "../play/quiz/quiz";
import type { Post } from "../post/prepare";
import type { PostSettings } from "../post/settings";
import { faultInRules } from "../rules/variants";
import { Preamble } from "../slides/slide";
import { KeyedGame } from "../store/keyed-game";
import { sentences } from "../words";
import { useSay } from "../words/context";
import { SHADOW_STYLES } from "./frame";
import type { Display, ElementLink } from "./state";
import { HEADING_LEVEL } from "./view";

/** What there is to say about a stored game: that it isn't being saved, or that tabs have made copies of it. */
function Saving({ kept, change }: { kept: KeyedGame; change(act: () => void): void }) {
  const say = useSay();
  const which = words.whichCopy({ number: kept.copyNumber, total: kept.copies });
  return (
    <>
      {kept.unsaved && <p class="sw-card sw-bad">{say(words.unsaved)}</p>}
      {kept.copies > 1 && (
        <div class="sw-card">
          <p role="alert">{say(sentences(kept.forked && words.forked, which))}</p>
          <div class="sw-card-bar">
            <Button onPress={() => change(() => kept.openNextCopy())}>{say(words.nextCopy)}</Button>
            <Button kind="quiet" once onPress={() => change(() => kept.deleteCopy())}>
              {say(words.deleteCopy)}
            </Button>
          </div>
        </div>
      )}
    </>
  );
}

type GameProps = { kept: KeyedGame; emit: ElementLink["emit"] } & Pick<PlayProps, "search" | "expert" | "note">;

function KeptGame({ kept, emit, note, ...props }: GameProps) {
  const [, redraw] = useReducer((count: number, _: unknown) => count + 1, 0);
  useLayoutEffect(() => kept.watch(() => redraw(0)), [kept]);

  function change(act: () => void) {
    const before = kept.game;
    act();
    const { game } = kept;
    redraw(0);
    // Moving the cursor among the givens is no move, and nor is a tick of the clock.
    if (game.past === before.past && game.noteStyle === before.noteStyle) return;
    const position = positionOf(game);
    emit("sudoku-change", { position });
    if (isSolved(game) && !isSolved(before)) emit("sudoku-solved", { position, step: null });
  }

  return (
    <Play
      {...props}
      embedded
      game={kept.game}
      dispatch={(action: Action) => change(() => kept.save(reduce(kept.game, action)))}
      onStep={(step) => step && emit("sudoku-hint", { step })}
      note={[note, <Saving key="saving" {...{ kept, change }} />]}
    />
  );
}

function startGame({ host }: ElementLink, { puzzle, isBlank, boards }: Post, isExact: boolean): KeyedGame {
  const [{ position, drawing = emptyDrawing() }] = boards;
  // A board that is fed in or shared says just what its candidates mean.
  const game = isBlank ? blankGame() : (isExact ? newGame : importedGame)(position);
  return new KeyedGame(host.getAttribute("storage-key"), puzzle, { ...game, drawing });
}

export async function withActivity(link: ElementLink, shown: Display, settings: PostSettings, runner: Runner) {
  // A record of the same givens may have rules, and one that can't be read is set aside as damaged.
  const mayHaveRules = link.host.hasAttribute("storage-key");
  await Promise.all([loadLateModules(), mayHaveRules && loadModuleOf(faultInRules)]);
  SHADOW_STYLES.play = PLAY_CSS;
  const { emit } = link;
  const { boards, slides, lead } = shown;
  const post = boards.post as Post;
  const [{ position, step, drawing }] = post.boards;
  const note = slides[0] && <Preamble slide={slides[0]} />;
  let view = null;
  if (settings.mode === "play") {
    const kept = boards.game ?? startGame(link, post, Boolean(boards.fed) || settings.isExact);
    Object.assign(boards, { game: kept, played: () => positionOf(kept.game) });
    view = <KeptGame {...{ kept, emit, note }} search={settings.search} expert={settings.tools} />;
  } else if (step && !isFaulty(post.check)) {
    view = (
      <Quiz
        {...{ position, step, drawing }}
        level={HEADING_LEVEL}
        note={[lead, note]}
        onDone={(result) => result.revealed || emit("sudoku-solved", { position, step: result.step })}
      />
    );
  }
  return view ? { ...shown, activity: <RunnerContext.Provider value={runner}>{view}</RunnerContext.Provider> } : shown;
}

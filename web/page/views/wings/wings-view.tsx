import { useState } from "preact/hooks";
import { Board } from "../../../board/board";
import type { Advance } from "../../../coach/find-step";
import type { ShownStep } from "../../../coach/path";
import { Button } from "../../../controls/buttons";
import type { Step } from "../../../engine/step";
import * as words from "../../../generated/words/page-wings";
import * as playWords from "../../../generated/words/play";
import { historyActions } from "../../../play/props";
import { GameRules, PartialImport } from "../../../play/questions";
import type { Message } from "../../../words";
import { useSay } from "../../../words/context";
import { PasteBox } from "../../input/paste-box";
import { withEngine } from "../../jobs/page-engine";
import { usePage, useShown } from "../../session/context";
import { lazy } from "../../ui/lazy";
import { Keys } from "./keys";
import { NextWingCard } from "./next-wing";
import { useReportedMoves } from "./report";
import { PositionStatus } from "./status";
import { PreviousAndNext, StepCard } from "./step-card";
import { StepLists } from "./step-lists";
import { useChoice } from "./use-choice";
import { type ListName, useLists } from "./use-lists";
import { showBoard, Workspace } from "./workspace";

const JudgeView = lazy(async () => (await withEngine(import("./judge-view"))).JudgeView);

/** Shows everything about a position at once. */
export function WingsView() {
  const { session, saved } = usePage();
  const { game } = saved;
  const say = useSay();
  const [judging, setJudging] = useState(false);
  const lists = useLists(game);
  const choice = useChoice(lists);
  const moves = useReportedMoves();
  const { survey, tab, items, numbered } = lists;
  const { shown, proofCase, onProofCase } = choice;
  useShown(shown?.position, judging ? null : shown?.step);

  function openTab(next: ListName) {
    choice.choose();
    lists.setTab(next);
  }

  function choose(item?: ShownStep) {
    choice.choose(item);
    showBoard();
  }

  function advance({ played, step }: Advance) {
    moves.playForward(played);
    lists.clearFilters();
    session.update({ namedStep: step && { technique: step.technique } });
  }

  const history = historyActions(game, session.dispatch);
  const unfinished = lists.sound && survey?.check?.status !== "solved" && !game.entering;
  const leadsOn = survey && unfinished && tab === "wings" && (survey.easier || !survey.wings.length);
  const started = game.values.some((value, cell) => value && !game.givens[cell]) || game.struck.some(Boolean);
  const index = shown ? numbered.indexOf(shown) : -1;
  const before = tab === "path" && index > 0 ? numbered.slice(0, index).map(({ step }) => step) : [];
  const place = (tab === "wings" ? words.wingPlace : words.stepPlace)({ number: index + 1, total: numbered.length });

  const isOfGame = !(tab === "path" && lists.path.fromGivens);

  if (judging) {
    // On a later step of the path, the board that is judged is the one that was on show.
    const position = tab === "path" && shown ? shown.position : lists.latest;
    const applyWing = (wing: Step) => (before.length ? moves.playForward([...before, wing]) : moves.apply(wing));
    return <JudgeView position={position} onApply={isOfGame && applyWing} onClose={() => setJudging(false)} />;
  }

  function applyShown({ step }: ShownStep) {
    if (!lists.current) return;
    if (before.length) moves.playForward(before);
    else moves.apply(step);
  }
  const apply = shown && !lists.faulty && isOfGame && (() => applyShown(shown));
  const turn = (by: 1 | -1) => items.length > 0 && (() => choice.turn(by));
  const tool = (label: Message, onPress: (() => void) | false) => (
    <Button kind="quiet" onPress={onPress}>
      {say(label)}
    </Button>
  );

  return (
    <Workspace
      title={game.about.title}
      top={<PasteBox />}
      board={
        <Board
          position={shown?.position ?? lists.position}
          step={shown?.step}
          mistakes={survey?.check?.mistakes}
          shaded={shown ? undefined : survey?.check?.ambiguous}
          proofCase={proofCase}
        />
      }
      tools={
        <>
          {tool(playWords.undo, history.undo)}
          {tool(playWords.redo, history.redo)}
          {tool(words.isThisAWing, !game.entering && (() => setJudging(true)))}
        </>
      }
    >
      <GameRules game={game} act={session.dispatch} />
      <PartialImport game={game} act={session.dispatch} />
      {moves.report}
      <PositionStatus lists={lists} />
      {choice.linkIsWrong && <p class="callout warning">{say(words.linkIsWrong)}</p>}
      {leadsOn && <NextWingCard {...{ survey, started }} onShowPath={() => openTab("path")} onAdvance={advance} />}
      {shown && (
        <StepCard {...{ shown, proofCase, onProofCase }}>
          {index >= 0 && <PreviousAndNext place={place} onTurn={items.length > 1 && choice.turn} />}
          {apply && (
            <Button once kind={leadsOn ? undefined : "primary"} onPress={apply}>
              {say(before.length ? words.playUpTo : words.apply)}
            </Button>
          )}
        </StepCard>
      )}
      {!lists.withheld && <StepLists {...{ lists, started }} current={shown} onTab={openTab} onChoose={choose} />}
      <Keys actions={{ ...history.keys, arrowleft: turn(-1), arrowright: turn(1), a: apply }} />
    </Workspace>
  );
}

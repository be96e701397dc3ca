import { useMemo, useState } from "preact/hooks";
import { Board } from "../../../board/board";
import { isFaulty } from "../../../coach/advice";
import { Button } from "../../../controls/buttons";
import { useSelection } from "../../../controls/selection";
import type { Position } from "../../../engine/position";
import type { Step } from "../../../engine/step";
import { describeCheck, describeRejection } from "../../../explain";
import * as words from "../../../generated/words/page-wings";
import { useProofCase } from "../../../slides/slide";
import { cellValue, sentences } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { pageEngine } from "../../jobs/page-engine";
import { useShown } from "../../session/context";
import { Rich } from "../../ui/rich";
import { PreviousAndNext, StepCard } from "./step-card";
import { Workspace } from "./workspace";

type Props = { position: Position; onApply: ((step: Step) => void) | false; onClose(): void };

/** "Is this a wing?": the engine's verdict on the selected cells, as they are selected. */
export function JudgeView({ position, onApply, onClose }: Props) {
  const engine = pageEngine();
  const wording = useWording();
  const say = useSay();
  const selection = useSelection(true);
  const { cells } = selection;
  const check = useMemo(() => (position.sketch ? null : engine.check(position)), [position]);
  const faulty = check !== null && isFaulty(check);
  const verdict = useMemo(() => (cells.length > 1 ? engine.judge(position, cells) : null), [position, cells]);
  const { steps = [], reason: rejection } = verdict ?? {};
  const [chosen, setChosen] = useState<Step>();
  const index = chosen ? Math.max(steps.indexOf(chosen), 0) : 0;
  const step = steps[index];
  const proof = useProofCase(step);
  const question = useMemo(() => rejection && { cells: [...cells] }, [verdict]);
  useShown(position, step, question);

  function apply(wing: Step) {
    if (onApply) onApply(wing);
    onClose();
  }

  return (
    <Workspace
      takesFocus
      title={say(cells.length ? words.selected({ cells: cells.map(cellValue) }) : words.nothingSelected)}
      board={<Board {...{ position, step, rejection }} proofCase={proof.proofCase} {...selection.board} />}
      tools={
        <>
          <Button onPress={cells.length > 0 && selection.clear}>{say(words.clear)}</Button>
          <Button onPress={onClose}>{say(words.done)}</Button>
        </>
      }
    >
      {faulty && (
        <p class="callout warning">{say(sentences(describeCheck(position, check, wording), words.mayBeWrong))}</p>
      )}
      <section class="card" aria-labelledby="judge-title">
        <h2 id="judge-title">{say(words.isThisAWing)}</h2>
        <p role="status">
          {verdict && <strong>{say(step ? words.yes : words.no)} </strong>}
          {rejection && describeRejection(position, rejection, wording)}
          {!verdict && say(words.howToJudge)}
        </p>
        <p class="muted with-mouse">
          <Rich message={words.judgeKeys} />
        </p>
      </section>
      {step && (
        <StepCard shown={{ position, step }} {...proof}>
          <PreviousAndNext
            place={words.wingPlace({ number: index + 1, total: steps.length })}
            onTurn={steps.length > 1 && ((by) => setChosen(steps[(index + by + steps.length) % steps.length]))}
          />
          {!faulty && onApply && (
            <Button kind="primary" onPress={() => apply(step)}>
              {say(words.apply)}
            </Button>
          )}
        </StepCard>
      )}
    </Workspace>
  );
}

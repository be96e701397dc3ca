// A lesson's boards, made of the same parts as the widget.

import { useMemo } from "preact/hooks";
import { Board } from "../../../board/board";
import { CELLS, rowOf } from "../../../common/grid";
import { Button } from "../../../controls/buttons";
import { Layout } from "../../../controls/layout";
import { useSelection } from "../../../controls/selection";
import type { Position } from "../../../engine/position";
import { geometryOf } from "../../../engine/position/geometry";
import { describeRejection, titleOf } from "../../../explain";
import * as words from "../../../generated/words/page-learn";
import { Quiz } from "../../../play/quiz/quiz";
import { StepView } from "../../../slides/slide";
import { cellValue } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { pageEngine } from "../../jobs/page-engine";
import { cellsIn, type Figure, positionOfFigure, stepOf } from "./lesson";

type Props = { position: Position; cells: string };

function seersOf({ rules }: Position, cells: readonly number[]): number[] {
  const { sees } = geometryOf(rules);
  return cells.length ? CELLS.filter((cell) => cells.every((other) => sees(cell, other))) : [];
}

function Sight({ position, cells }: Props) {
  const say = useSay();
  const { cells: selected, board, reset } = useSelection(true, cellsIn(cells));
  const shaded = seersOf(position, selected);
  const seers = words.seers({ count: shaded.length, selected: selected.length, cells: selected.map(cellValue) });
  return (
    <Layout board={<Board position={position} shaded={shaded} {...board} />}>
      <p class="figure-title">{say(words.whoSees)}</p>
      <p role="status">{say(selected.length ? seers : words.noneSelected)}</p>
      <p class="muted">{say(words.howToSelect)}</p>
      <Button onPress={reset}>{say(words.startAgain)}</Button>
    </Layout>
  );
}

/** The judge's answer, for the lesson's cells and for any others that the reader tries. */
function Miss({ position, cells }: Props) {
  const engine = pageEngine();
  const wording = useWording();
  const say = useSay();
  const { cells: selected, board, reset } = useSelection(true, cellsIn(cells));
  const { reason, steps } = engine.judge(position, selected);
  const step = steps?.[0];
  const isChanged = `${selected}` !== `${cellsIn(cells)}`;
  return (
    <Layout board={<Board {...{ position, step, ...board }} selected={step ? [] : selected} rejection={reason} />}>
      <div class="figure-verdict" role="status">
        <p class="figure-title">{say(step ? words.isWing({ name: titleOf(step) }) : words.whyNot)}</p>
        {reason && <p>{describeRejection(position, reason, wording)}</p>}
      </div>
      <p class="muted">{say(words.howToTry)}</p>
      {isChanged && <Button onPress={reset}>{say(words.startAgain)}</Button>}
    </Layout>
  );
}

function useFigure(figure: Figure) {
  const engine = pageEngine();
  return useMemo(() => {
    const position = positionOfFigure(figure);
    return { position, step: stepOf(engine, position, figure) };
  }, [engine, figure]);
}

/** A figure's shape, as a small decoration. */
export function FigureThumbnail({ figure }: { figure: Figure }) {
  const { position, step } = useFigure(figure);
  const shaded = figure.kind === "sight" ? seersOf(position, cellsIn(figure.show)) : [];
  const selected = figure.kind === "sight" ? cellsIn(figure.show) : [];
  return (
    <span class="tile-picture" aria-hidden="true">
      <Board position={position} step={step} shaded={shaded} selected={selected} coordinates={false} />
    </span>
  );
}

export function FigureView({ figure }: { figure: Figure }) {
  const { position, step } = useFigure(figure);
  if (figure.kind === "sight") return <Sight position={position} cells={figure.show} />;
  if (figure.kind === "miss") return <Miss position={position} cells={figure.show} />;
  if (figure.kind === "quiz" && step) return <Quiz position={position} step={step} />;
  const fitsTopBand =
    position.sketch &&
    step &&
    [...step.cells, ...step.eliminations.map(({ cell }) => cell)].every((cell) => rowOf(cell) < 3);
  return (
    <div class={fitsTopBand ? "top-band" : undefined}>
      <StepView position={position} step={step} />
    </div>
  );
}

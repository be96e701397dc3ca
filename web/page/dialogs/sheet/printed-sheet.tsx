// Several puzzles or exercises on paper, with the answers on a page of their own.

import { useMemo } from "preact/hooks";
import { Board } from "../../../board/board";
import type { Position } from "../../../engine/position";
import type { Step } from "../../../engine/step";
import { describeCheck, explain, stepTitle } from "../../../explain";
import * as words from "../../../generated/words/page-sheet";
import { sentences, type Value } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { pageEngine } from "../../jobs/page-engine";
import { Paper } from "../../ui/paper";

/** With a step it is an exercise, whose answer is that step. */
export type SheetItem = { position: Position; title: Value; step?: Step };

type Answer = { position: Position; step?: Step; text?: Value };

function useAnswers(items: SheetItem[]): Answer[] {
  const engine = pageEngine();
  const wording = useWording();
  const answerTo = ({ position, step }: SheetItem): Answer => {
    if (step) {
      const { summary, conclusion } = explain(position, step, wording);
      return { position, step, text: sentences(summary, conclusion) };
    }
    const { count, solution } = engine.solve(position);
    if (count !== 1 || !solution) return { position, text: describeCheck(position, engine.check(position), wording) };
    return { position: { ...position, values: solution, givens: position.givens ?? position.values.map(Boolean) } };
  };
  return useMemo(() => items.map(answerTo), []);
}

type Props = { items: SheetItem[]; candidates: boolean; first?: number; title?: string; link?: string };

/** It prints as it appears, so give it a new `key` for each print. */
export function PrintedSheet({ items, candidates, first = 0, title, link }: Props) {
  const say = useSay();
  const answers = useAnswers(items);
  const wording = useWording();
  const caption = (index: number, title = items[index]?.title) =>
    say(words.numbered({ number: first + index + 1, title: title ?? "" }));
  const hasSteps = items.some(({ step }) => step);
  return (
    <Paper wide>
      <div class="sheet">
        {title && <h2>{title}</h2>}
        {items.map(({ position }, index) => (
          <figure key={index}>
            <figcaption>{caption(index)}</figcaption>
            <Board position={position} candidates={candidates} coordinates={hasSteps} />
          </figure>
        ))}
      </div>
      <div class={hasSteps ? "sheet sheet-answers" : "sheet sheet-answers sheet-small"}>
        <h2>{say(title ? words.answersTo({ title }) : words.answers)}</h2>
        {link && <p class="sheet-link">{say(words.madeAgainAt({ link }))}</p>}
        {answers.map(({ position, step, text }, index) => (
          <figure key={index}>
            <figcaption>{caption(index, step && stepTitle(step, wording))}</figcaption>
            <Board position={position} step={step} candidates={false} coordinates={hasSteps} />
            {text && <p>{say(text)}</p>}
          </figure>
        ))}
      </div>
    </Paper>
  );
}

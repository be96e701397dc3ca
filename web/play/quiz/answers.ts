// What the quiz accepts, and what it says.
import { fitsName } from "../../coach/find-step";
import type { Work } from "../../coach/jobs";
import { bitOf } from "../../common/grid";
import type { Engine } from "../../engine/engine";
import { type Candidate, type Position, sameCandidate } from "../../engine/position";
import { geometryOf } from "../../engine/position/geometry";
import type { Rejection } from "../../engine/results";
import type { Step } from "../../engine/step";
import { isAnyWing, isWing } from "../../engine/techniques";
import { oneOf, symbolOf } from "../../explain";
import * as words from "../../generated/words/quiz";
import { cellValue, type Message } from "../../words";

/** It has a `text` or a `rejection`. `step` is the one that the text argues from. */
export type WrongAnswer = { text?: Message; rejection?: Rejection; step?: Step; partlyRight?: boolean };

/** What the reader must mark once the pattern is found. */
const wantedMarks = (step: Step): Candidate[] => (step.eliminations.length ? step.eliminations : step.placements);

/** The steps that these cells make, those of the wanted kind first. Any wing counts too. */
export function* judgeCells(
  engine: Engine,
  position: Position,
  wanted: Step,
  cells: number[],
): Work<Step[] | WrongAnswer> {
  const { steps: wings = [], reason } = engine.judge(position, cells);
  yield 0;
  const alike = [wanted, ...(isWing(wanted) ? [] : engine.steps(position, { techniques: [wanted.technique] }))];
  const isWanted = ({ technique }: Step) => Number(technique === wanted.technique);
  const own = isWing(wanted) && wings.length ? [] : alike.filter((step) => fitsName(step, { cells }));
  const steps = [...own, ...wings].sort((a, b) => isWanted(b) - isWanted(a));
  if (steps.length) return steps;
  return isAnyWing(wanted) ? { rejection: reason } : { text: words.notIt({ technique: oneOf(wanted.technique) }) };
}

function whyItStays(position: Position, step: Step, mark: Candidate): Message {
  const stays = { digit: symbolOf(position, mark.digit), cell: cellValue(mark.cell) };
  if (!isWing(step)) return words.doesNotFollow(stays);
  if (step.cells.includes(mark.cell)) return words.partOfWing(stays);
  const { sees } = geometryOf(position.rules);
  const holders = step.marks.find(({ role, digits }) => role === "z" && digits.includes(mark.digit))?.cells ?? [];
  const unseen = holders.filter(
    (cell) => (position.candidates[cell] ?? 0) & bitOf(mark.digit) && !sees(mark.cell, cell),
  );
  if (unseen.length) return words.doesNotSee({ ...stays, unseen: { or: unseen.map(cellValue) } });
  return removes(step, mark.digit) ? words.doesNotFollow(stays) : words.removesNone(stays);
}

const removes = (step: Step, digit: number): boolean => wantedMarks(step).some((target) => target.digit === digit);

/** The step whose targets were marked. The same cells may make two steps, and then either or both may be marked. */
export function judgeMarks(position: Position, steps: Step[], marks: Candidate[]): Step | WrongAnswer {
  const isAmong = (list: Candidate[]) => (one: Candidate) => list.some((other) => sameCandidate(one, other));
  const missingFrom = (step: Step) => wantedMarks(step).filter((target) => !isAmong(marks)(target)).length;
  const begun = steps
    .filter((step) => wantedMarks(step).some(isAmong(marks)))
    .sort((a, b) => missingFrom(a) - missingFrom(b));
  const wrong = marks.find((mark) => !isAmong(steps.flatMap(wantedMarks))(mark));
  const step = (wrong && steps.find((step) => removes(step, wrong.digit))) ?? begun[0] ?? steps[0];
  if (!step) throw new RangeError("there is no step to mark");
  if (wrong) return { text: whyItStays(position, step, wrong), step };
  return missingFrom(step) ? { text: words.moreToFind({ count: missingFrom(step) }), partlyRight: true } : step;
}

export function targetHint(position: Position, step: Step): Message {
  const targets = wantedMarks(step);
  const digits = [...new Set(targets.map(({ digit }) => symbolOf(position, digit)))];
  const count = targets.length;
  return isWing(step) && digits.length === 1
    ? words.seesAll({ digit: digits, count })
    : words.lookAt({ digits, count });
}

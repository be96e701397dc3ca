// What a step's clues are called, and what each says. The sentences are each rule's own, or else general ones.

import { uniqueBy } from "../common/grid";
import type { Step, StepClue } from "../engine/step";
import * as words from "../generated/words/explain-clues";
import type { ClueWords } from "../rules/rule";
import { wordsOfClue } from "../rules/variants";
import { cellValue, filled, type Message, say, semicolons, type Value } from "../words";

const MOST_CELLS_NAMED = 4;

export const wordsFor = ({ rule, values }: StepClue): ClueWords => ({ ...words.anyClue, ...wordsOfClue(rule, values) });

/** "by the arrow from r1c1". */
export const byClue = (clue: StepClue): Message => filled(wordsFor(clue).by, { first: cellValue(clue.cells[0] ?? 0) });

/** "Black Dot". */
const titleOfClue = (clue: StepClue): Message => wordsFor(clue).title;

const RESTING_ON_SEVERAL: unknown[] = ["rule-of-45", "joined-sums", "clue-conflict", "forcing-net"];

/** A step of one clue is named for it, and one that reaches across rules says which. */
export function titleByClues({ technique, clues = [], clashes }: Partial<Step>, title: Message): Message {
  const [clue] = clues;
  if (!clue || RESTING_ON_SEVERAL.includes(technique)) return title;
  if (!clashes) return technique === "clue-digit" ? words.lockedDigit({ name: titleOfClue(clue) }) : titleOfClue(clue);
  const isOneKind = clues.every((other) => titleOfClue(other) === titleOfClue(clue));
  const name = technique === "rule-wing" ? words.xyWing : technique === "rule-pointing" ? words.pointing : title;
  return filled((isOneKind ? wordsFor(clue) : words.anyClue).across, { name });
}

export const whichClueToTry = (clue: StepClue): Value => words.lookForClue({ name: titleOfClue(clue) });

export const whereTheClueIs = (clue: StepClue, cell: number): Value =>
  (clue.cells.length ? words.lookAtClue : words.lookAround)({ cell: cellValue(cell) });

/** The clues by which the digit in one of some cells clashes with a digit in one of some others. */
export function cluesBetween(
  { clues = [], clashes = [] }: Step,
  ...sides: [{ cells: number[]; digits: number[] }, { cells: number[]; digits: number[] }]
): Value[] {
  const isOn = (side: 0 | 1, { cell, digit }: { cell: number; digit: number }) =>
    sides[side].cells.includes(cell) && sides[side].digits.includes(digit);
  const found = clashes
    .filter(({ from, to }) => (isOn(0, from) && isOn(1, to)) || (isOn(1, from) && isOn(0, to)))
    .flatMap(({ clue }) => clues[clue] ?? []);
  return uniqueBy(found, titleOfClue).map(byClue);
}

/** "r1c2 is not 5 (by the white dot)". */
export const becauseOf = (claim: Value, reasons: Value): Value => words.because({ claim, reasons });

/** A long clue's cells go unsaid. */
export const cannotBeKept = (cells: readonly number[], reason: Value): Value =>
  words.broken({ reason, count: cells.length > MOST_CELLS_NAMED ? 0 : cells.length, cells: cells.map(cellValue) });

export const byJoining = (parts: readonly Value[]): Value => words.byJoining({ parts: semicolons(...parts) });

/** "it clashes with the 4 in r1c2 (by the white dot)". */
export const clashesWith = (digit: string, cells: Value, reasons: Value): Value =>
  becauseOf(words.itClashes({ digit, cells }), reasons);

/** The rule as a sentence. A sum gives its own equation, and a sandwich its house. */
export function ruleOfClue(clue: StepClue, { equation = "", house = "" }: Record<string, Value> = {}): Value {
  const { cells, values } = clue;
  const [first = 0, last = 0] = [cells[0], cells[cells.length - 1]];
  return filled(wordsFor(clue).says, {
    first: cellValue(first),
    last: cellValue(last),
    size: cells.length,
    value: values[0] ?? 0,
    digits: values,
    equation,
    house,
  });
}

/** A sentence for each kind of rule that the step's links cross. */
export const rulesCrossed = ({ clues = [], clashes = [] }: Step): Value[] => {
  const rules = clashes.flatMap(({ clue }) => clues[clue] ?? []).map((clue) => ruleOfClue(clue));
  return uniqueBy(rules, (rule) => say(rule));
};

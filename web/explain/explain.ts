import { refuse, requirePosition } from "../engine/arguments";
import type { Position } from "../engine/position";
import type { Step } from "../engine/step";
import { isWing, isWWing } from "../engine/techniques";
import * as words from "../generated/words/explain";
import { say, sentences, type Value, type Wording } from "../words";
import { caseText } from "./cases";
import { rulesCrossed } from "./clue-names";
import { removals } from "./common";
import { type ExplainOptions, namesFor } from "./names";
import { sightInStep } from "./sight";
import { stepTitle } from "./titles";
import { writeBeyondWings } from "./writers";
import { bentSet, wWing } from "./writers/wings";

/** A step in plain text. */
export type Explanation = {
  title: string;
  summary: string;
  /** One for each of the step's cases, in their order. */
  cases: string[];
  /** A forcing net's one case again, as a line for each fact. They are numbered from 1, and cite each other. */
  lines?: string[];
  conclusion: string;
  /** A bent set read as two almost locked sets, if it is two. */
  sets?: string;
  /** A chain or a wing in the forums' Eureka notation. */
  eureka?: string;
};

export function requireStep(step: Step): void {
  const lists = ["cells", "digits", "eliminations", "placements", "marks", "houses", "links", "cases"] as const;
  if (!lists.every((field) => Array.isArray(step?.[field])))
    refuse("the step", "one that the engine gave, with all of its fields", step);
}

export function explain(position: Position, step: Step, options?: ExplainOptions): Explanation {
  requirePosition(position);
  requireStep(step);
  const names = namesFor(position, options);
  const said = (value: Value) => say(value, options);
  const title = stepTitle(step, options);
  const write = isWing(step) ? (isWWing(step.technique) ? wWing : bentSet) : writeBeyondWings;
  const { summary, cases, lines, conclusion, sets, eureka } = write(step, names);
  return {
    title,
    cases: (cases ?? step.cases.map((proof) => caseText(proof, step, names))).map(said),
    summary: said(
      sentences(...(step.clashes ? rulesCrossed(step) : []), summary, position.rules && sightInStep(step, names)),
    ),
    conclusion: said(conclusion),
    ...(lines && { lines: lines.map(said) }),
    ...(sets && { sets: said(sets) }),
    ...(eureka && { eureka }),
  };
}

/** "removes 8 from r1c7", or "places 5 in r2c2". */
export function describeEffect(position: Position, step: Step, wording: Wording): string {
  const names = namesFor(position, wording);
  const placements = step.placements.map(({ cell, digit }) =>
    words.digitInCell({ digit: names.digit(digit), cell: names.cell(cell) }),
  );
  if (placements.length) return say(words.places({ placements }), wording);
  return say(words.removes({ removals: removals(step.eliminations, names) }), wording);
}

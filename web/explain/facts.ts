// How the facts of a case bear on each other, for both its words and its picture.

import { digitsOf } from "../common/grid";
import type { Candidate, Position } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import type { Fact, Step } from "../engine/step";

/** A forcing net's facts, which are shown as numbered lines. Any other step has none. */
export const linesOf = ({ technique, cases }: Step): Fact[] => (technique === "forcing-net" && cases[0]?.facts) || [];

/** Whether the candidate is false if the fact is true. */
export function strikes({ rules }: Position, { kind, cells, digits }: Fact, { cell, digit }: Candidate): boolean {
  if (kind === "not") return cells.includes(cell) && digits.includes(digit);
  if (!digits.includes(digit)) return `${cells}` === `${cell}`;
  const { sees } = geometryOf(rules);
  return cells.every((other) => sees(other, cell));
}

export const restsOnConstraint = ({ basis }: Fact): boolean => ["sum", "thermometer", "clue"].includes(basis);

/**
 * The candidates that must be gone for a fact to hold: its digit's other places, or its cells' other digits. In a sum or
 * another clue, these are all that may matter.
 */
export function obstaclesTo({ rules, candidates }: Position, fact: Fact): Candidate[] {
  const { kind, cells, digits, house, set } = fact;
  const candidatesIn = (cell: number) => digitsOf(candidates[cell] ?? 0).map((digit) => ({ cell, digit }));
  if (restsOnConstraint(fact)) return set.flatMap(candidatesIn);
  const inHouse = house !== null;
  return (inHouse ? geometryOf(rules).cellsOf(house) : cells)
    .filter((cell) => !(inHouse && kind === "is" && cells.includes(cell)))
    .flatMap(candidatesIn)
    .filter(({ digit }) => digits.includes(digit) === inHouse);
}

/** Those of the facts that leave no way for another to be true. There are none if it can be. */
export function factsAgainst(position: Position, facts: readonly Fact[], fact: Fact): Fact[] {
  if (fact.kind === "not")
    return facts.filter((other) => other.kind === "is" && factsAgainst(position, [fact], other).length);
  const [digit = 0] = fact.digits;
  const strikers = fact.cells.map((cell) => facts.find((other) => strikes(position, other, { cell, digit })));
  return fact.kind === "is" && strikers.every((other) => other !== undefined) ? [...new Set(strikers)] : [];
}

// Confirms a step from its own marks, houses, links and cases, without the solution.
import { ascending, bit, candidateName, HOUSES, premises } from "../grid.js";
import { BASICS } from "./basics.js";
import { CHAINS } from "./chains.js";
import { distinct, gather, must, ProofError } from "./claims.js";
import { CONSTRAINTS, mustHaveTrueClashes } from "./constraints.js";
import { FISH } from "./fish.js";
import { FORCING } from "./forcing.js";
import { mustHaveTrueLinks } from "./links.js";
import { PATTERNS } from "./patterns.js";
import { TRANSPORTS } from "./transports.js";
import { UNIQUENESS } from "./uniqueness.js";
import { WINGS } from "./wings.js";

export { ProofError };

const CHECKERS = {
  ...BASICS,
  ...CONSTRAINTS,
  ...FISH,
  ...WINGS,
  ...TRANSPORTS,
  ...CHAINS,
  ...PATTERNS,
  ...UNIQUENESS,
  ...FORCING,
};

const MAY_CROSS_RULES = ["rule-pointing", "rule-wing", "aic", "grouped-aic", "als-aic", "forcing-chain"];

export const CHECKED_TECHNIQUES = Object.keys(CHECKERS);

function mustBeLists(lists, least, most, what) {
  const inRange = (item) => Number.isInteger(item) && item >= least && item <= most;
  const isGood = (list) => list.every((item, index) => inRange(item) && list.indexOf(item) === index);
  must(lists.every(isGood), `it has ${what} out of range, or twice in a list`);
}

function mustBeWellFormed({ candidates, step }) {
  const facts = gather(step.cases, (branch) => branch.facts);
  const ends = gather(step.links, ({ from, to }) => [from, to]);
  const cells = [step, ...step.marks, ...facts, ...ends].map((part) => part.cells);
  const digits = [step, ...step.marks, ...facts].map((part) => part.digits);
  const houses = [...step.houses, ...step.links, ...facts].map(({ house }) => (house === null ? [] : [house]));
  mustBeLists([...cells, ...[...step.links, ...facts].map(({ set }) => set)], 0, 80, "cells");
  mustBeLists([...digits, ...facts.map(({ shared }) => shared), ...ends.map(({ digit }) => [digit])], 1, 9, "digits");
  must(
    houses.flat().every((house) => HOUSES[house]?.length),
    "it names a house that the board lacks",
  );
  must(step.cells.length && String(step.digits) === String(ascending(step.digits)), "no cells, or digits out of order");
  must(step.difficulty >= 1 && step.difficulty <= 11, "the difficulty is off the scale");

  const changes = [...step.eliminations, ...step.placements];
  must(changes.length, "it changes nothing");
  must(distinct(changes.map(candidateName)).length === changes.length, "it names a candidate twice");
  for (const change of changes)
    must(candidates[change.cell] & bit(change.digit), `no ${candidateName(change)} is there`);
}

/** Throws a ProofError unless the step proves its conclusion, by the technique that it is named for. */
export function checkProof(position, step) {
  const proof = { position, candidates: premises(position), step };
  must(Object.hasOwn(CHECKERS, step.technique), `no rule is known for ${step.technique}`);
  mustBeWellFormed(proof);
  must(!step.clashes || MAY_CROSS_RULES.includes(step.technique), "it crosses a rule, which its name doesn't allow");
  mustHaveTrueClashes(proof);
  mustHaveTrueLinks(proof);
  CHECKERS[step.technique](proof);
}

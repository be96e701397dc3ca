// Holds the engine's answers for one position against the oracles. Each function throws at the first fault.
import assert from "node:assert/strict";
import { candidateName, cellName, digitsOf, premises, toText } from "../support/grid.js";
import { checkProof } from "../support/proof/index.js";
import { slowWings, wingKeys } from "../support/slow-wings.js";
import { countSolutions, solutions, usedBySolutions } from "../support/solver.js";

/** Runs `audit`, and adds to its error what is needed to see the fault again. */
export function reporting(position, step, audit) {
  try {
    return audit();
  } catch (error) {
    const subject = step ? `${step.technique} on ${step.cells.map(cellName)}: ` : "";
    const rules = position.rules ? `\n${JSON.stringify(position.rules)}` : "";
    error.message = `${subject}${error.message}\n${toText(position)}${rules}${step ? `\n${JSON.stringify(step)}` : ""}`;
    throw error;
  }
}

/** No step loses a solution. A guess may, but it must keep one. */
export function auditSoundness(position, steps) {
  if (!steps.length) return;
  const isUsed = usedBySolutions(position);
  const candidates = premises(position);
  const rivals = ({ cell, digit }) =>
    digitsOf(candidates[cell]).flatMap((other) => (other === digit ? [] : { cell, digit: other }));
  for (const step of steps) {
    reporting(position, step, () => {
      if (step.technique === "guess") return assert.ok(step.placements.every(isUsed), "the guess is in no solution");
      const lost = [...step.eliminations, ...step.placements.flatMap(rivals)].find(isUsed);
      assert.ok(!lost, lost && `it loses ${candidateName(lost)}, which a solution uses`);
    });
  }
}

export function auditSteps(position, steps) {
  auditSoundness(position, steps);
  for (const step of steps) reporting(position, step, () => checkProof(position, step));
}

export function auditWings(engine, position, maxSize) {
  // Wings of three cells have a search of their own.
  for (const options of [{ maxSize: 3 }, { maxSize }]) {
    const [found, wanted] = [engine.wings(position, options), slowWings(position, options)].map(wingKeys);
    reporting(position, null, () => assert.deepEqual(found, wanted));
  }
  return engine.wings(position, { maxSize });
}

export function auditSolve(engine, position) {
  reporting(position, null, () => {
    const { count, solution } = engine.solve(position);
    assert.equal(count, countSolutions(position), "the count of solutions is wrong");
    if (!count) return assert.equal(solution, null);
    const honours = (digit, cell) =>
      position.values[cell] ? position.values[cell] === digit : digitsOf(position.candidates[cell]).includes(digit);
    assert.ok(solution.every(honours), "the solution goes against the position");
    assert.deepEqual(solutions({ values: solution, candidates: position.candidates }), [solution]);
  });
}

/** Checks each step of the position's path where it is played, and returns the steps. */
export function auditPath(engine, start) {
  const { steps, solved } = engine.path(start);
  let position = start;
  for (const step of steps) {
    auditSteps(position, [step]);
    // A path keeps its work from step to step, and a hint starts afresh.
    reporting(position, step, () => assert.deepEqual(step, engine.hint(position), "a fresh search finds another step"));
    position = engine.apply(position, step);
  }
  reporting(start, null, () => assert.equal(solved, position.values.every(Boolean), "`solved` is wrong"));
  return steps;
}

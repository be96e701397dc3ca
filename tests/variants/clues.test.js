// Dots, lines and outside clues: the reason that a person would give, and wings and chains across a rule.
import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, hintStages, load, parseChain } from "../../dist/index.js";
import { auditChains } from "../soak/chains.js";
import { CLUED, sketched } from "../soak/examples.js";
import { checksUnder } from "../support/clues.js";
import { CELLS, candidateName, DIGITS, digitsOf, premises, range, sees, underRules } from "../support/grid.js";
import { seededMix } from "../support/positions.js";
import { checkProof, ProofError } from "../support/proof/index.js";
import { randomFrom } from "../support/random.js";
import { NON_CONSECUTIVE, withDrawnClues } from "../support/random-clues.js";

const engine = await load();
const stepsOf = (position, technique) => engine.steps(position, { techniques: [technique] });

function textOf(position, step) {
  const { title, summary, cases, conclusion } = explain(position, step);
  return [`${title}:`, summary, ...cases, conclusion].join(" ");
}

const ROW_1 = range(9);
const REASONS = [
  ["cage-sum", /adds up to 3\. So r1c6 is 3\.$/, sketched({}, { cages: [{ cells: [5], sum: 3 }] })],
  ["barred-digits", /^Black Dot: .* So a black dot has no 5, 7 or 9\. Remove 5, 7 and 9 from r1c1 and r1c2\.$/],
  ["high-low", /take turns, and r1c1 is low\. So r1c3 is low; r1c2 and r1c4 are high\./],
  ["clue-pair", /^White Dot: .* r1c1 is 3 or 8\. .* only 2, 4, 7 or 9 for r1c2\./],
  ["clue-sum", /^Arrow: .* r1c1 \+ r1c2 \+ r1c3 is at least 6 \(1\+2\+3\)\. So r2c1 is at least 6\./],
  ["clue-fit", /r1c1 is at most 2, so no digit on the line is above 4\. .* 1–3 or 2–4\./],
  ["clue-digit", /Each of those has the digit 5\. .* so none of them is 5\./],
  ["rule-pointing", /In row 1, 5 can only go in r1c1 or r1c3\. .* remove 4 and 6 from r1c2\.$/],
  ["rule-wing", /^XY-Wing across a white dot: .* If r1c1 is 3, r1c2 is not 7 \(by the white dot\), so it is 4\./],
  ["clue-conflict", /If r1c2 is 4, r1c1 is 9 .* r1c1 and r1c3 have only 9 left for two cells\./],
  [
    "joined-sums",
    /r3c1 = 16\. .* at least 15 \(1\+2\+3\+4\+5\)\. The left side is at least 15, which leaves only 1 to spare/,
  ],
  [
    "clue-fit",
    /add up to 33\. That takes 6 cells between them/,
    sketched({}, { sandwiches: [{ cells: ROW_1, sum: 33 }] }),
  ],
  ["clue-fit", /The circles lie from 2 to 6, so remove/, sketched({ 0: "23", 2: "56" }, { betweens: [[0, 1, 2]] })],
  [
    "clue-fit",
    /include 7\. The 7 can only be in r2c2\. So r2c2 is 7\./,
    sketched({ 0: "12", 1: "34", 9: "56" }, { quadruples: [{ cells: [0, 1, 9, 10], digits: [7] }] }),
  ],
  [
    "rule-of-45",
    /box 1 add up to 45\. Put in .* by the arrow from r1c1, .* That leaves 2×r1c1 \+ /,
    sketched({}, { arrows: [{ bulb: [0], line: [1, 2, 11] }] }),
  ],
];

test("each rule's step gives the reason that a person would, and its hints don't give it away", () => {
  for (const [technique, reason, position = CLUED[technique]] of REASONS) {
    const steps = stepsOf(position, technique);
    assert.match(
      steps.map((step) => textOf(position, step)).find((text) => reason.test(text)) ?? textOf(position, steps[0]),
      reason,
    );
    underRules(position.rules, () => checkProof(position, steps[0]));
    assert.doesNotMatch(Object.values(hintStages(position, steps[0])).join(" "), /emove|undefined/);
  }
});

test("the proof checker refuses one removal too many, another clue and a missing clash", () => {
  for (const [technique, position] of Object.entries(CLUED)) {
    const [step] = stepsOf(position, technique);
    const refuses = (change, rules = position.rules) =>
      assert.throws(() => underRules(rules, () => checkProof(position, { ...step, ...change })), ProofError, technique);
    const [{ cell }] = step.eliminations;
    refuses({ eliminations: digitsOf(position.candidates[cell]).map((digit) => ({ cell, digit })) });
    refuses({}, { dots: [{ cells: [70, 71], kind: "white" }] });
    if (step.clashes) refuses({ clashes: step.clashes.slice(1) });
  }
});

test("a wing across a rule is listed, judged, and read back from its Eureka line", () => {
  const position = CLUED["rule-wing"];
  const [wing] = stepsOf(position, "rule-wing");
  assert.deepEqual(engine.wings(position), []);
  assert.deepEqual(engine.wings(position, { kinds: "all", maxSize: 3 })[0], wing);
  assert.deepEqual(engine.judge(position, [0, 1, 54]).steps[0], wing);
  const { eureka } = explain(position, wing);
  assert.match(eureka, /^\(4=7\)r1c2 - \(3=8\)r1c1 - \(8=4\)r7c1 => /);
  assert.deepEqual(engine.judgeChain(position, parseChain(eureka)).steps, [wing]);
  const classic = { ...position, rules: undefined };
  assert.equal(engine.judgeChain(classic, parseChain(eureka)).reason.code, "unrelated");
  assert.ok(engine.judge(classic, [0, 1, 54]).reason);
});

test("a chain across a rule is accepted when its own Eureka line is typed back", () => {
  const { position } = seededMix(372);
  const steps = stepsOf(position, "aic").filter(({ clashes }) => clashes);
  const { judged } = underRules(position.rules, () =>
    auditChains(engine, position, steps, randomFrom(1), { damages: 1 }),
  );
  assert.ok(judged.length > 3);
});

/** Every removal of a pivot and two pincers, straight from the definition. */
function slowRuleWings(position) {
  const candidates = premises(position);
  const pairs = checksUnder(position.rules).filter(({ allows }) => allows);
  const forbidden = (a, x, b, y) =>
    pairs.some(({ cells, allows }) => cells[0] === a && cells[1] === b && !allows(x, y));
  const clash = (a, x, b, y) => (x === y && sees(a, b)) || forbidden(a, x, b, y) || forbidden(b, y, a, x);
  const twos = CELLS.filter((cell) => digitsOf(candidates[cell]).length === 2);
  const endsFrom = (pivot, own) =>
    twos.flatMap((cell) => {
      const left = digitsOf(candidates[cell]).filter((digit) => !clash(pivot, own, cell, digit));
      return cell !== pivot && left.length === 1 ? [[cell, left[0]]] : [];
    });
  return twos.flatMap((pivot) => {
    const [some, others] = digitsOf(candidates[pivot]).map((own) => endsFrom(pivot, own));
    return some.flatMap((a) =>
      others.flatMap((b) =>
        CELLS.filter((cell) => a[0] !== b[0] && ![pivot, a[0], b[0]].includes(cell)).flatMap((cell) =>
          digitsOf(candidates[cell])
            .filter((digit) => clash(...a, cell, digit) && clash(...b, cell, digit))
            .map((digit) => ({
              cell,
              digit,
              isPlain: a[1] === digit && b[1] === digit && sees(a[0], cell) && sees(b[0], cell),
            })),
        ),
      ),
    );
  });
}

test("under random rules every wing that reaches its target across one is listed", () => {
  let wanted = 0;
  for (const random of range(3).map(randomFrom)) {
    const rules = withDrawnClues({ nonConsecutive: random.chance(0.5) }, NON_CONSECUTIVE, random, { kinds: 8 });
    const others = (own) => random.shuffled(DIGITS.filter((digit) => digit !== own)).slice(0, random.pick([1, 1, 3]));
    const position = sketched(
      NON_CONSECUTIVE.map((own) => [own, ...others(own)]),
      rules,
    );
    const listed = stepsOf(position, "rule-wing").flatMap(({ eliminations }) => eliminations.map(candidateName));
    const slow = underRules(position.rules, () => slowRuleWings(position));
    const across = slow.filter(({ isPlain }) => !isPlain).map(candidateName);
    assert.deepEqual(
      across.filter((name) => !listed.includes(name)),
      [],
    );
    assert.deepEqual(
      listed.filter((name) => !slow.map(candidateName).includes(name)),
      [],
    );
    wanted += across.length;
  }
  assert.ok(wanted > 20, `${wanted}`);
});

// Proofs that a person can follow: nets line by line, cases that defeat themselves, and wings as the forums write them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../web/board/scene/overlays.ts";
import { diagram, explain, load, parse, parseChain } from "../../web/index.ts";
import { EXAMPLES } from "../soak/examples.js";
import { bit, candidateName, cellName, digitsOf, HOUSES } from "../support/grid.js";
import { draw } from "../techniques/draw.js";

const engine = await load();

function stepIn(board, technique, test = () => true) {
  const position = draw(board);
  return [position, engine.steps(position, { techniques: [technique] }).find(test)];
}

const NET = stepIn(
  "r1c1=12 r1c5=13 r5c1=14 r5c5=34",
  "forcing-net",
  (step) => candidateName(step.eliminations[0]) === "r1c1#1",
);

test("a forcing net is numbered lines, each with the lines that it rests on", () => {
  const { lines, cases } = explain(...NET);
  assert.deepEqual(lines, [
    "Suppose that r1c1 is 1.",
    "r1c5 is 3, its last candidate after line 1.",
    "r5c1 is 4, its last candidate after line 1.",
    "r5c5 has no candidate left after lines 2 and 3.",
  ]);
  assert.deepEqual(cases, [lines.map((line, index) => `Line ${index + 1}: ${line}`).join(" ")]);
});

test("a net's picture has numbers and arrows, whole and for each line", () => {
  const count = (proofCase, part) => diagram(...NET, { proofCase }).split(part).length - 1;
  assert.deepEqual(
    [null, 0, 1, 2, 4].map((line) => count(line, "data-tag")),
    [4, 4, 1, 2, 3],
  );
  assert.deepEqual(
    [null, 1, 2, 4].map((line) => count(line, 'data-link="arrow"')),
    [4, 0, 1, 2],
  );
  assert.throws(() => count(5), /no case 5/);
});

test("each line of a net strikes every candidate that its reason relies on", () => {
  let checked = 0;
  for (const position of EXAMPLES) {
    for (const step of engine.steps(position, { techniques: ["forcing-net"] }).slice(-2)) {
      step.cases[0].facts.slice(1).forEach(({ kind, cells, digits, house }, index) => {
        const { badges, position: drawn } = sceneOf(position, { step, proofCase: index + 2 });
        const rivals =
          house === null
            ? cells.flatMap((cell) =>
                digitsOf(drawn.candidates[cell])
                  .filter((digit) => !digits.includes(digit))
                  .map((digit) => ({ cell, digit })),
              )
            : HOUSES[house]
                .filter((cell) => drawn.candidates[cell] & bit(digits[0]) && (kind !== "is" || !cells.includes(cell)))
                .map((cell) => ({ cell, digit: digits[0] }));
        const struck = [...badges.values()].filter(({ look }) => look === "false");
        assert.deepEqual(struck.map(candidateName).sort(), rivals.map(candidateName).sort(), cellName(cells[0]));
        checked++;
      });
    }
  }
  assert.ok(checked > 100);
});

test("a case that contradicts its premise says so", () => {
  const { cases } = explain(
    ...stepIn("r1c1=12 r1c5=23 r5c5=34 r5c1=24", "xy-chain", (step) =>
      step.eliminations.some(({ cell }) => cell === 1),
    ),
  );
  assert.match(cases[1], /^If r1c1 is not 1, .* That r1c1 is 1 contradicts the premise, so this case can't happen\.$/);
});

test("a case that comes back across itself names both sides, as an aside", () => {
  const position = parse(
    ":0000:x:...4.2.6...........2.....1.....7+8..+18.5..96.4.1.6.+4.8.9.+1+26.74+8.8..+41..24.+28+9.+15+6:381 383 384:::",
  );
  const cases = engine.steps(position, { techniques: ["m-wing"] }).map((step) => explain(position, step).cases[1]);
  assert.match(cases.join("\n"), /row 9\)\. In fact .* both that r5c2 is 3 and that r9c2 is 3\. The proof holds/);
});

test("a Sue de Coq says which digit counts twice", () => {
  const { summary } = explain(...stepIn("r1c1=1234 r1c2=1234 r1c5=125 r1c6=125 r2c3=345 r3c3=345", "sue-de-coq"));
  assert.match(summary, /The 5 counts twice, once in each house\. That makes six uses for six cells/);
});

const LINES = [
  ["xy-wing", "r1c1=12 r1c5=13 r5c1=23", "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => r5c5<>3"],
  ["xyz-wing", "r2c2=123 r2c7=13 r3c1=23", "(3=1)r2c7 - (1=3)r2c2,r3c1 => r2c13<>3"],
  ["w-wing", "r1c1=12 r5c5=12 1@r9:r9c1,r9c5", "(2=1)r1c1 - (1)r9c1 = (1)r9c5 - (1=2)r5c5 => r1c5,r5c1<>2"],
  [
    "transported-wing",
    "r1c1=12 r1c5=13 r5c1=23 3@r9:r9c5,r9c9",
    "(3=2)r5c1 - (2=1)r1c1 - (1=3)r1c5 - (3)r9c5 = (3)r9c9 => r5c9<>3",
  ],
];

for (const [technique, board, line] of LINES) {
  test(`${technique} is written ${line}`, () => assert.equal(explain(...stepIn(board, technique)).eureka, line));
}

test("a wing is read as two almost locked sets only if it is two", () => {
  assert.equal(
    explain(...stepIn("r2c2=123 r2c7=13 r3c1=23", "xyz-wing")).sets,
    "It is also two almost locked sets: r2c7, with 1 and 3; and r2c2 and r3c1, with 1, 2 and 3. " +
      "Their 1s see each other, so one set has no 1, and needs its 3.",
  );
  assert.equal(explain(...stepIn("r1c1=1234 r1c5=125 r1c6=125 r2c2=345 r3c3=345", "vwxyz-wing")).sets, undefined);
});

test("every bent set has a Eureka line, and every wing's line is accepted when it is typed back", () => {
  for (const position of EXAMPLES) {
    for (const step of engine.wings(position, { kinds: "all" })) {
      const { eureka } = explain(position, step);
      if (eureka) assert.ok(engine.judgeChain(position, parseChain(eureka)).steps, eureka);
      else assert.match(step.technique, /naked-triple|transported-wing/);
    }
  }
});

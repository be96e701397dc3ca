// The wings beyond bent sets and W-Wings: what is listed, under which name, and what the judge makes of near misses.
import assert from "node:assert/strict";
import { test } from "node:test";
import { TECHNIQUES } from "../../web/engine/techniques.ts";
import { describeRejection } from "../../web/explain/index.ts";
import { load, parse } from "../../web/index.ts";
import { candidateName, premises } from "../support/grid.js";
import { seededPositions } from "../support/positions.js";
import { SLOW_FAMILY } from "../support/slow-family.js";
import { cellOf, draw } from "./draw.js";

const engine = await load();
const idsOf = (...families) => TECHNIQUES.filter(({ family }) => families.includes(family)).map(({ id }) => id);
const cellsOf = (names) => names.split(" ").map(cellOf);

const afterBasics = (start) =>
  engine.path(start, { techniques: idsOf("basics") }).steps.reduce((now, step) => engine.apply(now, step), start);

const STUCK = [...seededPositions(120, { kinds: ["mid-solve"] })].map(({ position }) => afterBasics(position));

for (const [technique, slowRemovals] of Object.entries(SLOW_FAMILY)) {
  test(`all that the definition of ${technique} removes is listed, by it or by a simpler wing`, () => {
    const techniques = [technique, ...idsOf("wings")];
    let compared = 0;
    for (const position of STUCK) {
      const listed = engine.steps(position, { techniques }).flatMap((step) => step.eliminations.map(candidateName));
      const wanted = slowRemovals(premises(position)).map(candidateName);
      assert.deepEqual(
        wanted.filter((removal) => !listed.includes(removal)),
        [],
      );
      compared += wanted.length;
    }
    assert.ok(compared > 0);
  });
}

const RESTATED = [
  ["an XY-Wing is no ALS-XY-Wing", "r1c1=12 r1c5=13 r5c1=23", "als-xy-wing", "xy-wing"],
  ["nor is a WXYZ-Wing", "r1c1=12 r1c5=24 r2c5=34 r5c1=13", "als-xy-wing", "wxyz-wing"],
  ["a W-Wing is no ALS-W-Wing", "r1c1=12 r5c5=12 1@r9:r9c1,r9c5", "als-w-wing", "w-wing"],
  ["an M-Ring is no M-Wing", "r1c1=12 2@r5:r5c1,r5c5 1@c5:r5c5,r1c5", "m-wing", "m-ring"],
];

for (const [title, board, restating, simpler] of RESTATED) {
  test(title, () => {
    const listed = engine.wings(draw(board), { kinds: "all" }).map(({ technique }) => technique);
    assert.deepEqual([listed.includes(simpler), listed.includes(restating)], [true, false]);
  });
}

test("a list of techniques without the simpler name still gets the step", () => {
  const steps = engine.steps(draw("r1c1=12 2@r5:r5c1,r5c5 1@c5:r5c5,r1c5"), { techniques: ["m-wing", "aic"] });
  assert.deepEqual(
    [...new Set(steps.map(({ technique, ring }) => `${technique} ${ring}`))],
    ["m-wing false", "aic true"],
  );
});

test("the judge accepts an M-Wing that the ladder finds", () => {
  const puzzle = parse(".........56.....3223..4..79....6.....7.5.1.9....7.8....53...92...98.65..7.......4");
  const { steps } = engine.judge(afterBasics(puzzle), cellsOf("r6c8 r5c7 r5c3 r9c3"));
  assert.equal(steps?.[0].technique, "m-wing");
});

const M_WING = "r1c1 r1c5 r5c5 r5c2";
const NEAR_MISSES = [
  [
    "r1c1=12 2@c5:r1c5,r5c5,r8c5 1@r5:r5c5,r5c2",
    M_WING,
    "It is nearly an M-Wing, but r1c5 and r5c5 are not a strong link: column 5 also has 2 in r8c5.",
  ],
  ["r1c1=127 2@c5:r1c5,r5c5 1@r5:r5c5,r5c2", M_WING, "It is nearly an M-Wing, but r1c1 has a third candidate, 7."],
  [
    "r1c1=12 2@c5:r2c5,r5c5 1@r5:r5c5,r5c2",
    "r1c1 r2c5 r5c5 r5c2",
    "It is nearly an M-Wing, but r1c1 and r2c5 don't see each other.",
  ],
  [
    "r1c1=12 2@c5:r1c5,r5c5 1@r5:r5c5,r5c2",
    `${M_WING} r9c9`,
    "r9c9 isn't needed: the other four are already an M-Wing.",
  ],
  [
    "r1c1=12 2@c5:r1c5,r5c5 1@r5:r5c5,r5c9 r1c9=34",
    "r1c1 r1c5 r5c5 r5c9",
    "It has the M-Wing shape, but no 1 sees both r1c1 and r5c9, so it removes nothing.",
  ],
];

for (const [board, cells, reason] of NEAR_MISSES) {
  test(reason, () => {
    const position = draw(board);
    assert.equal(describeRejection(position, engine.judge(position, cellsOf(cells)).reason), reason);
  });
}

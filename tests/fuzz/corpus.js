// Writes real calls into a folder, as libFuzzer's starting points. usage: tests/fuzz/corpus.js FOLDER
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nativeEngine } from "../native/engine.js";
import { CALLS } from "../support/calls.js";
import { positionOf, range } from "../support/grid.js";
import { randomGrid, seededPositions, seededVariant } from "../support/positions.js";
import { randomFrom } from "../support/random.js";
import { CLUE_FIELDS, randomClues } from "../support/random-clues.js";

const [folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

// The target pads with zeros, and a short input is mutated where it matters.
const trimmed = (call) => call.subarray(0, call.findLastIndex(Boolean) + 1);

let written = 0;
const engine = await nativeEngine({
  onCall: (call) => writeFileSync(join(folder, `start-${written++}`), trimmed(call)),
});

const variants = range(18).map((index) => seededVariant(13 * index));
for (const { position } of [...seededPositions(36), ...variants]) {
  for (const call of Object.values(CALLS)) call(engine, position);
  for (const { cells } of engine.wings(position, { limit: 2 })) engine.judge(position, cells);
}
for (const [seed, field] of CLUE_FIELDS.entries()) {
  const random = randomFrom(seed);
  const grid = randomGrid(random);
  const rules = { [field]: randomClues(field, grid, random, 6) };
  const position = { ...positionOf(grid.map((digit) => (random.chance(0.3) ? digit : 0))), rules };
  for (const call of [CALLS.solve, CALLS.steps, CALLS.path]) call(engine, position);
}
for (const options of [
  {},
  { technique: "xy-wing" },
  { difficulty: "hard" },
  { difficulty: 7 },
  { variant: "jigsaw" },
  { variant: "windoku" },
]) {
  engine.generate({ ...options, seed: 1, attempts: 1 });
}

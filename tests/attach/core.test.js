// The classic script's core is linked without some files, and traps if it ever needs one.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { loadEngine } from "../../web/engine/create.ts";
import { PACKED_WASM as HINT_CORE } from "../../web/generated/hint-wasm.ts";
import { PACKED_WASM as WHOLE_CORE } from "../../web/generated/wasm.ts";
import { positionOf } from "../support/grid.js";
import { seededPositions } from "../support/positions.js";

const HARD = readFileSync("tests/support/fixtures/hard.txt", "utf8").trim().split("\n");

test("the core of hints answers all that the coach asks as the whole core does", async () => {
  const [small, whole] = await Promise.all([HINT_CORE, WHOLE_CORE].map((packed) => loadEngine(packed)));
  const faulty = HARD.slice(0, 9).flatMap((puzzle, digit) => [
    puzzle.replace(".", digit + 1),
    puzzle.replace(/\d/g, (given) => (given > digit ? given : ".")),
  ]);
  const puzzles = [...HARD, ...faulty, ".".repeat(81)].map(positionOf);
  const seeded = [...seededPositions(60)].map((entry) => entry.position ?? entry);
  const answers = (engine, position) => {
    const path = engine.path(position, { goal: "digit" });
    const after = path.steps[0] && engine.apply(position, path.steps[0]);
    return [engine.solve(position), engine.check(position), engine.hint(position), path, after];
  };
  for (const position of [...puzzles, ...seeded]) assert.deepEqual(answers(small, position), answers(whole, position));
  for (const puzzle of HARD) assert.deepEqual(small.path(positionOf(puzzle)), whole.path(positionOf(puzzle)));
});

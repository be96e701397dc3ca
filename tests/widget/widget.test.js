import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { readStepName } from "../../web/formats/step-name.ts";
import { WING } from "./puzzles.js";

test("the script is at most 216 kB gzipped, and the viewer 30 kB", () => {
  for (const [name, most] of Object.entries({ "sudoku-wings.js": 216_000, "sudoku-wings-viewer.js": 30_000 })) {
    const size = gzipSync(readFileSync(new URL(`../../dist/${name}`, import.meta.url))).length;
    assert.ok(size <= most, `${name} is ${size} bytes`);
  }
});

test("the element's module can be imported where there is no DOM", async () => {
  assert.deepEqual(Object.keys(await import("../../dist/element.js")), []);
});

test("show reads techniques, cells and targets as people write them", () => {
  assert.deepEqual(readStepName("Y-Wing"), { technique: "xy-wing" });
  assert.deepEqual(readStepName("Naked Pair"), { technique: "naked-pair" });
  assert.deepEqual(readStepName("R1C7, r3c9; r9c9").cells, WING);
  assert.deepEqual(readStepName("A7 c9 J9").cells, WING);
  assert.deepEqual(readStepName("w-wing r2c9<>9"), { technique: "w-wing", eliminations: [{ cell: 17, digit: 9 }] });
  assert.throws(() => readStepName("xy-wnig"), /not "xy-wnig"/);
  assert.throws(() => readStepName("xy-wing w-wing"), /one technique/);
  assert.throws(() => readStepName("r0c1"), /not "r0c1"/);
});

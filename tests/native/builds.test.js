// One C source is built three ways. The native one runs under the sanitizers, and dies at their first complaint.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createEngine, loadEngine } from "../../web/engine/create.ts";
import { plainCore } from "../../web/generated/plain";
import { PACKED_WASM } from "../../web/generated/wasm.ts";
import { CALLS } from "../support/calls.js";
import { toText } from "../support/grid.js";
import { seededPositions } from "../support/positions.js";
import { worstBoards } from "../support/worst-boards.js";
import { nativeEngine } from "./engine.js";

const simd = await loadEngine(PACKED_WASM, () => assert.fail("the SIMD build didn't load"));
const OTHERS = { native: await nativeEngine(), "plain JavaScript": await createEngine(plainCore) };

function assertAgree(engine, call, what) {
  assert.ok(JSON.stringify(call(engine)) === JSON.stringify(call(simd)), `the builds differ in ${what}`);
}

function assertAgreeOn(engine, position) {
  for (const [name, call] of Object.entries(CALLS)) {
    assertAgree(engine, (each) => call(each, position), `${name} on\n${toText(position)}`);
  }
}

for (const [build, engine] of Object.entries(OTHERS)) {
  test(`the ${build} build gives the SIMD build's answers`, () => {
    for (const { position } of seededPositions(build === "native" ? 18 : 6)) {
      assertAgreeOn(engine, position);
      for (const { cells } of simd.wings(position, { limit: 3 })) {
        assertAgree(engine, (each) => each.judge(position, cells), `judge on ${cells} of\n${toText(position)}`);
      }
    }
  });

  test(`the ${build} build generates the same puzzle from a seed`, () => {
    for (const options of [{ technique: "xy-wing" }, { difficulty: "medium" }]) {
      assert.deepEqual(engine.generate({ ...options, seed: 7 }), simd.generate({ ...options, seed: 7 }) ?? "a puzzle");
    }
  });
}

for (const [name, position] of Object.entries(worstBoards())) {
  test(`the sanitizers find nothing on the board "${name}"`, () => assertAgreeOn(OTHERS.native, position));
}

test("the classic core answers as the whole one does, or traps", async () => {
  const module = new WebAssembly.Module(readFileSync(".build/classic.wasm"));
  const start = () => createEngine((env) => new WebAssembly.Instance(module, { env }).exports);
  const answered = new Set();
  for (const { position } of seededPositions(12)) {
    for (const [name, call] of Object.entries(CALLS)) {
      try {
        assertAgree(await start(), (each) => call(each, position), `${name} on\n${toText(position)}`);
        answered.add(name);
      } catch (error) {
        if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      }
    }
  }
  for (const name of ["wings", "hint", "solve", "check", "apply", "unlocks"]) assert.ok(answered.has(name), name);

  const classic = await start();
  const { puzzle } = classic.daily("2027-01-04");
  const { steps } = simd.path(puzzle);
  const basics = steps.slice(
    0,
    steps.findIndex(({ technique }) => technique === "xy-wing"),
  );
  const stuck = basics.reduce((position, step) => classic.apply(position, step), puzzle);
  assert.deepEqual(classic.wings(stuck), simd.wings(stuck));
  for (const date of ["2027-01-04", "2027-01-05", "2027-01-06", "2027-01-11"]) {
    const { puzzle: daily } = classic.daily(date);
    assert.deepEqual(classic.path(daily), simd.path(daily), date);
  }
  assert.throws(() => classic.solve({ ...puzzle, rules: { antiKing: true } }), WebAssembly.RuntimeError);
});

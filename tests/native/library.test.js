import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { load } from "../../dist/index.js";
import { ROOT, scratchFolder } from "../cli/run.js";

const run = (program, ...words) => execFileSync(program, words, { cwd: ROOT, encoding: "utf8" });
const clang = run(".ci/locate", "clang").trim();
const folder = scratchFolder();

function compile(source, language, standard) {
  const program = join(folder, `program-${standard}`);
  const flags = [`-std=${standard}`, "-Wall", "-Wextra", "-Werror", "-pedantic", "-Ic"];
  run(clang, ...flags, "-x", language, source, "-x", "none", ".build/libsudoku_wings.a", "-o", program);
  return program;
}

test("the example in docs/api.md prints what the page shows", () => {
  const page = readFileSync(join(ROOT, "docs/api.md"), "utf8");
  const source = join(folder, "example.c");
  writeFileSync(source, /^```c\n(.*?)^```/ms.exec(page)[1]);
  assert.equal(run(compile(source, "c", "c99")), /^```console\n[^\n]*\n(.*?)^```/ms.exec(page)[1]);
});

test("a C++ program gets the steps that JavaScript does", async () => {
  const engine = await load();
  const program = compile("tests/native/library.c", "c++", "c++11");
  const lineOf = ({ technique, difficulty, eliminations, placements }) =>
    [
      technique,
      difficulty.toFixed(1),
      ...[...eliminations].sort((a, b) => a.digit - b.digit).map(({ cell, digit }) => `-${digit}@${cell}`),
      ...placements.map(({ cell, digit }) => `+${digit}@${cell}`),
    ].join(" ");

  for (const [rules, variant] of [["classic"], ["knight", "anti-knight"]]) {
    const { puzzle } = engine.generate({ variant, difficulty: "hard", seed: 1 });
    const lines = run(program, `${puzzle.values.join("")}\n`, rules).split("\n");
    const labelled = (label) => lines.filter((line) => line.startsWith(label)).map((line) => line.slice(label.length));
    assert.deepEqual(labelled("solution "), [engine.solve(puzzle).solution.join("")]);
    assert.deepEqual(labelled("hint "), engine.path(puzzle).steps.map(lineOf));
    assert.deepEqual(labelled("step ").sort(), engine.steps(puzzle).map(lineOf).sort());
    assert.deepEqual(labelled("wing ").sort(), engine.wings(puzzle, { maxSize: 5 }).map(lineOf).sort());
  }
  for (const line of ["1".repeat(80), "1".repeat(82), "x".repeat(81)])
    assert.equal(spawnSync(program, [line, "classic"]).status, 2);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { findStep } from "../../web/coach/find-step.ts";
import { finish, runnerOn } from "../../web/coach/jobs.ts";
import { readStepName, writeStepName } from "../../web/formats/step-name.ts";
import { load, parse } from "../../web/index.ts";
import { postOf } from "../widget/content.js";

const engine = await load();
const CHAINS = parse("9..6....7.6..7..3...7...2..6..5.8..2..4...8..2..3.1..9..1...5...4..5..1.8....9..4");
const NETS = parse("7.....4...2..7..8...3..8..9...5..3...6..2..9...1..7..6...3..9...3..4..6...9..1..5");
const find = (position, name, options) => finish(findStep(engine, position, readStepName(name), options));

test("a technique means its step on the solution path", () => {
  const { steps } = engine.path(CHAINS);
  for (const technique of ["xy-chain", "aic"]) {
    const index = steps.findIndex((step) => step.technique === technique);
    const { played, step } = find(CHAINS, technique);
    assert.deepEqual([...played, step], steps.slice(0, index + 1));
  }
});

test("a technique that the path doesn't use is never a simpler step restated", () => {
  for (const [start, technique] of [
    [NETS, "forcing-net"],
    [CHAINS, "forcing-net"],
    [CHAINS, "als-xz"],
  ]) {
    const { position, step } = find(start, technique);
    const basics = engine.steps(position, { techniques: ["pointing", "claiming", "naked-pair", "hidden-pair"] });
    const removed = basics.flatMap(({ eliminations }) => eliminations.map(({ cell, digit }) => `${cell} ${digit}`));
    assert.equal(step.technique, technique);
    assert.ok(
      step.placements.length || step.eliminations.some(({ cell, digit }) => !removed.includes(`${cell} ${digit}`)),
    );
  }
});

test("a step's written name finds that step again", () => {
  const { position, step } = find(CHAINS, "aic");
  assert.deepEqual(find(position, writeStepName(step)), { position, played: [], step });
});

test("the element plays only the allowed techniques on its way to a step", () => {
  const techniques = ["naked-single", "pointing", "claiming", "naked-pair", "hidden-pair"];
  const [{ played }] = postOf(engine, { show: "xy-chain", techniques: techniques.join(" ") }, NETS).boards;
  assert.ok(find(NETS, "xy-chain").played.some(({ technique }) => technique === "hidden-single"));
  assert.deepEqual(
    played.filter(({ technique }) => !techniques.includes(technique)),
    [],
  );
});

test("a job gives the same in slices as straight through, and can be cancelled", async () => {
  const args = [CHAINS, { technique: "aic" }];
  assert.deepEqual(await runnerOn(engine).run(findStep, args), find(CHAINS, "aic"));
  await assert.rejects(runnerOn(engine).run(findStep, args, { signal: AbortSignal.abort() }), { name: "AbortError" });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, parse } from "../../web/index.ts";
import { advanced, auditGoals } from "../soak/goals.js";
import { seededPositions } from "../support/positions.js";

const engine = await load();
const LONG_WAY = parse("..7..36......6...461.5..7.....97..52.........35..81.....4..8.737...9......12..4..");
const BASICS = engine
  .path(LONG_WAY)
  .steps.filter((step) => !advanced([step]).length)
  .map(({ technique }) => technique);
const afterBasics = (start) => engine.path(start, { techniques: BASICS }).steps.reduce(engine.apply, start);

test("one step does where the usual path takes many, and no easier one would", () => {
  const { steps, solved } = engine.path(LONG_WAY, { goal: "shortest" });
  const [only, ...others] = advanced(steps);
  assert.deepEqual([solved, others], [true, []]);
  assert.ok(advanced(engine.path(LONG_WAY).steps).length > 8);
  const stuck = steps.slice(0, steps.indexOf(only)).reduce(engine.apply, LONG_WAY);
  const easier = engine.steps(stuck).filter(({ difficulty }) => difficulty < only.difficulty);
  assert.ok(easier.length > 0);
  assert.ok(easier.every((step) => afterBasics(engine.apply(stuck, step)).values.includes(0)));
});

test("the way to a digit leaves out steps that it doesn't need", () => {
  const stuck = afterBasics(LONG_WAY);
  const usual = engine.path(stuck).steps.findIndex(({ placements }) => placements.length);
  assert.ok(auditGoals(engine, stuck).digit.length - 1 < usual);
  assert.deepEqual(engine.path(LONG_WAY, { goal: "digit" }).steps, [engine.hint(LONG_WAY)]);
});

test("a goal keeps to the techniques that are allowed, and stops where they do", () => {
  const techniques = [...BASICS, "xy-wing", "xy-chain", "aic"];
  const { shortest, digit } = auditGoals(engine, afterBasics(LONG_WAY), { techniques });
  assert.deepEqual(
    [...shortest, ...digit].filter(({ technique }) => !techniques.includes(technique)),
    [],
  );
  assert.deepEqual(
    engine.path(LONG_WAY, { techniques: BASICS, goal: "shortest" }),
    engine.path(LONG_WAY, { techniques: BASICS }),
  );
});

test("both goals hold on positions of every kind", () => {
  for (const { position } of seededPositions(18)) auditGoals(engine, position);
});

test("an unknown goal is refused, and only path takes one", () => {
  assert.throws(() => engine.path(LONG_WAY, { goal: "fastest" }), RangeError);
  assert.throws(() => engine.rate(LONG_WAY, { goal: "shortest" }), TypeError);
});

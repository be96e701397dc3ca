import assert from "node:assert/strict";
import { test } from "node:test";
import { finish } from "../../web/coach/jobs.ts";
import { load } from "../../web/index.ts";
import { readProgress, recordResult } from "../../web/page/storage/progress.ts";
import { generateDotted } from "../../web/page/views/practice/dotted.ts";
import { describeTally, kindFor } from "../../web/page/views/practice/drills.ts";
import { exerciseOf, readExercise } from "../../web/page/views/practice/exercise.ts";
import { Store } from "../../web/store/store.ts";
import { say } from "../../web/words/index.ts";
import { MemoryStorage } from "./memory-storage.js";

const engine = await load();
const KEY = "sudoku-wings:practice";
const UNAIDED = { revealed: false, hints: 0, wrongAnswers: 0 };

const storeOver = (items) => new Store(() => Object.assign(new MemoryStorage(), { items }));

test("progress adds up across tabs, and help ends a streak", () => {
  const items = new Map();
  const [one, other] = [storeOver(items), storeOver(items)];
  recordResult(one, "xy-wing", "a", UNAIDED);
  recordResult(other, "xy-wing", "b", UNAIDED);
  recordResult(one, "xy-wing", "c", { ...UNAIDED, hints: 1 });
  const tally = recordResult(other, "xy-wing", "d", { ...UNAIDED, revealed: true });
  assert.deepEqual(tally, { solved: 3, unaided: 2, shown: 1, streak: 0, best: 2 });
  assert.equal(say(describeTally(tally)), "3 solved · 2 without help · 0 in a row (best 2)");
});

test("a record of format 1 opens, and keeps the kinds that this release doesn't know", () => {
  const tally = '{"solved":4,"unaided":3,"shown":1,"streak":2,"best":3}';
  const items = new Map([[KEY, `{"format":1,"data":{"w-wing":${tally},"later-wing":${tally}}}`]]);
  assert.equal(recordResult(storeOver(items), "w-wing", "e", UNAIDED).solved, 5);
  assert.ok(items.get(KEY).includes(`"later-wing":${tally}`));
});

test("an unreadable record is set aside", () => {
  const damaged = '{"format":1,"data":{"w-wing":{"solved":"many"}}}';
  const items = new Map([[KEY, damaged]]);
  assert.deepEqual(readProgress(storeOver(items)), {});
  assert.deepEqual([items.has(KEY), [...items.values()]], [false, [damaged]]);
});

test("a mixed exercise is the position's easiest wing, and its link doesn't name the kind", () => {
  const { position } = engine.generate({ technique: "s-wing", seed: 1 });
  const { step, fragment } = exerciseOf(engine, "mixed", position);
  assert.equal(step.technique, "s-wing");
  assert.match(fragment, /^#practice\/mixed\//);
  assert.ok(new Set(Array.from({ length: 200 }, () => kindFor("mixed"))).size > 5);
});

test("an exercise across a rule has one solution, needs that wing next, and keeps its dots in its link", () => {
  const { puzzle, position } = finish(generateDotted(engine));
  assert.deepEqual([engine.solve(puzzle).count, engine.hint(position).technique], [1, "rule-wing"]);
  const { step, fragment } = exerciseOf(engine, "rule-wing", position);
  assert.deepEqual(readExercise(engine, "rule-wing", fragment.split("/")[2]).step.eliminations, step.eliminations);
});

test("an exercise's link holds its position, and is never trusted for its wing", () => {
  const { position } = engine.generate({ technique: "xy-wing", seed: 1 });
  const exercise = exerciseOf(engine, "xy-wing", position);
  const [, kind, payload] = exercise.fragment.split("/");
  assert.deepEqual(readExercise(engine, kind, payload).step, exercise.step);
  assert.deepEqual(readExercise(engine, kind, payload).position.candidates, position.candidates);
  assert.throws(() => readExercise(engine, kind, payload.slice(0, 40)), /damaged or cut off/);
  const solved = { ...position, values: engine.solve(position).solution };
  assert.throws(() => exerciseOf(engine, kind, solved), /has no XY-Wing/);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { call } from "../../web/coach/jobs.ts";
import { nextWing, survey, unlocks } from "../../web/coach/survey.ts";
import { load, parse } from "../../web/index.ts";
import { readPuzzles } from "../../web/page/input/recognise.ts";
import { JobClient } from "../../web/page/jobs/client.ts";
import { EASY, MANY_WINGS, NEEDS_WING } from "../browser/page/puzzles.js";

const engine = await load();
const withoutWorker = new JobClient(
  async () => engine,
  () => {
    throw new Error("workers are blocked");
  },
);

test("a survey tells an easier step from a wing that is the easiest", async () => {
  const easierIn = async (puzzle, options = {}) =>
    (await withoutWorker.run(survey, [parse(puzzle), options, 100])).easier;
  assert.match((await easierIn(NEEDS_WING)).technique, /single/);
  assert.equal(await easierIn(NEEDS_WING, { techniques: ["xy-wing"] }), null);
  assert.equal(await easierIn(MANY_WINGS), null);
});

test("a survey says when it has not listed every wing", async () => {
  const position = parse(MANY_WINGS);
  const all = engine.wings(position, { kinds: "all" });
  for (const limit of [all.length - 1, all.length]) {
    const { wings, complete } = await withoutWorker.run(survey, [position, {}, limit]);
    assert.deepEqual(wings, all.slice(0, limit));
    assert.equal(complete, limit === all.length);
  }
});

test("the next wing is where the path first needs one", async () => {
  const { needed } = await withoutWorker.run(nextWing, [parse(NEEDS_WING), {}]);
  assert.equal(needed.step.technique, "xy-wing");
  assert.deepEqual(
    [...needed.played, needed.step],
    engine.path(parse(NEEDS_WING)).steps.slice(0, needed.played.length + 1),
  );
  assert.equal((await withoutWorker.run(nextWing, [parse(EASY), {}])).needed.step, null);
});

test("a step isn't credited with singles that were there anyway", async () => {
  const position = parse(NEEDS_WING);
  const idle = { eliminations: [], placements: [] };
  assert.ok(engine.unlocks(position, idle).cells > 0);
  assert.deepEqual(await withoutWorker.run(unlocks, [position, [idle]]), [{ cells: 0, solved: false }]);
});

test("a long job reports progress and stops when it is cancelled", async () => {
  const run = new AbortController();
  const reports = [];
  function onProgress(fraction) {
    if (reports.push(fraction) === 2) run.abort();
  }
  const reading = withoutWorker.run(readPuzzles, [`${EASY}\n`.repeat(200_000)], { signal: run.signal, onProgress });
  await assert.rejects(reading, { name: "AbortError" });
  assert.equal(reports.length, 2);
  assert.ok(reports.every((fraction) => fraction >= 0 && fraction < 1));
});

/** A client whose workers never answer, and a log of what each was told. */
function withSilentWorkers() {
  const workers = [];
  const client = new JobClient(
    async () => engine,
    () => {
      const log = [];
      const postMessage = ({ kind, request }) => log.push(request?.name ?? kind);
      workers.push({ log, postMessage, terminate: () => log.push("terminate") });
      return workers[workers.length - 1];
    },
  );
  return { client, workers };
}

test("a job whose worker fails is finished on the page", async () => {
  const { client, workers } = withSilentWorkers();
  const surveyed = client.run(survey, [parse(MANY_WINGS), {}, 9]);
  workers[0].onerror();
  assert.deepEqual((await surveyed).wings, engine.wings(parse(MANY_WINGS), { limit: 9 }));
  assert.deepEqual(workers[0].log, ["survey", "terminate"]);
});

test("a worker that is stuck in a cancelled job is replaced, and the other jobs move to the new one", async () => {
  const { client, workers } = withSilentWorkers();
  const run = new AbortController();
  const stuck = client.run(call, ["steps", parse(EASY)], { signal: run.signal });
  client.run(survey, [parse(EASY), {}, 9]);
  run.abort();
  await assert.rejects(stuck, { name: "AbortError" });
  await setTimeout(600);
  assert.deepEqual(
    workers.map(({ log }) => log),
    [["call", "survey", "cancel", "terminate"], ["survey"]],
  );
});

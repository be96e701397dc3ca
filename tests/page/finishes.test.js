import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, restoreBackup } from "../../web/page/storage/backup.ts";
import { addFinishes, readFinishes, statisticsOf, streaksOf } from "../../web/page/storage/finishes.ts";
import { Store } from "../../web/store/store.ts";

const finish = (at, seconds, hints = 0) => ({ at, seconds, hints, level: "hard" });

test("a puzzle counts as it was first solved, in whichever browser, and a hint sets no best time", () => {
  const [here, there] = [Store.of({}), Store.of({})];
  addFinishes(here, { a: finish(5, 100), b: finish(6, 50, 1) });
  addFinishes(here, { b: finish(7, 10) });
  addFinishes(there, { a: finish(1, 300), c: finish(2, 400) });
  for (const _ of ["once", "twice"]) restoreBackup(here, backupOf(there));
  assert.deepEqual(statisticsOf(readFinishes(here)), { solved: 3, unaided: 2, best: 300, usual: 300 });
});

test("a streak runs over a month's end, lasts through the next day, and then ends", () => {
  const days = ["2028-02-20", "2028-02-21", "2028-02-22", "2028-02-29", "2028-03-01"].map((day) => ({ day }));
  const on = (today) => streaksOf(days, today).current;
  assert.deepEqual(["2028-03-01", "2028-03-02", "2028-03-03"].map(on), [2, 2, 0]);
  assert.equal(streaksOf(days, "2028-03-03").longest, 3);
});

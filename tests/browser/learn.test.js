import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "../../web/index.ts";
import { exerciseOf, readExercise } from "../../web/page/views/practice/exercise.ts";
import { accessibilityViolations, launch } from "../support/browser.js";
import { CHECKOUT_PAGE, freshProfile, PHONE, touchScreen } from "./page/driver.js";

const engine = await load();
const browser = await launch();
after(() => browser.close());

/** The exercise that the address bar links to. */
async function exerciseIn(tab, other) {
  const hash = await tab.waitFor(
    (old) => /^#practice\/.+\/\d\./.test(location.hash) && location.hash !== old && location.hash,
    other?.fragment,
  );
  const [, kind, payload] = (await hash.jsonValue()).split("/");
  return readExercise(engine, kind, payload);
}

async function select(tab, cells) {
  for (const cell of cells) await tab.clickCell(cell);
}

async function markRemovals(tab, { eliminations }) {
  await select(
    tab,
    eliminations.map(({ cell }) => cell),
  );
  await tab.page.keyboard.press(`${eliminations[0].digit}`);
  await tab.press("Check");
  await tab.sees(/That's right/);
}

async function solve(tab, step) {
  await select(tab, step.cells);
  await tab.press("Check");
  await tab.sees(/What does it remove/);
  await markRemovals(tab, step);
}

test("from a lesson, through a wrong answer, to a right one, with no network", async (t) => {
  const tab = await (await freshProfile(t, browser))(`${CHECKOUT_PAGE}#learn`);
  await (await tab.page.waitForSelector('a[href="#learn/xy-wing"]')).click();
  await tab.press("Step through the cases");
  await tab.sees(/Case 1 of 2: If r2c2 is x, r2c7 is z/);
  assert.equal((await tab.page.$$("[data-candidate=assumed]")).length, 1);

  await tab.sees(/How to spot it.*Your turn/);
  await tab.press("Practice: XY-Wing");
  const exercise = await exerciseIn(tab);
  const { position, step } = exercise;
  const filled = position.values.findIndex(Boolean);
  await select(tab, [filled, ...step.cells]);
  await tab.press("Check");
  await tab.sees(/is already filled\. A wing is made of open cells/);
  assert.match((await tab.cells())[filled], /problem/);

  await select(tab, [filled]);
  await tab.press("Check");
  await tab.sees(/Yes, an XY-Wing\. What does it remove/);
  await markRemovals(tab, step);
  await tab.sees(/1 solved · 0 without help/);

  await tab.press("Next exercise");
  const next = await exerciseIn(tab, exercise);
  const cells = await tab.cells();
  await tab.reload();
  assert.deepEqual([(await exerciseIn(tab)).fragment, await tab.cells()], [next.fragment, cells]);
  await tab.sees(/1 solved/);

  await tab.press("Show me");
  await tab.reload();
  await solve(tab, next.step);
  await tab.sees(/1 solved · 0 without help/);
  await tab.press("Next exercise");
  const third = await exerciseIn(tab, next);
  await tab.press("Hint");
  await tab.reload();
  await solve(tab, third.step);
  await tab.sees(/2 solved · 0 without help/);
  assert.deepEqual(
    tab.requests.filter((url) => !url.startsWith("file:")),
    [],
  );
});

test("a damaged exercise link says so, and offers another", async (t) => {
  const tab = await (await freshProfile(t, browser))(`${CHECKOUT_PAGE}#practice/w-wing/1.AAAA`);
  await tab.sees(/This exercise can't be opened: .*damaged or cut off/);
  await tab.press("Start another");
  await tab.sees(/Find a W-Wing/);
});

test("a near miss can be explored by keyboard, and axe-core finds nothing on a dark phone", async (t) => {
  const tab = await (await freshProfile(t, browser))(`${CHECKOUT_PAGE}#learn/seeing`, { viewport: PHONE });
  await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  await tab.sees(/Both y and z are unrestricted/);
  await tab.page.$eval('[data-figure=miss] [tabindex="0"]', (cell) => cell.focus());
  for (const key of ["ArrowDown", "ArrowRight", "Space"]) await tab.page.keyboard.press(key);
  await tab.sees(/r2c7 and r7c3 don't hold the same two candidates/);
  assert.deepEqual(await accessibilityViolations(tab.page, { preload: false }), []);
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("on a phone the board, the question and the keypad are in view together, also after a hint", async (t) => {
  const tab = await (await freshProfile(t, browser))(`${CHECKOUT_PAGE}#practice/rule-wing`, {
    viewport: touchScreen(390, 664),
  });
  await select(tab, (await exerciseIn(tab)).step.cells);
  await tab.press("Check");
  await tab.sees(/What does it remove/);
  await tab.press("Hint");
  const edges = await tab.page.$$eval(".sw-main, .sw-question, .sw-digit", (parts) =>
    parts.flatMap((part) => [part.getBoundingClientRect().top, part.getBoundingClientRect().bottom]),
  );
  assert.ok(edges.length > 20 && edges.every((edge) => edge >= 0 && edge <= 664), `${edges}`);
});

test("the mixed drill doesn't name its wing until it is found", async (t) => {
  const { fragment, step } = exerciseOf(engine, "mixed", engine.generate({ technique: "m-wing", seed: 1 }).position);
  const tab = await (await freshProfile(t, browser))(CHECKOUT_PAGE + fragment);
  await tab.sees(/Find a wing/);
  assert.doesNotMatch(await tab.text(), /M-Wing/);
  await select(tab, step.cells);
  await tab.press("Check");
  await tab.sees(/Yes, an M-Wing/);
  await tab.press("Skip");
  await tab.sees(/Find a wing/);
});

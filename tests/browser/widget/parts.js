// What the viewer loads, and what each script does with only the files that a site has copied.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { toHtml } from "../../../dist/html.js";
import { load, parse } from "../../../dist/index.js";
import { findStep } from "../../../web/coach/find-step.ts";
import { finish } from "../../../web/coach/jobs.ts";
import { AT_WING, PUZZLE } from "../../widget/puzzles.js";
import { DIST, element, host, pageOf, SCRIPT, site, VIEWER, visit, Widget } from "./driver.js";

const engine = await load();
const EMPTY_PARTS = Object.fromEntries(
  readdirSync(DIST).flatMap((name) => (name.includes("-part-") ? [[name, ""]] : [])),
);
const KILLER = { puzzle: "r3c3=12 r4c5=13 r3c8=23", rules: "anti-knight; cage 15 r8c1 r8c2" };

const scriptsOf = ({ requests }) => requests.filter((path) => path.endsWith(".js"));

async function hostWith(t, browser, body, files) {
  const server = await site(t, { files: { ...files, "host.html": pageOf(body) } });
  return { server, ...(await visit(t, browser, `${server.url}host.html`)) };
}

export function parts(browser) {
  test("a plain wing costs at most 80 kB, and the small core hands on what it can't do", async (t) => {
    const { server, widget } = await host(t, browser, VIEWER + element({ puzzle: PUZZLE, show: "xy-wing" }));
    const expected = (technique) => finish(findStep(engine, parse(PUZZLE), { technique })).step;
    assert.deepEqual(await widget.step(), expected("xy-wing"));
    const size = scriptsOf(server).reduce((sum, path) => sum + gzipSync(readFileSync(DIST + path)).length, 0);
    assert.ok(size <= 80_000, `${size} bytes in ${scriptsOf(server)}`);

    await widget.set({ show: "aic" });
    assert.deepEqual(await widget.step(), expected("aic"));
    await widget.set({ mode: "play", show: "" });
    await widget.press("Hint");
    await widget.sees(/Look for/);
    assert.doesNotMatch(scriptsOf(server).join(), /variant|import|sudoku-wings\.js/);
  });

  for (const [name, script] of Object.entries({ "The full script": SCRIPT, "The viewer": VIEWER })) {
    test(`${name} does every job with no file but sudoku-wings.js`, async (t) => {
      const jobs = [
        [KILLER, /XY-Wing.*knight's move/],
        [{ puzzle: `Stuck here:\n${AT_WING.replaceAll(".", "_")}`, show: "als-xz" }, /ALS-XZ/],
        [{ puzzle: AT_WING, chain: "(9=7)r1c7 - (7=2)r3c9 - (2=9)r9c9", marks: "label r3c9 start" }, /start.*r2c9/],
        [{ puzzle: AT_WING, mode: "quiz" }, /Find an XY-Wing/],
        [{ ...KILLER, mode: "play" }, /Undo/],
      ];
      const body = jobs.map(([attributes], index) => element({ ...attributes, id: `job-${index}` })).join("");
      const { page, server } = await hostWith(t, browser, script + body, EMPTY_PARTS);
      for (const [index, [, shown]] of jobs.entries()) await (await Widget.in(page, `#job-${index}`)).sees(shown);
      const game = await Widget.in(page, "#job-4");
      await game.press("Hint");
      await game.sees(/Look for|solution/);
      if (script === SCRIPT) assert.deepEqual(scriptsOf(server), ["/sudoku-wings.js"]);
    });
  }

  test("with neither the parts nor the full script, what was drawn stays, and what wasn't says why", async (t) => {
    const body = `${VIEWER}<sudoku-wings>${AT_WING}</sudoku-wings>${toHtml(engine, { puzzle: AT_WING, mode: "quiz" })}`;
    const { page } = await hostWith(t, browser, body, { ...EMPTY_PARTS, "sudoku-wings.js": "" });
    await (await Widget.in(page)).sees(/udoku-wings-part-\S+ could not be loaded/);
    assert.ok(await page.$eval("[mode=quiz] .sw-card", (card) => card.checkVisibility({ visibilityProperty: true })));
  });

  test("boards that release 2 drew into a post step as they were, with no engine", async (t) => {
    const { server, page, widget } = await host(
      t,
      browser,
      VIEWER + readFileSync("tests/widget/fixtures/drawn-2.txt", "utf8"),
    );
    await widget.sees(/start.*First\..*XY-Wing/);
    await widget.press("Next");
    await widget.press("Step through the cases");
    await widget.sees(/Skyscraper.*Case 1 of 2/);
    const variant = await Widget.in(page, "#variant");
    await variant.sees(/15.*XY-Wing.*Springer/);
    assert.doesNotMatch(scriptsOf(server).join(), /live|wasm/);
  });
}

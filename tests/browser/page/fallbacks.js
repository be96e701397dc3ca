// Each loss is brought about in the browser itself, and not by a stub.
import assert from "node:assert/strict";
import { test } from "node:test";
import { explain, load, parse } from "../../../dist/index.js";
import { launch, serve } from "../../support/browser.js";
import { CHECKOUT_PAGE, DIST, Tab } from "./driver.js";
import { MANY_WINGS } from "./puzzles.js";

const engine = await load();
const position = parse(MANY_WINGS);

/** The first wing may be found before the worker is up, so this goes on to the path. */
async function agreesWithWasm(tab) {
  assert.ok((await tab.explanation()).includes(explain(position, engine.wings(position)[0]).summary));
  await tab.press("Solution path");
  await tab.sees(new RegExp(`Step 1 of ${engine.path(position).steps.length}\\D`));
}

const usesPlainCore = (tab) =>
  Promise.all(
    [tab.page, ...tab.page.workers()].map((thread) =>
      thread.evaluate(() => "sudoku-wings-plain" in Object(globalThis.sudokuWingsParts)),
    ),
  ).then((uses) => uses.includes(true));

export function fallbackTests(profile) {
  for (const { policy, plain, workers } of [
    { policy: "default-src 'self'", plain: true, workers: 1 },
    { policy: "worker-src 'none'", plain: false, workers: 0 },
  ]) {
    test(`under Content-Security-Policy: ${policy}, it gives the same steps`, async (t) => {
      const host = await serve(DIST, { headers: { "content-security-policy": policy } });
      t.after(host.close);
      const openTab = await profile(t, { expectedErrors: /WebAssembly|worker/i });
      const tab = await openTab(`${host.url}#p=${MANY_WINGS}`);
      await agreesWithWasm(tab);
      assert.equal(await usesPlainCore(tab), plain);
      assert.equal(tab.page.workers().length, workers);
    });
  }

  test("opened as a file, it still has its worker, and offers an iframe only once it has a public address", async (t) => {
    const tab = await (await profile(t))(`${CHECKOUT_PAGE}#p=${MANY_WINGS}`);
    await agreesWithWasm(tab);
    assert.equal(tab.page.workers().length, 1);
    await tab.press("Share");
    await tab.page.select("dialog .share-place", "frames");
    await tab.sees(/this copy is only on your device/);
    assert.equal(await tab.page.$(".share-text"), null);
    await tab.press("Links to this copy");
    await tab.page.type(".share-address input", "example.org/sudoku");
    await tab.waitFor(() => document.querySelector(".share-text")?.value.includes("example.org/sudoku/embed.html#"));
  });

  for (const { loss, flag, skip } of [
    { loss: "WebAssembly", flag: "--jitless" },
    { loss: "SIMD", flag: "--no-enable-sse4-1", skip: process.arch !== "x64" && "V8 can turn SIMD off only on x64" },
  ]) {
    test(`opened as a file with no ${loss}, it gives the same steps`, { skip }, async (t) => {
      const browser = await launch("chromium", { args: [`--js-flags=${flag}`] });
      t.after(() => browser.close());
      const tab = await Tab.open(browser, `${CHECKOUT_PAGE}#p=${MANY_WINGS}`);
      await agreesWithWasm(tab);
      assert.ok(await usesPlainCore(tab));
      assert.deepEqual(tab.errors, []);
    });
  }
}

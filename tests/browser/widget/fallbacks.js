// Each way of losing SIMD WebAssembly is brought about in the browser itself, and not by a stub.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, parse } from "../../../dist/index.js";
import { findStep } from "../../../web/coach/find-step.ts";
import { finish } from "../../../web/coach/jobs.ts";
import { launch } from "../../support/browser.js";
import { AT_WING } from "../../widget/puzzles.js";
import { element, host, SCRIPT } from "./driver.js";

const TECHNIQUES = ["xy-wing", "xy-chain", "aic", "als-xz"];
const BODY = SCRIPT + TECHNIQUES.map((show) => element({ puzzle: AT_WING, show })).join("");
const STRICT = {
  headers: { "content-security-policy": "default-src 'self'" },
  expectedErrors: /Content Security Policy/,
};

const engine = await load();
const expected = TECHNIQUES.map((technique) => finish(findStep(engine, parse(AT_WING), { technique })).step);

async function showsTheSameSteps({ page, server, widget }) {
  assert.deepEqual(await page.$$eval("sudoku-wings", (all) => all.map(({ step }) => step)), expected);
  assert.equal(server.requests.filter((path) => path === "/sudoku-wings-plain.js").length, 1);
  await page.waitForFunction((host) => host.offsetHeight === 440, {}, widget.handle);
}

async function ownBrowser(t, v8Flag, use) {
  const browser = await launch("chromium", { args: [`--js-flags=${v8Flag}`] });
  try {
    await t.test("gives the same steps", async (t) => use(await host(t, browser, BODY)));
  } finally {
    await browser.close();
  }
}

export function fallbacks(browser) {
  test("under default-src 'self' it gives the same steps, with its styles", async (t) => {
    await showsTheSameSteps(await host(t, browser, BODY, STRICT));
  });

  test("under that policy, a browser with no constructed style sheets loads the style file", async (t) => {
    const before = (page) => page.evaluateOnNewDocument(() => delete ShadowRoot.prototype.adoptedStyleSheets);
    const tab = await host(t, browser, BODY, { ...STRICT, before });
    await showsTheSameSteps(tab);
    assert.ok(tab.server.requests.includes("/sudoku-wings.css"));
  });

  test("a missing plain core is named in the error", async (t) => {
    const before = async (page) => {
      await page.setRequestInterception(true);
      page.on("request", (request) => (request.url().includes("plain") ? request.abort() : request.continue()));
    };
    const { widget } = await host(t, browser, BODY, {
      ...STRICT,
      expectedErrors: /Security Policy|Failed to load/,
      before,
    });
    await widget.sees(/sudoku-wings-plain\.js could not be loaded/);
  });

  test("with no WebAssembly", (t) =>
    ownBrowser(t, "--jitless", async (tab) => {
      assert.equal(await tab.page.evaluate(() => typeof WebAssembly), "undefined");
      await showsTheSameSteps(tab);
    }));

  test("with WebAssembly but no SIMD", { skip: process.arch !== "x64" && "V8 can turn SIMD off only on x64" }, (t) =>
    ownBrowser(t, "--no-enable-sse4-1", async (tab) => {
      assert.equal(
        await tab.page.evaluate(() => WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0))),
        true,
      );
      await showsTheSameSteps(tab);
    }),
  );
}

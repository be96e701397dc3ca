import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { format, parse } from "../../../dist/index.js";
import { XY_WING } from "../../cli/run.js";
import { PHONE_BOARD } from "../../scan/draw.js";
import { disc, gameWith, KILLER } from "../../scan/variants.js";
import { serve } from "../../support/browser.js";
import { CHECKOUT_PAGE, DIST, temporaryFile, touchScreen } from "./driver.js";
import { digitsOn, GAME, pastePicture, screenshotOf, ZOOM } from "./picture-files.js";

const SCREENSHOT = screenshotOf(GAME);
const BASE64 = SCREENSHOT.toString("base64");
const READ = new RegExp(`Read ${GAME.values.filter(Boolean).length} digits, and the marks in \\d+ cells`);

const stored = (tab) => tab.page.evaluate(() => JSON.stringify(localStorage));
const cellInDialog = (tab, cell) =>
  tab.waitFor((index) => document.querySelectorAll("dialog [role=gridcell]")[index], cell);

/** Through the real clipboard and keys. */
async function pasteScreenshot({ page }) {
  await page
    .browserContext()
    .overridePermissions(new URL(page.url()).origin, ["clipboard-read", "clipboard-sanitized-write"]);
  await page.evaluate(async (base64) => {
    const png = await (await fetch(`data:image/png;base64,${base64}`)).blob();
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
  }, BASE64);
  await page.keyboard.down("Control");
  await page.keyboard.press("v", { commands: ["Paste"] });
  await page.keyboard.up("Control");
}

export function pictureTests(profile, site) {
  test("a pasted screenshot leads to a hint; its reader comes only then, and stays for offline use", async (t) => {
    const host = await serve(DIST);
    t.after(host.close);
    const tab = await (await profile(t))(host.url);
    await tab.waitFor(() => navigator.serviceWorker.controller?.state === "activated");
    assert.deepEqual(
      host.requests.filter((path) => /scan|reader/.test(path)),
      [],
    );

    await pasteScreenshot(tab);
    await tab.sees(READ);
    await tab.press("Get a hint");
    await tab.sees(/Look for an? /);
    const labels = await tab.cells();
    assert.deepEqual(digitsOn(labels), GAME.values);
    assert.deepEqual(
      labels.map((label) => /given/.test(label)),
      GAME.givens,
    );
    assert.ok((await stored(tab)).length < 3000, "the picture is not stored");

    await tab.waitFor(async () => caches.match(new URL("page-scan.js", location.href), { ignoreVary: true }));
    await host.close();
    await tab.reload();
    await pasteScreenshot(tab);
    await tab.sees(READ);
  });

  test("without WebAssembly, the plain reader stays for offline use too", async (t) => {
    const host = await serve(DIST, { headers: { "content-security-policy": "script-src 'self'" } });
    t.after(host.close);
    const tab = await (await profile(t, { expectedErrors: /WebAssembly/ }))(host.url);
    await tab.waitFor(() => navigator.serviceWorker.controller?.state === "activated");
    await pasteScreenshot(tab);
    await tab.sees(READ);
    for (const file of ["page-scan.js", "page-scan-plain.js", "sudoku-wings-plain.js"])
      await tab.waitFor(async (name) => caches.match(new URL(name, location.href), { ignoreVary: true }), file);
    await host.close();
    await tab.reload();
    await pasteScreenshot(tab);
    await tab.sees(READ);
  });

  test("on a phone and from a file, a picture is chosen and a cell corrected, and bad files change nothing", async (t) => {
    const tab = await (await profile(t))(CHECKOUT_PAGE, { viewport: touchScreen(390, 720) });
    const before = await stored(tab);
    await tab.press("Open");
    await tab.chooseFile("Take a photo", temporaryFile(t, "cut.png", SCREENSHOT.subarray(0, 20)));
    await tab.sees(/This picture is damaged/);
    const huge = PNG.sync.write({ width: 40_000, height: 1, data: Buffer.alloc(160_000) });
    await tab.chooseFile("Another picture", temporaryFile(t, "huge.png", huge));
    await tab.sees(/too large: the limit is \d+ megapixels/);
    await tab.chooseFile("Another picture", temporaryFile(t, "shot.png", SCREENSHOT));
    await tab.sees(READ);
    assert.equal(await stored(tab), before);

    const cell = GAME.values.lastIndexOf(0);
    await (await cellInDialog(tab, cell)).tap();
    await tab.waitFor(() => document.querySelector("dialog .sw-keypad"));
    assert.ok(await tab.isInView(await cellInDialog(tab, cell)));
    await (await tab.control(String(GAME.values.findLast(Boolean)))).tap();
    await tab.sees(/As read, a digit or a mark is wrong\. Compare it with the picture/);
    assert.ok(await tab.isInView(await tab.page.$(".review-oddity")));
    await (await tab.control("7")).tap();
    await (await tab.control("Get a hint")).tap();
    await tab.waitFor(() => !document.querySelector("dialog"));
    assert.equal(digitsOn(await tab.cells())[cell], 7);
  });

  test("the review undoes, keeps a retyped given, asks before it closes, and fits small screens", async (t) => {
    const tab = await (await profile(t))(site(), { viewport: { width: 375, height: 553 } });
    await tab.page.evaluate(pastePicture, BASE64);
    const labelOf = async (cell) => (await cellInDialog(tab, cell)).evaluate((shown) => shown.ariaLabel);
    const [marked, given] = [GAME.values.indexOf(0), GAME.givens.indexOf(true)];
    const before = [await labelOf(marked), await labelOf(given)];
    await (await cellInDialog(tab, marked)).click();
    await tab.press("7");
    await tab.press("Undo");
    await (await cellInDialog(tab, given)).click();
    await tab.press("Erase");
    await tab.press(String(GAME.values[given]));
    for (const leave of [() => tab.page.goBack(), () => tab.page.mouse.click(1, 1)]) {
      await leave();
      await tab.press("Keep it");
    }
    await tab.press("Corners");
    await tab.press("Keep the reading");
    assert.deepEqual([await labelOf(marked), await labelOf(given)], before);

    await (await cellInDialog(tab, 0)).click();
    for (const [width, height] of [
      [375, 553],
      [720, 340],
    ]) {
      await tab.page.setViewport({ width, height });
      for (const part of [cellInDialog(tab, 0), cellInDialog(tab, 80), tab.control("9"), tab.control("Get a hint")])
        assert.ok(await tab.isInView(await part), `at ${width}×${height}`);
    }
    await tab.press("Close");
    await tab.press("Discard");
    await tab.waitFor(() => !document.querySelector("dialog"));
  });

  test("a killer's cages reach the game, and unread marks hold back the hint until the player answers", async (t) => {
    const tab = await (await profile(t))(site());
    const dots = [3, 12, 20, 29, 33, 42, 47, 57, 60, 69, 73].map((cell) => disc(cell, 12, "#000", 50));
    await tab.page.evaluate(pastePicture, screenshotOf(gameWith(GAME.values), ...dots).toString("base64"));
    await tab.sees(/This looks like a variant/);
    assert.doesNotMatch(await tab.page.$eval("dialog", (dialog) => dialog.textContent), /Get a hint/);
    await tab.press("No, ignore them");
    await tab.control("Get a hint");

    await tab.page.evaluate(
      pastePicture,
      screenshotOf(gameWith(GAME.values.map(() => 0)), ...KILLER).toString("base64"),
    );
    await tab.sees(/Rules: cages/);
    await tab.press("Rules");
    await tab.press("Done");
    await tab.press("Get a hint");
    await tab.waitFor(() => !document.querySelector("dialog"));
    assert.match((await tab.cells())[0], /cage/i);
  });

  test("a grid's corners can be dragged, and a picture with no grid says what to try", async (t) => {
    const tab = await (await profile(t))(site());
    const blank = PNG.sync.write({ width: 300, height: 200, data: Buffer.alloc(240_000, 255) });
    await tab.page.evaluate(pastePicture, blank.toString("base64"));
    await tab.sees(/No 9×9 Sudoku grid was found.* drag the four rings/);

    await tab.page.evaluate(pastePicture, BASE64);
    await tab.press("Corners");
    const { mouse } = tab.page;
    async function dragCorners(side) {
      const frame = await (await tab.waitFor(() => document.querySelector(".corner-frame"))).boundingBox();
      const scale = (ZOOM * frame.width) / PNG.sync.read(SCREENSHOT).width;
      for (const [index, handle] of (await tab.page.$$(".corner-handle")).entries()) {
        const [x, y] = [PHONE_BOARD.x + side * (index % 3 > 0), PHONE_BOARD.y + side * (index > 1)];
        await handle.hover();
        await mouse.down();
        await mouse.move(frame.x + x * scale, frame.y + y * scale, { steps: 2 });
        await mouse.up();
      }
      const { width } = await (await tab.page.$(".corner-frame polygon")).boundingBox();
      assert.ok(Math.abs(width / scale - side) < 30, `the frame is ${width / scale} wide`);
    }
    await dragCorners(500);
    await dragCorners(910);
    await tab.press("Read this grid");
    await tab.sees(READ);
  });

  test("a screenshot that is shared with the installed app is read, and never reaches the host", async (t) => {
    const host = await serve(DIST);
    t.after(host.close);
    const tab = await (await profile(t))(host.url);
    await tab.waitFor(() => navigator.serviceWorker.controller?.state === "activated");
    const { share_target: target } = JSON.parse(readFileSync(`${DIST}/manifest.json`, "utf8"));
    const input = await tab.page.evaluateHandle(({ action, method, enctype, params }) => {
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      const field = Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name });
      field.onchange = () => form.submit();
      return document.body.appendChild(form).appendChild(field);
    }, target);
    await Promise.all([tab.page.waitForNavigation(), input.uploadFile(temporaryFile(t, "shot.png", SCREENSHOT))]);
    await tab.sees(READ);
    assert.ok(!host.requests.includes("/share"));
  });

  test("a pasted post opens on its chain, or on the link that fails", async (t) => {
    const tab = await (await profile(t))(site());
    const post = (chain) => `[code]\n${format(parse(XY_WING), "grid")}\n[/code]\nOne step:\n${chain}\n`;
    await tab.bring("paste", post("(5=7)r1c3 - (7=2)r2c1 - (2=5)r2c6 => -5r1c6; stte"));
    await tab.sees(/XY-Wing on 2, 5 and 7/);
    await tab.bring("paste", post("(4)r1c2 = r1c8 - r3c8 = r3c7 => -4r2c2"));
    await tab.sees(/Link 3, .* is not a strong link: row 3 also has a 4 in r3c4/);
    assert.match(await tab.page.$eval(".sw-chain input", ({ value }) => value), /^\(4\)r1c2 = .*-4r2c2$/);
    // A chain alone is about the game in hand.
    await tab.bring("paste", "(5=7)r1c3 - (7=2)r2c1 - (2=5)r2c6");
    await tab.sees(/Your chain holds/);
    await tab.bring("paste", post("(4)r1c2 = r1c8 - [(4)r3c8 = r3c7]"));
    await tab.sees(/The grid is open, but not the post's chain: the chain has a branch/);
  });
}

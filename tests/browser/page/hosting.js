import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../support/browser.js";
import { DIST } from "./driver.js";
import { EASY } from "./puzzles.js";

const ROOT = join(DIST, "..");

/** The site's files, built from sources in which Settings, a part that loads late, sets `isNewRelease`. */
function nextRelease() {
  const copy = mkdtempSync(join(tmpdir(), "sudoku-wings-"));
  try {
    for (const name of ["web", "dist", "index.html", "package.json", "tsconfig.json"])
      cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
    appendFileSync(join(copy, "web/page/dialogs/settings.tsx"), "globalThis.isNewRelease = true;");
    const build = 'import("./web/build/page.ts").then(({ buildPage }) => buildPage())';
    execFileSync(process.execPath, ["--import", "tsx", "--eval", build], { cwd: copy });
    const files = readdirSync(join(copy, "dist"), { withFileTypes: true }).filter((entry) => entry.isFile());
    return Object.fromEntries(files.map(({ name }) => [name, readFileSync(join(copy, "dist", name))]));
  } finally {
    rmSync(copy, { recursive: true });
  }
}

const update = (tab) =>
  tab.page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!/activated|redundant/.test(installing.state)) await new Promise((done) => setTimeout(done, 20));
    return installing.state;
  });

const isInstalled = () => navigator.serviceWorker.controller?.state === "activated";

/** A host in front of `origin` that drops `.html` by a redirect, changes pictures and HTML, and has no sample post. */
async function meddlingHost(origin) {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, origin);
    if (pathname.startsWith("/blog")) return response.writeHead(404).end();
    if (pathname.endsWith(".html"))
      return response.writeHead(308, { location: pathname.replace(/(index)?\.html$/, "") + search }).end();
    const file = await fetch(new URL(pathname === "/embed" ? "/embed.html" : pathname, origin));
    const type = file.headers.get("content-type") ?? "text/plain";
    response.writeHead(file.status, { "content-type": type }).write(Buffer.from(await file.arrayBuffer()));
    response.end(/image|html/.test(type) ? "\n" : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export function hostingTests(profile, site) {
  test("a new release is taken whole or not at all, and an open tab keeps its own parts", async (t) => {
    const { "page-settings.js": lastFile, ...firstFiles } = nextRelease();
    const files = {};
    const host = await serve(DIST, { base: "app", files });
    t.after(host.close);
    const openTab = await profile(t, { expectedErrors: /integrity|offline use/ });
    const tab = await openTab(`${host.url}#play=${EASY}`, { viewport: { width: 360, height: 664 } });
    async function isNew() {
      for (const label of ["Settings", "Dark", "Close"]) await tab.press(label);
      return tab.page.evaluate(() => globalThis.isNewRelease === true);
    }
    await tab.waitFor(isInstalled);
    const board = await tab.cells();

    Object.assign(files, firstFiles);
    assert.equal(await update(tab), "redundant");
    files["page-settings.js"] = lastFile;
    assert.equal(await update(tab), "activated");
    await tab.sees(/A new version is ready/);
    for (const label of ["Reload", "Erase"]) assert.ok(await tab.isInView(await tab.control(label)), label);
    await host.close();
    await tab.press("Later");
    assert.equal(await isNew(), false);
    await tab.reload();
    assert.equal(await isNew(), true);
    assert.deepEqual(await tab.cells(), board);
  });

  test("it works offline from a host that redirects, recompresses and leaves out, and says what it lacks", async (t) => {
    const host = await meddlingHost(site());
    t.after(host.close);
    const tab = await (await profile(t, { expectedErrors: /ERR_|404/ }))(host.url);
    await tab.waitFor(isInstalled);
    host.close();
    await tab.page.goto(`${host.url}embed#puzzle=${EASY}`);
    await tab.page.waitForSelector(">>> .sw-board");
    await tab.page.goto(`${host.url}#learn`);
    await tab.sees(/Lesson 3/);
    await tab.press("Settings");
    await tab.press("Deutsch");
    await tab.sees(/Deutsch couldn't be loaded/);
    await tab.press("Español");
    await tab.sees(/Español couldn't be loaded/);
    await tab.press("English");
    await tab.waitFor(() => !document.querySelector(".toast"));
  });

  test("a language that couldn't be loaded comes once the page is online, and the error goes", async (t) => {
    const prepare = () => Object.assign(ServiceWorkerContainer.prototype, { register: () => new Promise(() => {}) });
    const tab = await (await profile(t, { expectedErrors: /ERR_/ }))(site(), { prepare });
    await tab.explanation();
    await tab.press("Settings");
    await tab.page.setOfflineMode(true);
    await tab.press("Deutsch");
    await tab.sees(/Deutsch couldn't be loaded/);
    await tab.page.setOfflineMode(false);
    await tab.waitFor(() => document.documentElement.lang === "de" && !document.querySelector(".toast"));
  });

  test("a first visit gets its board from one script, of under 95 kB", async (t) => {
    const prepare = () => Object.assign(ServiceWorkerContainer.prototype, { register: () => new Promise(() => {}) });
    const tab = await (await profile(t))(site(), { prepare });
    await tab.explanation();
    const scripts = tab.requests.flatMap((url) => /[\w-]+\.js\b/.exec(url) ?? []);
    assert.deepEqual(
      scripts.filter((name) => name !== "page-worker.js"),
      ["page.js"],
    );
    assert.ok(gzipSync(readFileSync(join(DIST, "page.js"))).length < 95_000);
  });

  test("the manifest and its icons load", async (t) => {
    const { page } = await (await profile(t))(site());
    const { url, errors, data } = await (await page.createCDPSession()).send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const measure = async (address) => {
        const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
        return `${width}x${height}`;
      };
      assert.equal(await page.evaluate(measure, new URL(src, url).href), sizes);
    }
  });
}

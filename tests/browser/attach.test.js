// `attach` on other people's games. ATTACH_PUZZLES=30 plays that many hard puzzles in each style of notes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { accessibilityViolations, launch, open, resize, serve } from "../support/browser.js";
import { positionOf } from "../support/grid.js";
import { solutions } from "../support/solver.js";
import { framesOver, GAME_PAGE, installGames, ninths, own, WING_PUZZLE, waitForCard } from "./attach/games.js";
import { finishByHints } from "./attach/playing.js";

const HARD = readFileSync("tests/support/fixtures/hard.txt", "utf8").trim().split("\n");
const SCRIPT = '<script src="sudoku-wings-attach.js"></script>';
const files = { "game.html": GAME_PAGE + SCRIPT };
const solutionOf = (puzzle) => solutions(positionOf(puzzle), 1)[0];
const ascending = (cells) => [...new Set(cells)].sort((a, b) => a - b);
const cellsOfStep = ({ cells, eliminations }) => ascending([...cells, ...eliminations.map(({ cell }) => cell)]);

for (const name of ["chromium", "firefox"]) {
  describe(`attach in ${name}`, () => {
    let browser, server, page, errors;
    const inChromium = name === "chromium" ? test : () => {};

    before(async () => {
      [browser, server] = await Promise.all([launch(name), serve("dist", { files })]);
      ({ page, errors } = await open(browser));
    });
    after(() => Promise.all([browser?.close(), server?.close()]));

    async function visit(kind = "inputs", puzzle = WING_PUZZLE, at = server) {
      assert.deepEqual(errors.splice(0), []);
      await page.goto(`${at.url}game.html`);
      await page.evaluate(installGames);
      await page.evaluate((...args) => game.start(...args), kind, puzzle);
    }
    const attach = (...args) =>
      page.evaluate(
        async (...given) => {
          globalThis.hints = await SudokuWings.attach(...given);
        },
        ...args,
      );
    const next = (times = 1) =>
      page.evaluate(
        async (count) => (await Promise.all(Array.from({ length: count }, () => hints.next()))).pop(),
        times,
      );
    const rectsOf = (selector) =>
      page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

    test("reads the digits, givens and notes of every construction", async () => {
      await visit();
      const [puzzle, solution] = [HARD[0], solutionOf(HARD[0])];
      const values = [...puzzle].map((digit, cell) => Number(digit) || (cell % 7 ? 0 : solution[cell]));
      const givens = [...puzzle].map((digit) => digit !== ".");
      values[0] = 2; // a wrong entry
      // Lone notes, in the middle of a cell too, and whole cells of them.
      const notes = values.map((value, cell) => (value ? 0 : [16, 1, 0, 511, 0b110000101][cell % 5]));
      for (const { kind, hasNotes } of await page.evaluate(() => game.kinds.filter(({ kind }) => kind !== "canvas"))) {
        await page.evaluate((...args) => game.start(...args), kind, puzzle, { values, ...(hasNotes && { notes }) });
        await attach();
        const read = await page.evaluate(() => [hints.position, hints.detach()][0]);
        assert.deepEqual(
          { kind, values: read?.values, givens: read?.givens, notes: read?.marks?.centre },
          { kind, values, givens, notes: hasNotes ? notes : undefined },
        );
      }
    });

    inChromium("reads several digits in one input as notes", async () => {
      await visit();
      await page.$eval("input", (input) => Object.assign(input, { value: "57" }));
      await attach();
      const { values, marks } = await page.evaluate(() => hints.position);
      assert.deepEqual([values[0], marks.centre[0]], [0, 0b1010000]);
    });

    inChromium("a lone note as large as a digit is told by its class, or by the size of other notes", async () => {
      await visit("buttons");
      const read = async (cells) => {
        await page.$$eval(
          "button",
          (all, html) => Object.entries(html).map(([at, one]) => (all[at].innerHTML = one)),
          cells,
        );
        const { values, marks } = await page.evaluate(() => hints.position);
        return [values[0], marks?.centre[0] ?? 0];
      };
      await attach();
      assert.deepEqual(await read({ 0: '<span class="has-notes">5</span>' }), [5, 0]);
      assert.deepEqual(await read({ 0: '<span class="pencil-mark">5</span>' }), [0, 0b10000]);
      const small = (text) => `<span style="font-size:75%">${text}</span>`;
      assert.deepEqual(await read({ 0: small(5) }), [5, 0]);
      assert.deepEqual(await read({ 5: small(59) }), [0, 0b10000]);
    });

    inChromium("a cage's total is no note", async () => {
      await visit("buttons");
      await page.$eval("button span", (corner) => Object.assign(corner, { textContent: "15" }));
      await attach(null, { rules: { cages: [{ cells: [0, 1], sum: 15 }] } });
      assert.equal(await page.evaluate(() => hints.position.marks), undefined);
    });

    inChromium(
      "on a phone, a single covers its cell's notes and not the game's keys, and a double tap doesn't apply it",
      async (t) => {
        t.after(() => resize(page, { width: 1280, height: 900 }));
        await resize(page, { width: 440, height: 760, hasTouch: true });
        await visit("buttons", WING_PUZZLE.replace("8", "."));
        await page.evaluate(async () => {
          document.body.insertAdjacentHTML(
            "beforeend",
            '<button id="keys" style="width:396px;height:50px">Keys</button>',
          );
          globalThis.hints = await SudokuWings.attach(null, { place: game.enter });
        });
        const { step } = await next(3);
        const [[keys], [card], [main]] = await Promise.all(
          ["#keys", own(".sw-card"), own(".sw-bar .sw-main")].map(rectsOf),
        );
        assert.ok(card.top >= keys.bottom);

        for (const _ of [1, 2]) await page.touchscreen.tap(main.right - 10, main.top + 10);
        await page.evaluate(() => hints.update());
        assert.equal(await page.$eval(own(".sw-bar .sw-main"), (button) => button.textContent), "Apply");
        assert.equal(await page.evaluate((cell) => game.values[cell], step.placements[0].cell), 0);
        assert.deepEqual(
          await page.$eval(own(".sw-over"), (over) => [over.querySelectorAll("g > rect").length, over.textContent]),
          [1, "78"],
        );
      },
    );

    test("draws on the game's cells through scrolling, zoom and gaps, and leaves the game alone", async () => {
      await visit("paragraphs below the fold");
      const markup = () =>
        page.evaluate(() => document.head.outerHTML + document.body.outerHTML + document.documentElement.scrollHeight);
      const untouched = await markup();
      await attach();
      await page.click(own(".sw-ask"));
      await waitForCard(page, /XY-Wing/);
      const { step, stage } = await next(3);
      assert.equal(stage, 4);
      assert.equal(await markup(), untouched);
      const isOnCells = async () => {
        await page.evaluate(() => hints.update());
        assert.deepEqual(await framesOver(page, await rectsOf("p")), cellsOfStep(step));
      };
      await isOnCells();
      const under = await page.$$eval(
        "p",
        (cells, cell) => {
          cells[cell].scrollIntoView({ block: "center" });
          const { left, top } = cells[cell].getBoundingClientRect();
          return document.elementFromPoint(left + 20, top + 20) === cells[cell];
        },
        step.cells[0],
      );
      assert.ok(under, "a click reaches the cell");
      for (const style of ["height:300px;overflow:auto;zoom:1.25", "transform:scale(.7)"]) {
        await page.$eval(
          "main",
          (main, text) => Object.assign(Object.assign(main, { style: text }), { scrollTop: 1250 }),
          style,
        );
        await isOnCells();
      }
      await page.evaluate((puzzle) => game.start("boxes that stand apart", puzzle), WING_PUZZLE);
      await page.evaluate(() => hints.update());
      const byPlace = (await rectsOf(".c")).sort((a, b) => a.top - b.top || a.left - b.left);
      assert.deepEqual(await framesOver(page, byPlace), cellsOfStep(step));
      await page.evaluate(() => hints.detach());
      assert.equal(await page.$("sudoku-wings-hints"), null);
    });

    inChromium("a typed move closes the hint, a wrong one is found first, and the game keeps its keys", async () => {
      await visit();
      await attach();
      await page.evaluate(() =>
        document.addEventListener("keydown", ({ key }) => (globalThis.heard = [...(globalThis.heard ?? []), key])),
      );
      const [input] = await page.$$("input");
      await input.click();
      await page.click(own(".sw-ask"));
      await waitForCard(page, /XY-Wing/);
      await page.keyboard.type(String(12 - solutionOf(WING_PUZZLE)[0]));
      await waitForCard(page, /^$/);
      await page.focus(own(".sw-ask"));
      await page.keyboard.press("Enter");
      await waitForCard(page, /wrong/);
      assert.deepEqual(
        await accessibilityViolations(page, {
          runOnly: ["color-contrast", "button-name", "aria-hidden-focus", "scrollable-region-focusable"],
        }),
        [],
      );
      await page.keyboard.press("Tab");
      await page.keyboard.press("Escape");
      await waitForCard(page, /^$/);
      assert.equal(await page.$eval(own(":focus"), ({ textContent }) => textContent), "Hint");
      assert.equal((await page.evaluate(() => heard)).length, 1);

      await page.keyboard.press("Enter");
      await waitForCard(page, /./);
      await page.evaluate(() => document.activeElement.blur());
      await page.keyboard.press("Escape");
      await waitForCard(page, /^$/);
    });

    inChromium("says when there is no board or several, and takes the one that the player picks", async () => {
      await visit("buttons");
      await page.evaluate(() => {
        const days = (cells, columns, text) =>
          `<div class=g style="grid-template-columns:repeat(${columns},44px)">${Array.from({ length: cells }, (_, i) => `<div class=c>${text(i)}</div>`).join("")}</div>`;
        document.querySelector("main").innerHTML =
          days(42, 7, (i) => (i % 31) + 1) +
          days(81, 9, (i) => ["", 1, 2, 1][i % 4]) +
          days(256, 16, (i) => (i * 7) % 10);
      });
      await attach();
      assert.equal((await next()).kind, "no-board");
      await page.click(own(".sw-card .sw-main"));
      await page.mouse.click(900, 20);
      await waitForCard(page, /can be read there/);

      await page.evaluate((other) => {
        const first = game.html("buttons");
        game.start("buttons", other);
        document.querySelector("main").innerHTML = `<div style="display:flex">${first}${game.html("buttons")}</div>`;
      }, HARD[1]);
      assert.deepEqual([(await next()).kind, await page.evaluate(() => hints.position)], ["several-boards", null]);
      await (await page.$$(own(".sw-choice")))[1].click();
      await waitForCard(page, /^(?!This page has)./);
      await page.$eval("main", (main) => main.setHTMLUnsafe(main.innerHTML));
      assert.equal(await page.evaluate(() => hints.position.values.join("")), HARD[1].replaceAll(".", "0"));
    });

    inChromium(
      "a board with no single solution waits for the player's word, unless its rules give it one",
      async () => {
        const solution = solutionOf(WING_PUZZLE);
        const sparse = WING_PUZZLE.replace(/[59]/g, ".");
        await visit("buttons", sparse);
        await attach();
        assert.deepEqual((await next(3)).kind, "unconfirmed");
        assert.equal(
          await page.$eval(own(".sw-reading"), ({ textContent }) => textContent),
          sparse.replaceAll(".", ""),
        );
        await page.click(own(".sw-card .sw-main"));
        await waitForCard(page, /^(?!These digits)./);
        assert.equal((await next()).kind, "step");

        const cages = [...WING_PUZZLE].flatMap((digit, cell) =>
          /[59]/.test(digit) ? [{ cells: [cell], sum: solution[cell] }] : [],
        );
        await page.evaluate(() => hints.detach());
        await attach("main", { rules: { cages }, lang: "de" });
        const { kind, title } = await next(4);
        assert.deepEqual([kind, title], ["step", "Tipp 4/4"]);
      },
    );

    inChromium("a canvas is read, drawn on and played through the site's own functions", async () => {
      await visit("canvas");
      await page.evaluate(async () => {
        const rect = { left: 45, top: 45, width: 810, height: 810 };
        globalThis.hints = await SudokuWings.attach("canvas", {
          read: () => game.values,
          rect,
          place: (cell, digit) => (game.values[cell] = digit),
        });
      });
      const { step } = await next(4);
      assert.deepEqual(await framesOver(page, ninths(47.5, 87.5, 405)), cellsOfStep(step));
      const [{ cell, digit }] = (await next(4)).step.placements;
      await page.click(own(".sw-card .sw-main"));
      await waitForCard(page, /^$/);
      assert.equal(await page.evaluate((at) => game.values[at], cell), digit);
    });

    inChromium("finds a board in a frame of the same site", async () => {
      await visit();
      await page.$eval("main", async (main) => {
        main.innerHTML = '<iframe src="game.html" width=600 height=600 style="margin:30px"></iframe>';
        await new Promise((loaded) => (main.firstChild.onload = loaded));
      });
      const frame = page.frames()[1];
      await frame.evaluate(installGames);
      await frame.evaluate((puzzle) => game.start("buttons", puzzle), WING_PUZZLE);
      await attach();
      const { step } = await next(4);
      assert.deepEqual(await framesOver(page, ninths(72, 152, 396)), cellsOfStep(step));
    });

    inChromium("refuses bad arguments by name", async () => {
      await visit();
      await assert.rejects(attach("#nothing"), /the target must be an element, or a selector that matches one/);
      await assert.rejects(attach(null, { place: 1 }), /place must be a function/);
      await assert.rejects(attach(null, { rules: { cages: 1 } }), /cages/);
      await assert.rejects(attach(null, { language: "de" }), /language/);
      assert.equal(await page.$("sudoku-wings-hints"), null);
    });

    for (const [index, style] of ["none", "snyder", "full"].entries()) {
      inChromium(`hints alone finish hard puzzles, with notes: ${style}`, async () => {
        await visit();
        for (const puzzle of process.env.ATTACH_PUZZLES ? HARD.slice(0, process.env.ATTACH_PUZZLES) : [HARD[index]]) {
          const kind = style === "none" ? "inputs" : "SVG with no cells";
          const outcome = await page.evaluate(finishByHints, puzzle, style, kind);
          assert.deepEqual(outcome, { values: solutionOf(puzzle), last: "solved" }, `${puzzle}: ${outcome.fault}`);
        }
      });
    }

    inChromium("the sample page keeps the board and the card in view on a phone", async () => {
      await resize(page, { width: 390, height: 664 });
      await page.goto(`${server.url}attach.html`);
      await (await page.waitForSelector(own(".sw-ask"))).click();
      for (const _ of [2, 3, 4])
        await (await page.waitForSelector(own(".sw-card .sw-main"), { visible: true })).click();
      await waitForCard(page, /^XY-Wing/);
      const [[board], [card]] = [await rectsOf("table"), await rectsOf(own(".sw-card"))];
      assert.ok(board.top > 0 && board.bottom <= card.top && card.bottom <= 664 && card.right <= 390);
      await resize(page, { width: 1280, height: 900 });
    });

    for (const policy of ["", "default-src 'self'"]) {
      inChromium(
        policy ? "works under a strict policy" : "a whole hint takes one file, of at most 110 kB gzipped",
        async (t) => {
          const site = await serve("dist", { files, headers: policy ? { "content-security-policy": policy } : {} });
          t.after(site.close);
          await visit("buttons", WING_PUZZLE, site);
          await attach();
          const { step } = await next(4);
          assert.deepEqual(await framesOver(page, await rectsOf("button")), cellsOfStep(step));
          const scripts = site.requests.filter((path) => path.endsWith(".js"));
          assert.deepEqual(scripts, ["/sudoku-wings-attach.js", ...(policy ? ["/sudoku-wings-attach-plain.js"] : [])]);
          const { length } = gzipSync(readFileSync("dist/sudoku-wings-attach.js"), { level: 9 });
          assert.ok(length <= 110_000, `${length} bytes`);
          assert.deepEqual(errors, []);
        },
      );
    }
  });
}

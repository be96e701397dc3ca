// What hosts rely on. Lines may be added to these lists, and never taken out.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, parse } from "../../../dist/index.js";
import { digitsOf } from "../../support/grid.js";
import { AT_WING, FIRST_CELL, PUZZLE } from "../../widget/puzzles.js";
import { element, eventsOf, host, recordEvents, SCRIPT, Widget } from "./driver.js";

const ATTRIBUTES = [
  "puzzle",
  "mode",
  "show",
  "caption",
  "notation",
  "theme",
  "techniques",
  "storage-key",
  "expand",
  "chain",
  "marks",
  "steps",
  "candidates",
  "rules",
  "confirm-rules",
  "tools",
];
const MEMBERS = ["position", "step", "ready", "hint"];
const COLOURS = ["paper", "panel", "ink", "muted", "line", "accent", "pivot", "pincer", "pattern", "remove", "place"];
const MANUAL = readFileSync("docs/element.md", "utf8");

/** Runs in the page. Every character on the board, with the ninth of a cell that it is drawn in. */
function charactersDrawn(host) {
  const board = host.shadowRoot.querySelector(".sw-board");
  const grid = board.querySelector("rect").getBoundingClientRect();
  return [...board.querySelectorAll("text")].flatMap((text) =>
    [...text.textContent].map((character, index) => {
      const { x, y, width, height } = text.getExtentOfChar(index);
      const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(text.getScreenCTM());
      const [across, down] = [centre.x - grid.x, centre.y - grid.y].map((at) => Math.floor((27 * at) / grid.width));
      return { character, across, down };
    }),
  );
}

export function contract(browser) {
  test("each digit and candidate is drawn once, in its own place", async (t) => {
    const { widget } = await host(t, browser, SCRIPT + element({ puzzle: AT_WING }));
    const { values, candidates } = await widget.run(({ position }) => position);
    const placed = (cell, digit, ninth) =>
      `${digit} at ${(cell % 9) * 3 + (ninth % 3)}, ${Math.floor(cell / 9) * 3 + Math.floor(ninth / 3)}`;
    const expected = values.flatMap((value, cell) =>
      value ? placed(cell, value, 4) : digitsOf(candidates[cell]).map((digit) => placed(cell, digit, digit - 1)),
    );
    const drawn = (await widget.run(charactersDrawn))
      .filter(({ across, down }) => across >= 0 && down >= 0)
      .map(({ character, across, down }) => `${character} at ${across}, ${down}`);
    assert.deepEqual(drawn.sort(), expected.sort());
  });

  test("every released attribute, property and custom property is there, and in the manual", async (t) => {
    const { widget } = await host(t, browser, SCRIPT + element({ puzzle: AT_WING }));
    const reflected = await widget.run((_, names) => {
      const spare = document.createElement("sudoku-wings");
      for (const name of names) spare[name.replace(/-(.)/, (_, letter) => letter.toUpperCase())] = "x";
      return spare.getAttributeNames();
    }, ATTRIBUTES);
    assert.deepEqual(reflected, ATTRIBUTES);
    assert.deepEqual(await widget.run((host, names) => names.filter((name) => name in host), MEMBERS), MEMBERS);

    const styles = await widget.run((host, colours) => {
      const wanted = { font: "serif", "font-size": "20px", radius: "3px", height: "500px" };
      for (const [name, value] of Object.entries(wanted)) document.body.style.setProperty(`--sudoku-${name}`, value);
      for (const name of colours) document.body.style.setProperty(`--sudoku-${name}`, name);
      const style = getComputedStyle(host.shadowRoot.querySelector(".sw-content"));
      const { fontFamily, fontSize, borderRadius, height } = style;
      return [
        fontFamily,
        fontSize,
        borderRadius,
        height,
        ...colours.map((name) => style.getPropertyValue(`--sw-${name}`)),
      ];
    }, COLOURS);
    assert.deepEqual(styles, ["serif", "20px", "3px", "500px", ...COLOURS]);
    for (const name of [...ATTRIBUTES, ...MEMBERS, ...COLOURS.map((name) => `--sudoku-${name}`)]) {
      assert.ok(MANUAL.includes(`\`${name}`), name);
    }
  });

  test("changed attributes take effect, and errors show inside the element", async (t) => {
    const body = SCRIPT + element({ puzzle: PUZZLE, show: "r1c7 r3c9 r9c9" });
    const { page, widget } = await host(t, browser, body, { before: recordEvents });
    const box = await widget.box();
    assert.equal((await eventsOf(page, "sudoku-ready"))[0].step.technique, "xy-wing");
    await widget.sees(/Played first to get here: \d+ Hidden Singles.*XY-Wing on 2, 7 and 9/);
    await widget.press("Step through the cases");
    await widget.sees(/Case 1 of 2/);

    const paper = () =>
      widget.run((host) => getComputedStyle(host.shadowRoot.querySelector(".sw-content")).backgroundColor);
    const light = await paper();
    await widget.set({ notation: "A1", theme: "dark", caption: "<img src=x>" });
    await widget.sees(/<img src=x>.*C9/);
    assert.notEqual(await paper(), light);

    await widget.set({ puzzle: AT_WING, show: "A1 A6 D3" });
    await widget.sees(/Not a wing\. These three cells hold four digits/);
    await widget.set({ show: "jellyfish", puzzle: "r2c2=xy r2c7=xz r3c1=yz" });
    await widget.sees(/This position has no Jellyfish\./);
    await widget.set({ show: "hint", puzzle: AT_WING, techniques: "xy-chain" });
    assert.equal((await widget.step()).technique, "xy-chain");

    await widget.set({ puzzle: "<b>12" });
    await widget.sees(/can't be shown/);
    await widget.set({ puzzle: AT_WING, mode: "film" });
    await widget.sees(/Mode must be diagram, quiz, play or walkthrough, not "film"/);
    assert.equal((await eventsOf(page, "sudoku-error")).length, 2);
    await widget.set({ mode: "", show: "" });
    await widget.sees(/XY-Wing/);
    assert.deepEqual(await widget.box(), box);
  });

  test("rules are added to the puzzle's own, and follow their attribute", async (t) => {
    const puzzle = "r3c3=12 r4c5=13 r3c8=23 rules: cage 15 r8c1 r8c2";
    const { widget } = await host(t, browser, SCRIPT + element({ puzzle, rules: "anti-knight" }));
    const rules = () => widget.run(({ position }) => position.rules);
    await widget.sees(/Rules: anti-knight.*XY-Wing.*knight's move/);
    assert.deepEqual(await rules(), { antiKnight: true, cages: [{ cells: [63, 64], sum: 15 }] });
    await widget.set({ rules: "" });
    await widget.sees(/This position has no wing/);
    await widget.set({ rules: "bishop" });
    await widget.sees(/"bishop" is not a rule/);
    await widget.set({ puzzle: "", rules: "windoku", show: "none" });
    assert.deepEqual(await rules(), { windoku: true });
  });

  test("a position that is set keeps the rules attribute, also when it is fed back", async (t) => {
    const rules = "anti-knight; cage 15 r8c1 r8c2";
    const { widget } = await host(t, browser, SCRIPT + element({ rules, show: "none" }));
    await widget.set({ position: parse(`${".".repeat(40)}5${".".repeat(40)}`) });
    for (const _ of ["set", "fed back"]) {
      const position = await widget.run((host) => host.position);
      assert.deepEqual(position.rules, { antiKnight: true, cages: [{ cells: [63, 64], sum: 15 }] });
      assert.ok(!digitsOf(position.candidates[21]).includes(5));
      await widget.set({ position });
    }
  });

  test("no hint rests on a clue that the setter's text may redefine, until the reader or the author confirms", async (t) => {
    const rules = "unconfirmed; text &quot;Mind the cages.&quot;; cage 3 r1c1 r1c2";
    const body = SCRIPT + element({ rules, show: "hint" }) + element({ rules, show: "hint", "confirm-rules": "" });
    const { page, widget } = await host(t, browser, body);
    assert.notEqual((await widget.step())?.technique, "cage-sum");
    await widget.sees(/Mind the cages/);
    await widget.press("Yes, use them for hints");
    const confirmed = [await Widget.in(page), await Widget.in(page, "[confirm-rules]")];
    for (const one of confirmed) assert.equal((await one.step()).technique, "cage-sum");
  });

  test("the day's puzzle is that of the reader's own date, and is a game", async (t) => {
    async function before(page) {
      await page.emulateTimezone("Pacific/Auckland");
      await page.evaluateOnNewDocument(() => {
        globalThis.Date = class extends Date {
          constructor(time = "2027-01-03T20:00Z") {
            super(time);
          }
        };
      });
    }
    const { widget } = await host(t, browser, SCRIPT + element({ puzzle: "daily" }), { before });
    assert.deepEqual(
      await widget.run((host) => host.position.values),
      (await load()).daily("2027-01-04").puzzle.values,
    );
    await widget.sees(/Undo.*The wing of the day, 4 January 2027/);
  });

  test("two killers with no givens keep their own games under one key", async (t) => {
    const { page, widget } = await host(
      t,
      browser,
      SCRIPT + element({ rules: "cage 3 r1c1 r1c2", mode: "play", "storage-key": "a" }),
    );
    await widget.click(40);
    await page.keyboard.press("5");
    const game = async (rules) => {
      await widget.set({ rules });
      return widget.run(({ position }) => [position.rules.cages[0].sum, position.values[40]]);
    };
    assert.deepEqual(
      [await game("cage 17 r1c1 r1c2"), await game("cage 3 r1c1 r1c2")],
      [
        [17, 0],
        [3, 5],
      ],
    );
  });

  test("its own text is read as blog editors write it, also with a blocking script, and when it changes", async (t) => {
    const rows = AT_WING.match(/.{9}/g).join("<br>");
    const { widget } = await host(
      t,
      browser,
      `${SCRIPT.replace(" defer", "")}<sudoku-wings><p>${rows}</p></sudoku-wings>`,
    );
    await widget.sees(/XY-Wing on 2, 7 and 9/);
    await widget.set({ textContent: "r2c2=xyz r2c7=xz r3c1=yz" });
    await widget.sees(/XYZ-Wing/);
  });

  test("a host's position is checked before any hint, even if it is set before the script runs", async (t) => {
    const position = parse(AT_WING);
    position.values[0] = FIRST_CELL.wrong;
    const early = `<script>document.querySelector("sudoku-wings").position = ${JSON.stringify(position)}</script>`;
    const { widget } = await host(t, browser, SCRIPT + element({ show: "hint" }) + early);
    const { step, message } = await widget.run((host) => host.hint());
    assert.deepEqual([step, message], [null, `The ${FIRST_CELL.wrong} in r1c1 is wrong.`]);
    await widget.sees(/in r1c1 is wrong/);
    await widget.set({ position: { values: [1] } });
    await widget.sees(/can't be shown.*values/);
  });

  test("the manual's examples work", async (t) => {
    const examples = [...MANUAL.matchAll(/```html\n([^`]*<sudoku-wings [^`]*)```/g)].map(([, html]) => html);
    assert.equal(examples.length, 3);
    const { page } = await host(t, browser, examples.join(""));
    for (const nth of [1, 2, 3]) await (await Widget.in(page, `sudoku-wings:nth-of-type(${nth})`)).sees(/XY-Wing/);
  });

  test("the ES module defines the element too", async (t) => {
    const { widget } = await host(
      t,
      browser,
      `<script type="module" src="element.js"></script>${element({ puzzle: AT_WING })}`,
    );
    await widget.sees(/XY-Wing/);
  });
}

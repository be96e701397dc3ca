import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../web/board/scene/overlays.ts";
import { glyphsOf } from "../../web/board/svg/glyphs.ts";
import { altText, cellLabel } from "../../web/board/text/labels.ts";
import { diagram, load, parse } from "../../web/index.ts";
import { outlineOf } from "../../web/rules/plane.ts";
import { say } from "../../web/words/index.ts";

const under = (rules) => parse(`${".".repeat(81)} rules: ${rules}`);
const drawn = (svg) => [...svg.matchAll(/data-rule="(\w+)"/g)].map(([, rule]) => rule);

test("an outline follows corners, holes and cells that touch only at a corner", () => {
  assert.equal(outlineOf([0, 1, 9], 4), "M116 4 116 56 56 56 56 116 4 116 4 4z");
  assert.equal(outlineOf([0, 10]), "M60 0 60 60 0 60 0 0zM120 60 120 120 60 120 60 60z");
  assert.equal(outlineOf([0, 1, 2, 9, 11, 18, 19, 20]), "M180 0 180 180 0 180 0 0zM120 120 120 60 60 60 60 120z");
  assert.equal(outlineOf([8, 9]).split("M").length - 1, 2, "a row's end doesn't touch the next row's start");
});

test("each rule is drawn, and a classic board has none of it", () => {
  assert.deepEqual(drawn(diagram(parse(".".repeat(81)))), []);
  const rules = "diagonals up; windoku; extra-region r1c1 r9c9; thermo r5c5 r5c6; cage 15 r1c1 r1c2";
  const svg = diagram(under(rules));
  assert.deepEqual(drawn(svg), ["windoku", "extraRegions", "diagonals", "cages", "thermos", "cages"]);
  assert.match(svg, /d="M0 540 540 0"/);
  assert.match(svg, />15<\/text>/);
  assert.equal(new Set(diagram(under("disjoint-groups")).match(/hsl\(\d+/g)).size, 9);
});

test("regions take the place of boxes, and a highlighted region has its own shape", async () => {
  const engine = await load();
  const { puzzle } = engine.generate({ variant: "jigsaw", seed: 1 });
  const step = { ...engine.hint(puzzle), houses: [{ house: 20, role: "base" }] };
  const svg = diagram(puzzle, step);
  assert.doesNotMatch(svg, /d="M180 0v540/);
  assert.match(diagram(under("windoku")), /d="M180 0v540/);
  assert.ok(svg.includes(`data-house="base" d="${outlineOf(puzzle.rules.regions[2])}"`));
});

test("rules with nothing to draw are named under the board, and all are in its alt text and caption", () => {
  const position = under("anti-knight; anti-king; cage 3 r1c1 r1c2");
  assert.match(diagram(position), />Rules: anti-knight, anti-king\.<\/text>/);
  assert.match(diagram(position, null, { caption: true }), />Rules: anti-knight, anti-king, cages\.<\/text>/);
  assert.match(say(altText(position, null)), /Rules: anti-knight, anti-king, cages\.$/);
  assert.doesNotMatch(diagram(under("windoku")), /Rules[^<]*<\/text>/);
});

test("a cage's sum is clear of the candidates, and of another cage's sum", () => {
  const position = under("cage 15 r1c2 r1c1; cage 12 r1c1 r2c1");
  const sums = sceneOf(position, {}).clues.flatMap(({ boxes, clearances }) =>
    boxes ? { cell: clearances[0].cell, box: boxes[0] } : [],
  );
  assert.deepEqual(
    sums.map(({ cell }) => cell),
    [0, 9],
  );
  const glyphs = glyphsOf(sceneOf(position, {}));
  for (const { cell, box } of sums) {
    assert.equal(glyphs[cell].length, 9);
    for (const { y, scale } of glyphs[cell]) assert.ok(y - 8 * scale >= box.y + box.height);
  }
});

test("a screen reader hears which rules a cell is part of", () => {
  const scene = sceneOf(under("diagonals; cage 15 r1c1 r1c2; thermo r1c1 r1c2"), { candidates: false });
  assert.equal(cellLabel(scene, 0, null, {}), "r1c1, empty, on a diagonal, cage of 15 at r1c1, bulb of a thermometer");
  assert.equal(cellLabel(scene, 1, null, {}), "r1c2, empty, cage of 15 at r1c1, on a thermometer after r1c1");
});

test("where to look for a cage's or a thermometer's step is its own cells, and no house", async () => {
  const engine = await load();
  for (const [rule, technique] of [
    ["cage 3", "cage-sum"],
    ["thermo", "thermometer"],
  ]) {
    const position = under(`${rule} r1c3 r1c4`);
    const step = engine.hint(position);
    assert.equal(step.technique, technique);
    const { frames, houses } = sceneOf(position, { step, stage: "where" });
    assert.deepEqual(
      frames.map(({ cell, look }) => `${look} ${cell}`),
      ["where 2", "where 3"],
    );
    assert.deepEqual(houses, []);
  }
});

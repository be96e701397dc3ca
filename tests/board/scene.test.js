import assert from "node:assert/strict";
import { test } from "node:test";
import { sceneOf } from "../../web/board/scene/overlays.ts";
import { linksThatHold } from "../../web/board/text/drawing-text.ts";
import { cellLabel } from "../../web/board/text/labels.ts";
import { load, parse, parseChain } from "../../web/index.ts";
import { cellName } from "../../web/words/index.ts";
import { AT_WING } from "../widget/puzzles.js";

const engine = await load();
const position = parse("r1c1=12 r1c5=13 r5c1=23 r5c5=345 r9c9=7");
const [step] = engine.wings(position);

const badgesOf = (overlays, from = position) =>
  [...sceneOf(from, overlays).badges.values()]
    .map(({ cell, digit, look }) => `${cellName(cell)} ${digit} ${look}`)
    .sort();
const framesOf = (overlays) => sceneOf(position, overlays).frames.map(({ cell, look }) => `${cellName(cell)} ${look}`);

test("a case shows what is supposed, what that rules out and what follows", () => {
  const overlays = { step, proofCase: 0 };
  assert.deepEqual(badgesOf(overlays), ["r1c1 1 assumed", "r1c5 1 false", "r1c5 3 true", "r5c5 3 removed"]);
  assert.deepEqual(
    sceneOf(position, overlays).lines.map(({ to }) => cellName(to.cells[0])),
    ["r1c5"],
  );
});

test("the aids mark a digit and the two-candidate cells", () => {
  assert.deepEqual(badgesOf({ digit: 2 }), ["r1c1 2 highlight", "r5c1 2 highlight"]);
  assert.deepEqual(framesOf({ digit: 7 }), ["r9c9 highlight"]);
  assert.deepEqual(framesOf({ pairs: true }), ["r1c1 pair", "r1c5 pair", "r5c1 pair"]);
});

test("a candidate that was wrongly struck out is drawn again", () => {
  const mistakes = [{ kind: "missing-candidate", cell: 0, digit: 9 }];
  assert.deepEqual([framesOf({ mistakes }), badgesOf({ mistakes })], [["r1c1 wrong"], ["r1c1 9 wrong"]]);
});

test("unrestricted digits are joined to the places that they don't see", () => {
  const rejection = { code: "unrestricted", digits: [2, 3], cells: [0, 36, 4, 36], core: [], technique: null };
  assert.deepEqual(badgesOf({ rejection }), ["r1c1 2 wrong", "r1c5 3 wrong", "r5c1 2 wrong", "r5c1 3 wrong"]);
  assert.equal(sceneOf(position, { rejection }).lines.length, 2);
});

test("stale candidates are hidden only while a step shows", () => {
  const stale = parse("r1c1=127 r1c5=13 r5c1=23 r1c9=7");
  assert.equal(sceneOf(stale, {}).shown[0], 0b1000011);
  assert.equal(sceneOf(stale, { step: engine.wings(stale)[0] }).shown[0], 0b11);
});

test("a screen reader hears each cell with its candidates and its role", () => {
  const scene = sceneOf(position, { step });
  assert.deepEqual(
    [0, 4, 40, 80, 1].map((cell) => cellLabel(scene, cell, step)),
    [
      "r1c1, candidates 1 (linked), 2 (linked), pivot",
      "r1c5, candidates 1 (linked), 3 (one of these is true), pincer",
      "r5c5, candidates 3 (to remove), 4, 5",
      "r9c9, 7",
      "r1c2, empty",
    ],
  );
});

test("each cell of a set has the set's letter", () => {
  const marks = [[0, 4], [36]].map((cells) => ({ role: "set", cells, digits: [] }));
  const { tags } = sceneOf(position, { step: { ...step, marks } });
  assert.deepEqual(
    tags.map(({ cell, text }) => `${cellName(cell)} ${text}`),
    ["r1c1 A", "r1c5 A", "r5c1 B"],
  );
});

test("beside a chain that fails, just the links before the fault are said to hold", () => {
  const board = parse(AT_WING);
  const listed = (text, chain = parseChain(text)) =>
    linksThatHold(board, chain, engine.judgeChain(board, chain).reason, {})?.lines;
  assert.deepEqual(listed("(9=7)r1c7 - (7=2)r3c7 - (2=5)r9c9"), [
    "A strong link joins 9 in r1c7 and 7 in r1c7.",
    "A weak link joins 7 in r1c7 and 7 in r3c7.",
  ]);
  assert.equal(listed("(7=2)r3c7 - (2=9)r9c9"), undefined);
  assert.equal(listed("(9=7)r1c7 - (7)r3c7 == (2)r9c9"), undefined);
});

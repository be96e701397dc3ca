import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { digitsOf } from "../../web/common/grid.ts";
import { readShareLink, shareFragment } from "../../web/formats/share-link.ts";
import { newGame, positionOf, reduce, shownPosition, withMarks } from "../../web/game/index.ts";
import { parse } from "../../web/import/index.ts";
import { learnRouteOf } from "../../web/page/session/address.ts";
import { readFragment } from "../../web/page/session/link.ts";
import { seededPositions } from "../support/positions.js";
import { PUZZLE } from "../widget/puzzles.js";

const SKETCH = "r1c1=xy r1c5=yz r2c2=xz";
const STEP = { technique: "xy-wing", cells: [0, 4, 10], eliminations: [{ cell: 1, digit: 3 }], placements: [] };
const sharedOf = (position) => ({ position: positionOf(newGame(position)), step: STEP, view: "play" });
const linkOf = (text) => `#s=1.${deflateSync(text).toString("base64url")}`;

test("a share link reads back as the same position, step and view", () => {
  for (const { position } of seededPositions(30)) {
    const shared = sharedOf(position);
    assert.deepEqual(readShareLink(shareFragment(shared)), shared);
  }
});

test("a share link keeps a sketch's letters and a title, and is found in a message", () => {
  const shared = sharedOf({ ...parse(SKETCH), title: "Zoë's <b>wing</b> ✈" });
  assert.deepEqual(readShareLink(`Look: https://example.org/a/${shareFragment(shared)}. Nice?`), shared);
});

test("a link that is cut off or changed is refused, or still reads the same", () => {
  const shared = sharedOf(parse(SKETCH));
  const link = shareFragment(shared);
  const changed = (at) => link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
  for (let at = "#s=1.".length; at < link.length; at++) {
    for (const damaged of [link.slice(0, at), changed(at)]) {
      let read;
      try {
        read = readShareLink(damaged);
      } catch (error) {
        assert.match(error.message, /damaged or cut off/);
        continue;
      }
      assert.deepEqual(read, shared);
    }
  }
});

test("a link with bad contents is refused", () => {
  const good = { values: "0".repeat(81), placed: [], candidates: Array(81).fill(511) };
  assert.ok(readShareLink(linkOf(JSON.stringify(good))));
  const faults = [{ values: "1" }, { candidates: [1] }, { title: {} }, { sketch: { cells: [81] } }, { step: {} }];
  for (const text of [...faults.map((fault) => JSON.stringify({ ...good, ...fault })), "null", " ".repeat(1e7)]) {
    assert.throws(() => readShareLink(linkOf(text)), /damaged/);
  }
});

test("own marks, rules and a drawing travel", () => {
  const plain = newGame(parse(PUZZLE));
  const open = plain.values.indexOf(0);
  const [first, second] = digitsOf(positionOf(plain).candidates[open]);
  const mark = (digit, kind) => ({ type: "candidate", cells: [open], digit, kind });
  const games = [
    [{ type: "note-style", style: "own" }, mark(first, "centre"), mark(second, "corner")].reduce(reduce, plain),
    reduce(plain, { type: "note-style", style: "own" }),
    reduce(plain, { type: "paint", spots: [{ cell: open }], colour: "blue" }),
    newGame({ ...parse(SKETCH), rules: { antiKing: true } }),
  ];
  const fragmentOf = (game) =>
    shareFragment({ position: withMarks(game), step: null, view: "play", drawing: game.drawing });
  for (const game of games) {
    assert.match(fragmentOf(game), /^#s=2\./);
    const { position, drawing } = readShareLink(fragmentOf(game));
    const opened = newGame(position, "auto", drawing);
    assert.deepEqual([shownPosition(opened), opened.drawing], [shownPosition(game), game.drawing]);
  }
});

test("parse reads a share link, and names a damaged one", () => {
  const { position } = seededPositions(1)[Symbol.iterator]().next().value;
  const link = `https://example.org/${shareFragment(sharedOf(position))}`;
  assert.deepEqual(parse(`Try this: ${link}`), sharedOf(position).position);
  assert.throws(() => parse(link.slice(0, -9)), { name: "ParseError", message: /damaged/ });
});

test("a link of a later format says so", () => {
  assert.throws(() => readShareLink("#s=4.abc"), /newer/);
});

test("#p= is percent-decoded once, with + and a stray % literal", () => {
  assert.deepEqual(readFragment(`#p=${encodeURIComponent(SKETCH)}`), {
    position: parse(SKETCH),
    step: null,
    view: "wings",
  });
  const { position } = readFragment(`#p=:0000:x:+5${".".repeat(80)}::`, parse);
  assert.deepEqual([position.values[0], position.givens[0]], [5, false]);
  assert.equal(readFragment(`#p=5${"0".repeat(80)}%20 100% fair`, parse).position.values[0], 5);
});

test("other fragments hold no position", () => {
  assert.equal(readFragment("#learn/xy-wing"), null);
  assert.deepEqual(["#learn/xy-wing", "#practice", "#p=1", ""].map(learnRouteOf), [
    "learn/xy-wing",
    "practice",
    null,
    null,
  ]);
});

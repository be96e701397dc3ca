// The reader's contract: what it reports, what it refuses, and its other builds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { describeRefusal, loadScanner, MAX_PIXELS, toPosition } from "../../dist/scan.js";
import { plainScanner } from "../../web/generated/scan-plain.js";
import { createScanner } from "../../web/scan/load.ts";
import { bit, CELLS, PEERS, positionOf, range } from "../support/grid.js";
import { randomFrom } from "../support/random.js";
import { crop, photograph } from "./camera.js";
import { alone, onPhone, PHONE_BOARD, rect, text } from "./draw.js";
import { gameOf } from "./games.js";
import { inputOf } from "./input.js";
import { LOOKS } from "./looks.js";
import { rasterise } from "./raster.js";

const scanner = await loadScanner();
const look = LOOKS["pale blue highlights"];
const game = gameOf(30);
const board = rasterise(alone(game, look), 0.6);

const squareAt = (x, y, side) => [
  { x, y },
  { x: x + side, y },
  { x: x + side, y: y + side },
  { x, y: y + side },
];
const filledWith = (size, value) => {
  const values = range(size * size).map((cell) => (cell % 5 < 2 ? value(cell) : 0));
  return { values, givens: values.map(Boolean), marks: values.map(() => 0) };
};

function assertNear(corners, expected, slack) {
  const misses = corners.map(({ x, y }, index) => Math.hypot(x - expected[index].x, y - expected[index].y));
  assert.ok(Math.max(...misses) < slack, `the corners are out by ${misses}`);
}

test("it gives the corners in the picture's own pixels, even of one that it shrinks", () => {
  const { values, corners } = scanner.scan(rasterise(onPhone(game, look), 2.5));
  assert.deepEqual(values, game.values);
  assertNear(corners, squareAt(2.5 * PHONE_BOARD.x, 2.5 * PHONE_BOARD.y, 2250), 8);
});

test("a board on its side has r1c1's corner first, and is straightened upright", () => {
  const { corners, straightened } = scanner.scan(photograph(board, { width: 564, height: 564, turn: 90 }));
  const [first, ...rest] = squareAt(12, 12, 540);
  assertNear(corners, [...rest, first], 5);
  const again = scanner.scan(straightened);
  assert.deepEqual(again.values, game.values);
  assertNear(again.corners, squareAt(0, 0, straightened.width), 8);
});

test("a player's mistakes stay", () => {
  const [cell, other] = CELLS.filter((open) => !game.values[open]);
  const values = [...game.values];
  for (const open of [cell, other]) values[open] = game.values[PEERS[open].find((peer) => game.givens[peer])];
  const marks = game.marks.map((mask, index) => (values[index] ? 0 : mask));
  const scan = scanner.scan(rasterise(alone({ ...game, values, marks }, look), 0.6));
  assert.deepEqual([scan.values, scan.givens], [values, game.givens]);
});

test("a lone wrong digit in red is no given", () => {
  const fresh = gameOf(30, { entered: 0, marked: 0 });
  const cell = fresh.values.indexOf(0);
  const values = CELLS.map((at) =>
    at === cell ? fresh.values[PEERS[cell].find((peer) => fresh.givens[peer])] : fresh.values[at],
  );
  const scan = scanner.scan(rasterise(alone({ ...fresh, values }, { ...look, entry: { colour: "#d22" } }), 0.6));
  assert.deepEqual([scan.values, scan.givens], [values, fresh.givens]);
});

test("a mark that is struck through is gone, and a stain is no mark", () => {
  const cell = game.marks.findIndex((mask) => mask & bit(5) && mask !== bit(5));
  const [x, y] = [PHONE_BOARD.x + 100 * (cell % 9) + 50, PHONE_BOARD.y + 100 * Math.floor(cell / 9) + 50];
  const stroke = `<path d="M${x - 12} ${y + 12}l24 -24" stroke="#d22" stroke-width="3"/>`;
  assert.equal(scanner.scan(rasterise(onPhone(game, look, stroke), 0.8)).marks[cell], game.marks[cell] & ~bit(5));
  const stain = `<path d="M${x - 30} ${y - 30}q14 4 3 12t9 7" fill="none" stroke="#a86" stroke-width="9" opacity="0.6"/>`;
  const { marks } = scanner.scan(rasterise(onPhone(gameOf(30, { marked: 0 }), look, stain), 0.6));
  assert.deepEqual(marks.filter(Boolean), []);
});

test("a blotted digit is doubtful", () => {
  const cell = game.givens.indexOf(true);
  const [x, y] = [PHONE_BOARD.x + 100 * (cell % 9) + 50, PHONE_BOARD.y + 100 * Math.floor(cell / 9) + 50];
  const blot = text("#", x, y, { ...look.given, weight: 700 });
  assert.deepEqual(scanner.scan(rasterise(onPhone(game, look, blot), 0.6)).doubtful, [cell]);
});

test("givens that look like entries are unknown", () => {
  assert.equal(scanner.scan(rasterise(alone(game, { ...look, entry: {} }), 0.6)).givens, null);
});

test("what is transparent counts as white", () => {
  const { values } = scanner.scan(rasterise(alone(game, { ...LOOKS["centre marks"], page: "none" }), 0.6));
  assert.deepEqual(values, game.values);
});

test("rough corners, in any order, find a grid that has no lines", () => {
  const picture = rasterise(alone(game, { ...look, thin: undefined, thick: undefined, peers: undefined }), 0.6);
  const [a, b, c, d] = squareAt(12, 12, 540);
  assert.deepEqual(scanner.scan(picture, { corners: [c, a, d, b] }).values, game.values);
  const rough = [
    { x: 0, y: 22 },
    { x: 541, y: 2 },
    { x: 563, y: 561 },
    { x: 24, y: 543 },
  ];
  const scan = scanner.scan(board, { corners: rough });
  assert.deepEqual([scan.values, scan.marks], [game.values, game.marks]);
  assert.deepEqual(scanner.read(board, { corners: [a, a, c, c] }), { reason: "no-grid" });
});

test("corners that are a cell off snap to the lines, and those that are on no grid are refused", () => {
  const picture = rasterise(onPhone(game, look), 0.6);
  const [a, b, c, d] = squareAt(12, 180, 540);
  for (const corners of [
    squareAt(12, 240, 540),
    squareAt(12, 120, 540),
    [{ x: 72, y: 240 }, b, c, d],
    [a, b, { x: 552, y: 780 }, { x: 12, y: 780 }],
    squareAt(42, 210, 480),
  ])
    assert.deepEqual(scanner.scan(picture, { corners })?.values, game.values, JSON.stringify(corners));
  assert.equal(scanner.scan(picture, { corners: squareAt(100, 330, 380) }), null);
});

const random = randomFrom(1);
const anyDigit = () => random.between(1, 9);
const drawn = (content) => rasterise(alone(content, { ...look, twins: undefined }), 0.5);
const noise = { width: 400, height: 300, data: new Uint8Array(480_000).map(() => random.below(256)) };

for (const [what, reason, picture] of [
  ["noise", "no-grid", () => noise],
  ["one pixel", "no-grid", () => ({ width: 1, height: 1, data: new Uint8Array(4) })],
  ["a 6×6 grid", "no-grid", () => drawn(filledWith(6, () => random.between(1, 6)))],
  ["a table of numbers", "no-grid", () => drawn({ ...filledWith(9, anyDigit), values: CELLS.map(anyDigit) })],
  ["a 12×12 grid", "not-9x9", () => drawn(filledWith(12, anyDigit))],
  ["a crossword", "no-digits", () => drawn(filledWith(9, (cell) => "CROWDEDMAN"[cell % 10]))],
  ["an empty grid", "no-digits", () => drawn(filledWith(9, () => 0))],
  ["a grid without half its last row", "cut-off", () => crop(board, 0, 0, 564, 520)],
  ["a grid without its last column", "cut-off", () => crop(board, 0, 0, 494, 564)],
  ["a pop-up", "covered", () => rasterise(onPhone(game, look, rect(190, 580, 560, 330, "#eee")), 0.5)],
  ["too many pixels", "too-large", () => ({ width: 10_000, height: MAX_PIXELS / 10_000 + 1, data: new Uint8Array() })],
]) {
  test(`it refuses ${what}, and says what to try`, () => {
    assert.equal(scanner.read(picture()).reason, reason);
    assert.match(describeRefusal(reason), /\btry\b/i);
  });
}

test("scan() gives null where read() gives a reason", () => assert.equal(scanner.scan(noise), null));

test("bad arguments are named", () => {
  assert.throws(() => scanner.scan(), /the picture must be/);
  assert.throws(() => scanner.scan({ ...board, width: 0 }), /picture.width must be/);
  assert.throws(() => scanner.scan({ ...board, height: 3 }), /picture.data.length must be 6768/);
  assert.throws(() => scanner.scan({ ...board, data: [...noise.data] }), /picture.data must be an array of bytes/);
  assert.throws(() => scanner.scan(board, { corners: squareAt(0, Number.NaN, 5) }), /corners\[0\].y must be/);
});

test("a position keeps corner notes apart from candidates, and takes clashing givens as entries", () => {
  const values = CELLS.map((cell) => ({ 0: 5, 1: 5, 40: 7 })[cell] ?? 0);
  const marks = CELLS.map((cell) => (cell === 80 ? bit(3) : 0));
  const position = toPosition({ values, givens: values.map(Boolean), marks, cornerNotes: [80] });
  assert.deepEqual(
    CELLS.filter((cell) => position.givens[cell]),
    [40],
  );
  assert.equal(position.candidates[80], positionOf(values).candidates[80]);
  assert.deepEqual(position.marks.corner, marks);
});

test("full marks become candidates, and partial ones rule nothing out wherever they stand", () => {
  const values = [..."800360900009010863063089005924673158386951724571824396432196587698537000000248639"].map(Number);
  const { candidates } = positionOf(values);
  const read = (marks) => toPosition({ values, givens: values.map(Boolean), marks, cornerNotes: [] });
  const full = candidates.map((mask, cell) => (cell === 2 ? mask & ~bit(5) : mask));
  assert.notDeepEqual(full, candidates);
  assert.deepEqual(read(full).candidates, full);
  const partial = candidates.map((mask) => mask & bit(5));
  assert.deepEqual(read(partial).candidates, candidates);
  assert.deepEqual(read(partial).marks.corner, partial);
});

test("plain JavaScript reads just as WebAssembly does", () => {
  assert.deepEqual(createScanner(plainScanner({})).scan(board), scanner.scan(board));
});

test("the sanitizers pass a photo, and pictures of odd shapes", () => {
  const native = (...input) => execFileSync(".build/native/scan", { input: inputOf(...input), encoding: "utf8" });
  const sparse = gameOf(31, { entered: 0, marked: 0.1 });
  const photo = photograph(rasterise(alone(sparse, look), 0.6), { width: 620, height: 620, turn: 97, zoom: 0.88 });
  assert.equal(native(photo), [0, ...CELLS.flatMap((cell) => [sparse.values[cell], sparse.marks[cell]])].join(" "));
  for (const [width, height] of [
    [1, 32_768],
    [32_768, 90],
    [91, 90],
  ])
    assert.equal(native({ ...noise, width, height }), "1");
  assert.equal(native(noise, squareAt(-30_000, 5000, 20_000)), "5");
});

test("the download is under 200 kB, and the widget has none of it", () => {
  assert.ok(gzipSync(readFileSync("dist/scan.js")).length < 200_000);
  const weights = /"(.{40})/.exec(readFileSync("web/generated/scan-weights.ts", "utf8"))[1];
  const holds = (file) => readFileSync(`dist/${file}`, "utf8").includes(weights);
  assert.deepEqual(["scan.js", "sudoku-wings.js", "index.js"].map(holds), [true, false, false]);
});

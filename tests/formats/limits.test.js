import assert from "node:assert/strict";
import { test } from "node:test";
import lzString from "lz-string";
import { format } from "../../web/formats/index.ts";
import { Patience } from "../../web/formats/limits.ts";
import { parse, parseAll } from "../../web/import/index.ts";
import { bracketed } from "../../web/import/json/brackets.ts";
import { Lines } from "../../web/import/text/lines.ts";
import { coachCode, LINE, OTHER, refuses, ZEROS } from "./samples.js";

const MB = 2 ** 20;

test("one position may take 1 MB, and no more", () => {
  assert.equal(format(parse(LINE.padStart(MB))), LINE);
  for (const input of [LINE.padStart(MB + 1), `${LINE}\n`.padEnd(MB + 1), Buffer.alloc(2 * MB, "word ")]) {
    refuses(input, /1 MB/);
  }
});

test("a collection may be larger, up to 64 MB", () => {
  assert.equal(format(parse(`${LINE}\n`.repeat(20_000))), LINE);
  const tooLarge = new Uint8Array(64 * MB + 1).fill(10);
  refuses(tooLarge, /64 MB/);
  assert.throws(() => parseAll(tooLarge), { name: "ParseError", message: /64 MB/ });
});

test("after 1 MB of bad lines, the rest are skipped with one error, and the puzzles below are read", () => {
  for (const bad of [`${"word ".repeat(200)}\n`, `${LINE.slice(1)}\r\n`]) {
    const count = Math.ceil((1.2 * MB) / bad.length);
    const { positions, errors } = parseAll(`${LINE}\n${bad.repeat(count)}${OTHER}\n${LINE}\n${LINE.slice(1)}`);
    assert.deepEqual(
      positions.map((position) => format(position)),
      [LINE, OTHER, LINE],
    );
    assert.deepEqual([errors.at(-2).code, errors.at(-1).line], ["skipped", count + 4]);
  }
});

test("the work on input that holds no puzzle is bounded, however long it is", () => {
  const bomb = `${coachCode(" ".repeat(MB))}\n`;
  for (const [input, most] of [
    ['data="123456789" '.repeat(100_000), 8000],
    [bomb.repeat(200), 5],
    [`[${"{},".repeat(MB)}{}]`, 2],
    ["#p=%5B#p=%5B\n".repeat(100_000), 1],
  ]) {
    const { positions, errors } = parseAll(input);
    assert.deepEqual([positions, errors.at(-1).code], [[], "skipped"]);
    assert.ok(errors.length <= most, `${errors.length} errors`);
  }
});

test("JSON of more than 1 MB is read if it starts like a collection", () => {
  const puzzles = Array(1100).fill({ puzzle: LINE, about: "[x, ".repeat(250) });
  for (const indent of [0, 1]) assert.equal(parseAll(JSON.stringify({ puzzles }, null, indent)).positions.length, 1100);
});

test("brackets that only open are given up on at 1,000 deep, and the puzzle below them is read", () => {
  const text = `${"[\n".repeat(5000)}${LINE}\n`;
  const { taken, givenUp } = bracketed(new Lines([text], new Patience()), () => true);
  assert.deepEqual([taken.length, givenUp], [1001, true]);
  assert.equal(format(parseAll(text).positions[0]), LINE);
});

test("the limit holds after decompression", () => {
  const padded = (size) => JSON.stringify({ givenDigits: ZEROS }).padEnd(size);
  assert.equal(format(parse(coachCode(padded(MB)))), LINE);
  refuses(coachCode(padded(MB + 1)), /1 MB/);
  refuses(`https://f-puzzles.com/?load=${lzString.compressToBase64(padded(MB + 1))}`, /1 MB/);
});

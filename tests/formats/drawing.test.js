import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { PAINTS } from "../../web/engine/position/drawing.ts";
import { readDrawing, readDrawingOn, writeDrawing } from "../../web/formats/drawing.ts";
import { ParseError, parse } from "../../web/index.ts";
import { AT_WING } from "../widget/puzzles.js";

const tidied = (text) => writeDrawing(readDrawing(text));

test("marks are read as data", () => {
  assert.deepEqual(readDrawing("blue r1c1 5r2c3; 5r1c2 = r1c78 - 6r3c8; strike 9r2c9; label r5c5 a pivot"), {
    colours: [
      { cell: 0, colour: "blue" },
      { cell: 11, digit: 5, colour: "blue" },
    ],
    links: [
      { strong: true, from: { cells: [1], digit: 5 }, to: { cells: [6, 7], digit: 5 } },
      { strong: false, from: { cells: [6, 7], digit: 5 }, to: { cells: [25], digit: 6 } },
    ],
    labels: [{ cell: 40, text: "a pivot" }],
    struck: [{ cell: 17, digit: 9 }],
  });
});

test("marks are read as people and their editors write them", () => {
  assert.equal(tidied("Blue: A1, (57)R2C3\r\n\n  red r12c9;"), "blue r1c1 5r2c3 7r2c3; red r1c9 r2c9");
  assert.equal(tidied("(5)r1c2=5A7 – (5)r3c8|r2c9"), "5r1c2 = 5r1c7 - 5r3c8|r2c9");
  assert.equal(tidied('label r1c1 "a; b"; label r1c2 “x-y”'), 'label r1c1 "a; b"; label r1c2 x-y');
  assert.equal(tidied("blue r1c1; red r1c1"), "red r1c1");
});

test("a sketch's letters name its candidates", () => {
  const sketch = parse("r2c2=xy r2c7=xz r3c1=yz");
  const drawing = readDrawingOn(sketch, "green (z)r2c7");
  assert.deepEqual(drawing.colours, [{ cell: 15, digit: 3, colour: "green" }]);
  assert.equal(writeDrawing(drawing, sketch.sketch.symbols), "green (z)r2c7");
});

test("a bad mark is quoted in a ParseError", () => {
  const faults = {
    "pink r1c1": /"pink r1c1" is not a mark/,
    blue: /"blue" is not a mark/,
    "blue r1c1, red r2c2": /a semicolon, or a new line, must come before "red"/,
    "5r1c1 = 5r1c7, strike 5r1c2": /must come before "strike"/,
    "blue r0c1": /"r0c1" is not a cell/,
    "blue 0r1c1": /"0r1c1" is not a candidate/,
    "strike r1c1": /"r1c1" is not a candidate/,
    "r1c1 = r1c7": /"r1c1" is not a candidate/,
    "5r1c1 =": /"" is not a candidate/,
    "label r1c1": /needs a cell and its text/,
    [`label r1c1 ${"x".repeat(25)}`]: /longer than 24/,
    "red 4r1c1": /r1c1 has no candidate 4/,
    "5r1c1 = 8r1c2": /r1c2 has no candidate 8/,
  };
  for (const [text, message] of Object.entries(faults)) {
    const isIt = (error) => error instanceof ParseError && message.test(error.message);
    assert.throws(() => readDrawingOn(parse(AT_WING), text), isIt, text);
  }
});

test("any drawing comes back from its text", () => {
  const [cell, digit] = [fc.nat(80), fc.integer({ min: 1, max: 9 })];
  const end = fc.record({ cells: fc.uniqueArray(cell, { minLength: 1, maxLength: 3 }), digit });
  const drawings = fc.record({
    colours: fc.uniqueArray(fc.record({ cell, digit, colour: fc.constant(PAINTS[0]) }), { selector: JSON.stringify }),
    links: fc.array(fc.record({ strong: fc.boolean(), from: end, to: end })),
    labels: fc.array(fc.record({ cell, text: fc.string({ unit: fc.constantFrom(...'a ;"“”\\=-<'), maxLength: 8 }) })),
    struck: fc.array(fc.record({ cell, digit })),
  });
  const survives = (drawing) => JSON.stringify(readDrawing(writeDrawing(drawing))) === JSON.stringify(drawing);
  fc.assert(fc.property(drawings, survives), { seed: 1, numRuns: 500 });
});

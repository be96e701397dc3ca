import assert from "node:assert/strict";
import { test } from "node:test";
import {
  describeCheck,
  describePlayed,
  describeRating,
  describeRejection,
  describeUnlocks,
} from "../../web/explain/index.ts";
import { load, parse } from "../../web/index.ts";

const engine = await load();
const board = parse("r1c1=12");

/** The judge's reason, when all the open cells that a sketch names are selected. */
function reasonFor(text, cells) {
  const position = parse(text);
  return describeRejection(position, engine.judge(position, cells ?? position.sketch.cells).reason);
}

test("each of the judge's reasons names its cause", () => {
  const reasons = [
    ["r1c1=12", /^Select three cells or more/],
    ["r1c1=12 r5c5=13", /^r1c1 and r5c5 don't hold the same two candidates/],
    ["r1c1=12 r1c5=13 r5c1=4", /^r5c1 is already filled/],
    ["r1c1=12 r1c5=13 r5c1=24 r5c5=45", /^These four cells hold five digits: 1, 2, 3, 4 and 5\./],
    ["r1c1=12 r1c5=13 r5c2=23", /^Both 2 and 3 are unrestricted: the 2 in r1c1 doesn't see the one in r5c2/],
    ["r1c1=12 r1c5=13 r5c1=23 r5c5=45", /^It has the XY-Wing shape, but no 3 sees both pincers/, [0, 4, 36]],
    ["r1c1=12 r1c5=13 r5c1=23 r1c7=14", /^r1c7 isn't needed: the other three are already an XY-Wing\./],
    ["r1c1=12 r1c4=23 r1c7=34 r1c9=14", /are a naked subset on 1, 2, 3 and 4/],
    ["r1c1=14 r5c5=14", /^No house links r1c1 and r5c5 on 1 or 4\./],
  ];
  for (const [text, reason, cells] of reasons) assert.match(reasonFor(text, cells), reason);
});

test("a check names the cell of each mistake", () => {
  const said = (status, ...mistakes) =>
    describeCheck(board, {
      status,
      ambiguous: [],
      mistakes: mistakes.map(([kind, cell, digit]) => ({ kind, cell, digit })),
    });
  assert.equal(said("mistakes", ["repeat", 3, 5], ["repeat", 0, 5]), "The digit 5 is repeated in r1c1 and r1c4.");
  assert.equal(said("mistakes", ["wrong-entry", 10, 4]), "The 4 in r2c2 is wrong.");
  assert.match(said("mistakes", ["missing-candidate", 80, 7]), /^r9c9 has lost a candidate/);
  assert.match(
    said("mistakes", ...[0, 1, 2, 3, 4, 5].map((cell) => ["wrong-entry", cell, 1])),
    /r1c3 is wrong\. There are 3 more mistakes/,
  );
  assert.match(said("no-solution", ["suspect-given", 9, 1], ["suspect-given", 2, 3]), /could be in r2c1 or r1c3/);
  assert.match(said("no-solution"), /No single given is to blame/);
});

test("several solutions show where they differ", () => {
  const check = { status: "several-solutions", mistakes: [], ambiguous: [0, 1, 2, 3, 4, 5, 6, 7] };
  assert.match(describeCheck(board, check, { notation: "A1" }), /differ in A1, A2, A3, A4, A5 and 3 more\./);
});

test("ratings, unlocks and played steps are counted in good English", () => {
  const rating = { difficulty: 4.2, level: "hard", hardest: "xy-wing", techniques: [], solved: true };
  assert.equal(describeRating(rating), "Hard, 4.2 out of 11. Hardest step: XY-Wing.");
  assert.match(describeRating({ ...rating, solved: false }), /stops before the puzzle is solved/);
  assert.equal(describeUnlocks({ cells: 1, solved: false }), "Singles then fill 1 cell.");
  assert.equal(describeUnlocks({ cells: 30, solved: true }), "Singles then finish the puzzle.");
  const played = ["hidden-single", "pointing", "hidden-single", "pointing", "naked-pair"].map((technique) => ({
    technique,
  }));
  assert.equal(describePlayed(played), "2 Hidden Singles, 2 Pointing steps and 1 Naked Pair");
});

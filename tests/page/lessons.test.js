// Holds each lesson's words to what the engine finds on its boards.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CELLS, digitsOf } from "../../web/common/grid.ts";
import { symbolOf } from "../../web/explain/index.ts";
import { load } from "../../web/index.ts";
import { cellsIn, inNotation, positionOfFigure, stepOf } from "../../web/page/views/learn/lesson.ts";
import { LESSONS } from "../../web/page/views/learn/lessons/index.ts";
import { lessonFor } from "../../web/page/views/lesson-for.ts";
import { KINDS } from "../../web/page/views/practice/drills.ts";
import { cellName } from "../../web/words/index.ts";

const engine = await load();
const sorted = (items) => [...items].sort();

/** "xy from r1c1 r1c2; z from r2c2", one candidate at a time. */
const claimed = (removes) =>
  removes
    .split("; ")
    .flatMap((part) =>
      cellsIn(part).flatMap((cell) => [...part.split(" ")[0]].map((symbol) => `${cellName(cell)} ${symbol}`)),
    );

function checkWing(position, figure) {
  const step = stepOf(engine, position, figure);
  assert.ok(step, `no ${figure.show}`);
  assert.equal(step.ring, figure.ring ?? false);
  const removed = step.eliminations.map(({ cell, digit }) => `${cellName(cell)} ${symbolOf(position, digit)}`);
  assert.deepEqual(sorted(removed), sorted(claimed(figure.removes)));
  return step;
}

/** Every cell that the words name is on show, with the candidates and the role that they give it. */
function checkWords(text, position, figure, step) {
  for (const [, name, symbols] of text.matchAll(/(r\dc\d) \((\w+)\)/g)) {
    const held = digitsOf(position.candidates[cellsIn(name)[0]]).map((digit) => symbolOf(position, digit));
    assert.equal(held.join(""), symbols, name);
  }
  for (const [, name] of text.matchAll(/pivot\*?(?:,| is) (r\dc\d)/g)) {
    assert.deepEqual(step.marks.find(({ role }) => role === "pivot").cells, cellsIn(name));
  }
  const onShow = [
    ...cellsIn(figure.show),
    ...(step?.cells ?? []),
    ...(step?.eliminations.map(({ cell }) => cell) ?? []),
  ];
  if (figure.kind === "wing") for (const cell of cellsIn(text)) assert.ok(onShow.includes(cell), cellName(cell));
}

function checkRealBoard(position) {
  assert.equal(engine.check(position).status, "ok");
  assert.ok(CELLS.some((cell) => position.givens[cell]));
}

for (const lesson of LESSONS) {
  describe(lesson.title, () => {
    const illustrated = lesson.sections.filter(({ figure }) => figure);

    // The basics are no wings, so the judge has no near miss for them, and practice no exercises.
    if (lesson.id !== "basics")
      test("has a sketch, a real board, a near miss, tips and a way into practice", () => {
        const sorts = illustrated.map(
          ({ figure }) => `${figure.kind} ${positionOfFigure(figure).sketch ? "sketch" : "real"}`,
        );
        assert.ok(sorts.includes("wing sketch") && sorts.includes("wing real"));
        assert.ok(sorts.some((sort) => sort.startsWith("miss")));
        assert.ok(lesson.tips.length >= 3 && lesson.practice.length > 0);
      });

    for (const { heading, text, figure } of illustrated) {
      test(heading, () => {
        const position = positionOfFigure(figure);
        const step = figure.kind === "wing" ? checkWing(position, figure) : undefined;
        if (figure.kind === "miss")
          assert.equal(engine.judge(position, cellsIn(figure.show)).reason?.code, figure.because);
        if (figure.kind === "quiz") assert.equal(engine.hint(position).technique, figure.show);
        if (!position.sketch) checkRealBoard(position);
        checkWords(text.join(" "), position, figure, step);
      });
    }
  });
}

test("each kind of practice and its lesson lead to each other", () => {
  for (const kind of KINDS) {
    assert.ok(LESSONS.find(({ id }) => id === lessonFor(kind)).practice.includes(kind), kind);
  }
});

test("a term is explained where the lessons first use it", () => {
  const prose = LESSONS.flatMap(({ blurb, sections, tips }) => [
    blurb,
    ...sections.flatMap(({ text }) => text),
    ...tips,
  ]).join(" ");
  for (const term of [
    "naked pair",
    "naked triple",
    "naked subset",
    "target",
    "pivot",
    "pincer",
    "weak link",
    "strong link",
  ]) {
    assert.equal(prose[prose.indexOf(term) - 1], "*", term);
  }
});

test("a lesson is read in the reader's notation", () => {
  assert.equal(inNotation("r2c7 (xz) sees r9c7.", "A1"), "B7 (xz) sees I7.");
});

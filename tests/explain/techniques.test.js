// What must hold for the wording of every technique.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isWing, TECHNIQUES } from "../../web/engine/techniques.ts";
import { explain, patternHint, techniqueHint, whereHint } from "../../web/explain/index.ts";
import { cellName } from "../../web/words/index.ts";
import { STEPS } from "./examples.js";

const first = (technique) => STEPS.find(({ step }) => step.technique === technique && !step.ring);

const isChain = ({ links, marks, technique }) =>
  links[0]?.strong &&
  !marks.some(({ role }) => role === "pivot") &&
  !/colors|forcing|(unique|hidden)-rectangle/.test(technique);

test("the examples cover the ladder", () => {
  assert.deepEqual(
    TECHNIQUES.map(({ id }) => id).filter((id) => !STEPS.some(({ step }) => step.technique === id)),
    [],
  );
});

test("a wing is known by its id", () => {
  for (const { id, family } of TECHNIQUES) assert.equal(isWing({ technique: id }), family === "wings", id);
});

test("every text is whole sentences, with no gap where data was missing", () => {
  for (const { position, step } of STEPS) {
    const { summary, cases, conclusion } = explain(position, step);
    const hints = [techniqueHint(step), whereHint(position, step), patternHint(position, step)];
    for (const text of [summary, ...cases, conclusion, ...hints]) {
      assert.match(text, /^([A-Z]|r\dc\d).*[.?]$/);
      assert.doesNotMatch(text, /undefined|NaN|null|\b0\b| {2}| [.,:;)]/);
    }
  }
});

test("the conclusion names every target with its digit, and each case says how it ends", () => {
  for (const { position, step } of STEPS) {
    const { cases, conclusion } = explain(position, step);
    for (const { cell, digit } of [...step.eliminations, ...step.placements]) {
      const sentence = conclusion
        .split(". ")
        .find((text) => text.includes(cellName(cell)) && new RegExp(`\\b${digit}\\b`).test(text));
      assert.ok(sentence, `${digit} in ${cellName(cell)}: ${conclusion}`);
    }
    assert.equal(cases.length, step.cases.length);
    step.cases.forEach(({ facts }, index) => {
      const { kind, cells } = facts.at(-1);
      if (kind === "is" && facts.length > 1) assert.ok(cases[index].includes(cellName(cells[0])), cases[index]);
    });
  }
});

test("A1 notation changes the names of cells and rows, and nothing else", () => {
  const letter = (row) => "ABCDEFGHI"[row - 1];
  for (const { position, step } of STEPS) {
    const [usual, lettered] = ["r1c1", "A1"].map((notation) =>
      JSON.stringify({ ...explain(position, step, { notation }), eureka: "" }),
    );
    const renamed = usual
      .replace(/r(\d)c(\d)/g, (_, row, column) => letter(row) + column)
      .replace(/\brow \d|rows (\d, )*\d and \d/g, (rows) => rows.replace(/\d/g, letter));
    assert.equal(lettered, renamed);
  }
});

test("Eureka notation reads back as the chain's digits and links", () => {
  const chains = STEPS.map(({ position, step }) => ({ step, ...explain(position, step) })).filter(({ step }) =>
    isChain(step),
  );
  assert.ok(chains.length > 30);
  for (const { step, eureka } of chains) {
    const written = eureka.split(" => ")[0].replace(/r\d+c\d+|loop|[(), ]/g, "");
    assert.equal(
      written,
      step.links.map(({ from, strong }) => from.digit + (strong ? "=" : "-")).join("") +
        (step.ring ? "" : step.links.at(-1).to.digit),
    );
  }
});

test("Eureka notation writes a cell's two digits together, and a group's cells", () => {
  const eurekaOf = ({ position, step }) => explain(position, step).eureka;
  assert.match(eurekaOf(first("xy-chain")), /^(\(\d=\d\)r\dc\d - )+\(\d=\d\)r\dc\d => r.*<>\d$/);
  assert.match(eurekaOf(first("grouped-aic")), /\(\d\)r(\d{2,}c\d|\dc\d{2,})/);
});

test("a guess says that it is one", () => {
  const { position, step } = first("guess");
  assert.match(explain(position, step).summary, /a guess and not a deduction/);
  assert.match(techniqueHint(step), /guess/);
});

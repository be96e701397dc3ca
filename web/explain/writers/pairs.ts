import { ascending, unique } from "../../common/grid";
import * as words from "../../generated/words/explain-clues";
import { filled, semicolons, sentences } from "../../words";
import { becauseOf, cluesBetween, ruleOfClue, wordsFor } from "../clue-names";
import {
  cellsMarked,
  clueOf,
  conclude,
  denials,
  digitsAfter,
  digitsBefore,
  housesIn,
  type Reason,
  removals,
  so,
  soPlaced,
  targetsOf,
  type Writer,
} from "../common";
import { anyOf, excludedByAll } from "../ends";
import { eureka } from "../eureka";

const MOST_CELLS_LISTED = 12;
const MOST_DIGITS_TRIED = 4;

export const barredDigits: Writer = (step, names) => {
  const clue = clueOf(step);
  const count = targetsOf(step).length;
  return {
    summary: filled(wordsFor(clue).barred, { says: ruleOfClue(clue), digits: names.anyDigit(step.digits) }),
    conclusion: count > MOST_CELLS_LISTED ? words.removeAll({ count }) : conclude(step, names, [words.remove]),
  };
};

export const highAndLow: Writer = (step, names) => {
  const clue = clueOf(step);
  const [known = 0] = cellsMarked(step, "pivot");
  const isLow = Math.max(...digitsBefore(known, names)) < 5;
  const side = (low: boolean) =>
    unique(clue.cells.filter((_, index) => ((index - clue.cells.indexOf(known)) % 2 === 0) === (low === isLow)));
  const sides = [true, false].map((low) => {
    const cells = side(low).filter((cell) => targetsOf(step).includes(cell));
    return (
      cells.length > 0 && words.side({ side: low ? "low" : "high", count: cells.length, cells: names.cells(cells) })
    );
  });
  return {
    summary: sentences(
      ruleOfClue(clue),
      words.alternates({ cell: names.cell(known), side: isLow ? "low" : "high" }),
      so(semicolons(...sides)),
    ),
    conclusion: conclude(step, names, [words.remove]),
  };
};

export const pairedCells: Writer = (step, names) => {
  const clue = clueOf(step);
  const [source = 0, ...partners] = step.cells;
  const [cell, digits] = [names.cell(source), digitsBefore(source, names)];
  const known = words.cellIs({ cell, digits: names.anyDigit(digits) });
  if (!clue.cells.length) {
    const conclusion = words.neighboursLose({ count: digits.length, removals: removals(step.eliminations, names) });
    return { summary: sentences(ruleOfClue(clue), known), conclusion };
  }
  const [placed] = step.placements;
  const result = (sentence: Reason[0]) => soPlaced(step, names) ?? conclude(step, names, [sentence]);
  const { atMost, atLeast, mirror } = wordsFor(clue);
  if (atMost && atLeast) {
    const bound =
      source === clue.cells[0]
        ? filled(atMost, { cell, bound: Math.max(...digits) })
        : filled(atLeast, { cell, bound: Math.min(...digits) });
    return {
      summary: sentences(ruleOfClue(clue), digits.length > 1 ? bound : known),
      conclusion: result(words.soRemove),
    };
  }
  const left = partners.map((partner) =>
    words.digitsFor({
      digits: names.anyDigit(placed ? [placed.digit] : digitsAfter(partner, step, names)),
      cell: names.cell(partner),
    }),
  );
  // Of a cell with many candidates, it is quicker to see what it lacks.
  const isWide = digits.length > MOST_DIGITS_TRIED && !placed && partners.length === 1;
  const lost = ascending(step.eliminations.map(({ digit }) => digit));
  return {
    summary: sentences(
      ruleOfClue(clue),
      mirror && filled(mirror, { cells: names.cells(step.cells) }),
      isWide ? words.noPartner({ cell, lost: names.anyDigit(lost) }) : sentences(known, words.leaves({ left })),
    ),
    conclusion: result(words.remove),
  };
};

export const rulePointing: Writer = (step, names) => {
  const [digit = 0] = step.digits;
  const ends = step.cells.map((cell) => ({ cells: [cell], digit }));
  const house = names.houses(housesIn(step, "base"));
  return {
    summary: sentences(
      words.places({ house, digit: names.digit(digit), cells: names.anyCell(step.cells) }),
      excludedByAll(ends, step, names),
    ),
    conclusion: words.wherever({ digit: names.digit(digit), removals: removals(step.eliminations, names) }),
  };
};

export const clueConflict: Writer = (step, names) => ({
  summary: words.conflict({ cell: names.cells(cellsMarked(step, "pivot")), digits: names.digits(step.digits) }),
  conclusion: so(denials(step.eliminations, names)),
});

export const ruleWing: Writer = (step, names) => {
  const pivot = cellsMarked(step, "pivot");
  const arms = step.links.map(({ from, to }) => {
    const [left = 0] = names.held(to.cells).filter((digit) => digit !== to.digit);
    return { from, to, end: { cells: to.cells, digit: left } };
  });
  const [a, b] = arms;
  if (!a || !b) throw new RangeError(`a step of ${step.technique} needs links`);
  const nodes = [a.end, a.to, a.from, b.from, b.to, b.end];
  const links = nodes.slice(1).map((to, index) => {
    const strong = index % 2 === 0;
    return { strong, from: nodes[index] ?? to, to, house: null, set: strong ? to.cells : [] };
  });
  const ends = [a.end, b.end];
  return {
    summary: words.ruleWing({
      cell: names.cells(pivot),
      digits: names.anyDigit(names.held(pivot)),
      claim: anyOf(ends, names),
    }),
    cases: arms.map(({ from, to, end }) => {
      const reasons = cluesBetween(step, { ...from, digits: [from.digit] }, { ...to, digits: [to.digit] });
      const lost = words.isNot({ cell: names.cells(to.cells), digit: names.digit(to.digit) });
      return words.arm({
        premise: names.is(from.cells, from.digit),
        lost: reasons.length ? becauseOf(lost, reasons) : lost,
        digit: names.digit(end.digit),
      });
    }),
    conclusion: excludedByAll(ends, step, names),
    eureka: eureka({ ...step, links }, names),
  };
};

// Singles, locked candidates, subsets and the guess.

import { ascending, digitsOf } from "../../common/grid";
import type { Step } from "../../engine/step";
import * as words from "../../generated/words/explain-basics";
import { capitalized, sentences } from "../../words";
import { allOf, housesIn, removals, seenBy, targetsOf, type Writer } from "../common";
import type { Names } from "../names";
import { counting } from "../names";
import { variantSentences } from "../variant-words";

function singleOf(step: Step, names: Names) {
  const { cell = 0, digit = 0 } = step.placements[0] ?? {};
  const [house = 0] = housesIn(step, "base");
  return { cell: names.cell(cell), digit: names.digit(digit), house: names.house(house), kind: names.houseKind(house) };
}

const singleBy =
  (reason: typeof words.fullHouse | typeof words.hiddenSingle): Writer =>
  (step, names) => ({ summary: reason(singleOf(step, names)), conclusion: words.soPlace(singleOf(step, names)) });

export const fullHouse = singleBy(words.fullHouse);
export const hiddenSingle = singleBy(words.hiddenSingle);

export const nakedSingle: Writer = (step, names) => {
  const single = singleOf(step, names);
  const seen = names.position.rules ? variantSentences().nakedSingle : words.nakedSingle;
  const seesAll = digitsOf(names.geometry.legalCandidates(names.position.values)[step.cells[0] ?? 0] ?? 0).length === 1;
  return { summary: (seesAll ? seen : words.lastCandidate)(single), conclusion: words.soPlace(single) };
};

export const guess: Writer = (step, names) => ({
  summary: words.guess,
  conclusion: words.tryGuess(singleOf(step, names)),
});

/** Under variant rules a target may see a pattern's cells without sharing a house with them. */
const liesIn = (houses: readonly number[], cells: readonly number[], { geometry }: Names): boolean =>
  cells.every((cell) => houses.some((house) => geometry.cellsOf(house).includes(cell)));

export const lockedCandidates: Writer = (step, names) => {
  const digit = names.digits(step.digits);
  const [base, cover] = [names.houses(housesIn(step, "base")), names.houses(housesIn(step, "cover"))];
  if (!liesIn(housesIn(step, "cover"), targetsOf(step), names))
    return {
      summary: variantSentences().locked({ base, digit, cells: names.anyCell(step.cells) }),
      conclusion: seenBy(targetsOf(step), allOf(step.cells), step.digits[0] ?? 0, names),
    };
  return {
    summary: words.locked({ base, digit, cells: names.anyCell(step.cells), cover, ...counting(step.cells) }),
    conclusion: words.lockedResult({ digit, cover, removals: removals(step.eliminations, names) }),
  };
};

export const nakedSubset: Writer = (step, names) => {
  const bases = housesIn(step, "base");
  const subset = { cells: names.cells(step.cells), digits: names.digits(step.digits) };
  const inBases = bases.flatMap(names.geometry.cellsOf);
  const inside = step.eliminations.filter(({ cell }) => inBases.includes(cell));
  const beyond = step.eliminations.filter(({ cell }) => !inBases.includes(cell));
  const further = ascending(beyond.map(({ digit }) => digit)).map((digit) => {
    const places = names.placesOf(digit, step.cells);
    const cover = housesIn(step, "cover").filter((house) =>
      places.every((cell) => names.geometry.cellsOf(house).includes(cell)),
    );
    const targets = beyond.filter((target) => target.digit === digit);
    const cells = ascending(targets.map(({ cell }) => cell));
    if (!liesIn(cover, cells, names)) {
      const result = seenBy(cells, allOf(places), digit, names);
      return variantSentences().usedIn({ digit: names.digit(digit), cells: names.anyCell(places), result });
    }
    return words.nakedBeyond({
      digit: names.digit(digit),
      cells: names.anyCell(places),
      houses: names.houses(cover),
      removals: removals(targets, names),
      ...counting(places),
    });
  });
  return {
    summary: sentences(
      bases.length ? words.nakedSubset({ ...subset, houses: names.houses(bases) }) : variantSentences().pair(subset),
      capitalized(words.usedUp(counting(step.cells))),
    ),
    conclusion: sentences(inside.length > 0 && words.nakedResult({ removals: removals(inside, names) }), ...further),
  };
};

export const hiddenSubset: Writer = (step, names) => {
  const house = names.houses(housesIn(step, "base"));
  return {
    summary: sentences(
      words.hiddenSubset({ house, digits: names.digits(step.digits), cells: names.cells(step.cells) }),
      capitalized(words.filled(counting(step.cells))),
    ),
    conclusion: words.hiddenResult({ count: targetsOf(step).length, removals: removals(step.eliminations, names) }),
  };
};

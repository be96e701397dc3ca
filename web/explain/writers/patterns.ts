// Fish, colours and Sue de Coq.

import { ascending } from "../../common/grid";
import * as shared from "../../generated/words/explain";
import * as words from "../../generated/words/explain-patterns";
import { joined, semicolons, sentences } from "../../words";
import { cellsMarked, housesIn, marksWith, removals, targetsOf, type Writer } from "../common";
import { spelled } from "../names";

export const fish: Writer = (step, names) => {
  const bases = housesIn(step, "base");
  const fins = cellsMarked(step, "fin");
  const body = {
    digit: names.digits(step.digits),
    bases: names.houses(bases),
    covers: names.houses(housesIn(step, "cover")),
    baseKind: names.houseKind(bases[0] ?? 0),
    spelled: spelled(bases.length),
    fins: fins.length,
    removals: removals(step.eliminations, names),
  };
  if (!fins.length) return { summary: words.fish(body), conclusion: words.fishResult(body) };
  const targets = targetsOf(step);
  const outcome = { ...body, count: targets.length, cells: names.cells(targets) };
  return {
    summary: words.finnedFish({ ...body, cells: names.cells(fins) }),
    cases: step.cases.map(({ facts }) => (facts[0]?.kind === "is" ? words.finTrue : words.finFalse)(outcome)),
    conclusion: words.eitherWay(body),
  };
};

export const simpleColors: Writer = (step, names) => {
  const digit = names.digits(step.digits);
  const [first, second] = [ascending(cellsMarked(step, "color-a")), ascending(cellsMarked(step, "color-b"))];
  const summary = words.colors({ digit, first: names.cells(first), second: names.cells(second) });
  const clash = step.links.find((link) => !link.strong);
  if (clash) {
    const cells = names.cells([...clash.from.cells, ...clash.to.cells]);
    return { summary, conclusion: words.colorWrap({ cells, removals: removals(step.eliminations, names) }) };
  }
  const sightings = targetsOf(step).map((target) => {
    const seen = [first, second].flatMap((cells) => cells.find((cell) => names.geometry.sees(cell, target)) ?? []);
    return words.colorTrap({ cell: names.cell(target), cells: names.cells(seen), digit });
  });
  return { summary, conclusion: sentences(...sightings) };
};

export const sueDeCoq: Writer = (step, names) => {
  const crossing = cellsMarked(step, "pivot");
  const houses = housesIn(step, "base").map(names.house);
  const parts = marksWith(step, "set").map(({ cells }, index) => ({
    cells,
    digits: names.held(cells),
    house: houses[index] ?? "",
  }));
  const spare = names.held(crossing).filter((digit) => !parts.some(({ digits }) => digits.includes(digit)));
  const places = parts.map(({ cells, house }) => words.inHouse({ items: names.cells(cells), house }));
  const uses = parts.map(({ digits, house }) => words.inHouse({ items: names.digits(digits), house }));
  const twice = parts[0]?.digits.filter((digit) => parts[1]?.digits.includes(digit)) ?? [];
  const size = spelled(step.cells.length);
  return {
    summary: sentences(
      words.sueDeCoq({
        crossing: names.cells(crossing),
        houses,
        parts: joined(shared.twoClauses, places),
        uses: semicolons(...uses, spare.length > 0 && words.inBoth({ digits: names.digits(spare) })),
      }),
      twice.length
        ? words.sueDeCoqTwice({ count: twice.length, digits: names.digits(twice), spelled: size })
        : words.sueDeCoqCount({ spelled: size }),
    ),
    conclusion: words.sueDeCoqResult({ removals: removals(step.eliminations, names) }),
  };
};

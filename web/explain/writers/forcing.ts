// Steps that try every choice, or follow one until it fails.
import type { Step } from "../../engine/step";
import * as words from "../../generated/words/explain-forcing";
import { sentences, type Value } from "../../words";
import { lineText } from "../cases";
import { cellsMarked, denials, digitsMarked, housesIn, so, type Writer } from "../common";
import { anyOf, excludedByAll } from "../ends";
import { linesOf } from "../facts";
import type { Names } from "../names";
import { sightInLine } from "../sight";
import { almostLockedSets } from "./chains";

function choices(step: Step, names: Names): Value {
  const [house] = housesIn(step, "base");
  const stem = cellsMarked(step, "pivot");
  if (house === undefined)
    return words.cellChoices({ cells: names.cells(stem), digits: names.anyDigit(names.held(stem)) });
  return words.houseChoices({
    house: names.house(house),
    digit: names.digits(digitsMarked(step, "pattern")),
    cells: names.anyCell(cellsMarked(step, "pattern")),
  });
}

export const branches: Writer = (step, names) => {
  const ends = step.cases
    .flatMap(({ facts }) => facts.slice(-1))
    .map(({ cells, digits: [digit = 0] }) => ({ cells, digit }));
  return {
    summary: sentences(choices(step, names), almostLockedSets(step, names)),
    conclusion: sentences(so(anyOf(ends, names)), excludedByAll(ends, step, names)),
  };
};

export const net: Writer = (step, names) => {
  const { cell = 0, digit = 0 } = step.eliminations[0] ?? {};
  const lines = linesOf(step).map((fact) =>
    sentences(lineText(fact, step, names), names.position.rules && sightInLine(fact, step, names)),
  );
  return {
    summary: words.net({ cell: names.cell(cell), digit: names.digit(digit) }),
    cases: [sentences(...lines.map((line, index) => words.numbered({ number: index + 1, line })))],
    lines,
    conclusion: words.impossible({ denials: denials(step.eliminations, names) }),
  };
};

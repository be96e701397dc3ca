import { isCellNumber } from "../../common/forms";
import * as words from "../../generated/words/rules";
import { cellValue } from "../../words";
import { clauseOf, ruleFault } from "../common";
import { centresOf, roundPath } from "../pen";
import type { PlanePoint } from "../plane";
import type { Rule } from "../rule";

function parityRule(field: "odd" | "even", outline: (centre: PlanePoint) => string): Rule<number> {
  const own = field === "odd" ? words.odd : words.even;
  return {
    field,
    words: own,
    knownAs: new RegExp(`^${field}$`),
    form: "[cell, …]",
    isClue: isCellNumber,
    fault: (cell, rules) =>
      field === "even" &&
      Boolean(rules.odd?.includes(cell)) &&
      ruleFault("overlap", words.even.alsoOdd({ cell: cellValue(cell) }), [cell]),
    cells: (cell) => [cell],
    keywords: { [field]: { example: "r1c1 r5c5", read: (parts, cellsIn) => (parts[0] ? cellsIn(parts) : undefined) } },
    write: (cells) => [clauseOf(field, cells)],
    broken: (cell, digitAt) => (digitAt(cell) % 2 === Number(field === "odd") ? [] : [cell]),
    draw: (cells) => [
      { depth: "line", opacity: 0.22, parts: [{ path: centresOf(cells).map(outline).join(""), fill: "muted" }] },
    ],
    heard: () => own.heard,
    tools: [{ name: own.tool, gesture: "cell", make: ([cell = 0]) => cell }],
  };
}

export const odd = parityRule("odd", (centre) => roundPath(centre, 25));
export const even = parityRule("even", ({ x, y }) => `M${x - 24} ${y - 24}h48v48h-48z`);

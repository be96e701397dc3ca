import { greater as words } from "../../generated/words/rules";
import { cellValue } from "../../words";
import { bareKeyword, listRule, offSide, otherOf, pushedPastNine, ruleFault, unfitPairs } from "../common";
import { barbsAt, markAmong, middleOf, roundPath, towards } from "../pen";
import { placeOf } from "../plane";
import type { Rule } from "../rule";

/** The larger cell comes first. */
export const greater: Rule<number[]> = {
  ...listRule("greater", "greater", words, "side"),
  knownAs: /^(greater|inequalit)/,
  form: "[[larger cell, smaller cell], …]",
  fault: (cells) => offSide(words.noun, cells),
  jointFault(clues) {
    const cell = pushedPastNine(clues.map(([larger = 0, smaller = 0]) => [smaller, larger]));
    return cell !== undefined && ruleFault("too-long", words.tooLong({ cell: cellValue(cell) }), [cell]);
  },
  keywords: { greater: bareKeyword("r1c1 r1c2", (cells) => cells) },
  broken: (cells, digitAt) => unfitPairs([cells], digitAt, (x, y) => x > y),
  draw: (clues) =>
    clues.map((cells) => {
      const [middle, larger] = [middleOf(cells), placeOf(cells[0] ?? 0)];
      return markAmong(cells, 7, 3.5, [
        { path: roundPath(middle, 7.5), fill: "paper" },
        { path: barbsAt(towards(middle, larger, -4), larger, 10, 0.68), stroke: "ink", width: 2.2 },
      ]);
    }),
  heard: (cells, cell) =>
    (cells[0] === cell ? words.heardInLarger : words.heardInSmaller)({ cell: otherOf(cells, cell) }),
};

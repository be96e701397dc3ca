import { thermos as words } from "../../generated/words/rules";
import { cellValue } from "../../words";
import { listRule, misses, pushedPastNine, ruleFault, stepsAlong } from "../common";
import { lineThrough, roundPath } from "../pen";
import { placeOf } from "../plane";
import type { Rule } from "../rule";

export const thermos: Rule<number[]> = {
  ...listRule("thermos", "thermo", words),
  // Thermometers that share cells can together ask for more digits than there are.
  jointFault(clues) {
    const cell = pushedPastNine(clues.flatMap(stepsAlong));
    return cell !== undefined && ruleFault("too-long", words.tooLong({ cell: cellValue(cell) }), [cell]);
  },
  groups: (clues) => clues.map((cells) => ({ kind: "thermo", cells })),
  broken(cells, digitAt) {
    // What a digit has to spare over its place can't fall along the way, nor leave too little for the cells after it.
    const filled = cells.flatMap((cell, place) => (digitAt(cell) ? { cell, spare: digitAt(cell) - place - 1 } : []));
    return filled
      .filter(
        ({ spare }, index) =>
          misses(spare, [0, 9 - cells.length]) || filled.some((other, at) => (at - index) * (other.spare - spare) < 0),
      )
      .map(({ cell }) => cell);
  },
  draw: (clues) => [
    {
      depth: "line",
      opacity: 0.26,
      parts: clues.flatMap((cells) => [
        lineThrough(cells, "muted", 17),
        { path: roundPath(placeOf(cells[0] ?? 0), 22), fill: "muted" },
      ]),
    },
  ],
  heard(cells, cell) {
    const place = cells.indexOf(cell) + 1;
    return words.heard({ place, before: cellValue(cells[place - 2] ?? cell) });
  },
};

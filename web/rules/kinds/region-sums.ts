import { boxOf } from "../../common/grid";
import { regionSums as words } from "../../generated/words/rules";
import { listRule, neighboursOn, sumRange } from "../common";
import { lineThrough } from "../pen";
import type { Rule } from "../rule";
import type { Rules } from "../types";

/** The line, cut wherever it enters another box or region. */
function visitsOf(cells: number[], { regions }: Rules): number[][] {
  const regionOf = (cell: number) => regions?.findIndex((region) => region.includes(cell)) ?? boxOf(cell);
  const starts = cells.flatMap((cell, index) =>
    index && regionOf(cell) === regionOf(cells[index - 1] ?? 0) ? [] : index,
  );
  return starts.map((start, index) => cells.slice(start, starts[index + 1]));
}

export const regionSums: Rule<number[]> = {
  ...listRule("regionSums", "region-sum", words),
  leansOn: "regions",
  revisits: true,
  order: "reversible",
  broken(cells, digitAt, rules) {
    const visits = visitsOf(cells, rules);
    const ranges = visits.map((visit) => sumRange(visit, digitAt));
    const isAtOdds = ranges.map(([least, most]) => ranges.some(([low, high]) => least > high || most < low));
    return visits.filter((_, index) => isAtOdds[index]).flat();
  },
  // A double line.
  draw: (clues) =>
    clues.map((cells) => ({
      depth: "line",
      opacity: 0.4,
      crosses: cells,
      parts: [lineThrough(cells, "blue", 16), lineThrough(cells, "paper", 7)],
    })),
  heard: (cells, cell) => words.heard({ cells: neighboursOn(cells, cell) }),
};

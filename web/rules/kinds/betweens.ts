import { DIGITS } from "../../common/grid";
import { betweens as words } from "../../generated/words/rules";
import { firstCell, lastCell, listRule, otherOf, unfitPairs } from "../common";
import { allRound, type ClueLayer, centresOf, pathThrough, RING, roundPath, towards } from "../pen";
import type { Rule } from "../rule";

const endsOf = (cells: number[]): number[] => [cells[0] ?? 0, cells[cells.length - 1] ?? 0];

function drawBetween(cells: number[]): ClueLayer {
  const centres = centresOf(cells);
  const points = centres.map((centre, index) => {
    const inward = index === 0 ? centres[1] : index === cells.length - 1 && centres[index - 1];
    return inward ? towards(centre, inward, RING.radius) : centre;
  });
  return {
    depth: "line",
    opacity: 0.42,
    parts: [
      { path: pathThrough(points), stroke: "muted", width: 4.5 },
      ...centresOf(endsOf(cells)).map((centre) => ({
        path: roundPath(centre, RING.radius),
        stroke: "muted",
        width: 3.5,
      })),
    ],
    crosses: cells.slice(1, -1),
    clearances: endsOf(cells).map((cell) => allRound(cell, RING.clearance)),
  };
}

export const betweens: Rule<number[]> = {
  ...listRule("betweens", "between", words),
  revisits: true,
  order: "reversible",
  broken(cells, digitAt) {
    const [ends, inner] = [endsOf(cells), cells.slice(1, -1)];
    const leaveRoom = (some: number[]) => {
      const fits = (cell: number, x: number, y: number) =>
        (digitAt(cell) ? [digitAt(cell)] : DIGITS).some((digit) => (digit - x) * (y - digit) > 0);
      return !unfitPairs([ends], digitAt, (x, y) => some.every((cell) => fits(cell, x, y))).length;
    };
    if (leaveRoom(inner)) return [];
    const strays = inner.filter((cell) => !leaveRoom([cell]));
    return strays.length ? [...ends, ...strays] : cells;
  },
  draw: (clues) => clues.map(drawBetween),
  heard: (cells, cell) =>
    endsOf(cells).includes(cell)
      ? words.heardAtEnd({ cell: otherOf(endsOf(cells), cell) })
      : words.heard({ first: firstCell(cells), last: lastCell(cells) }),
};

import { areCells, shapedExactly } from "../../common/forms";
import { arrows as words } from "../../generated/words/rules";
import { cellValue } from "../../words";
import { cellTwice, clauseOf, firstCell, firstRepeat, ruleFault, stepsAlong, sumRange } from "../common";
import { allRound, barbsAt, centresOf, pathThrough, RING, roundPath, towards } from "../pen";
import { CELL, distance, placeOf } from "../plane";
import type { DigitAt, Rule } from "../rule";
import type { ClueOf } from "../types";

type Arrow = ClueOf<"arrows">;

const LONGEST_BULB = 3;
const OPEN: DigitAt = () => 0;

/** The least and the most that a bulb can be read as. */
function bulbRange(bulb: number[], digitAt: DigitAt): [number, number] {
  const read = (open: number) => Number(bulb.map((cell) => digitAt(cell) || open).join(""));
  return [read(1), read(9)];
}

function isOutOfReach({ bulb, line }: Arrow, digitAt: DigitAt): boolean {
  const [[least, most], [low, high]] = [sumRange(line, digitAt), bulbRange(bulb, digitAt)];
  return least > high || most < low;
}

function strokesOf({ bulb, line }: Arrow): string {
  const [rings, shaft] = [centresOf(bulb), centresOf(line)];
  const [first = placeOf(0), next] = [rings[0], shaft[0]];
  const isStraight = stepsAlong(bulb).every(([a, b], _, [[c, d] = [0, 0]]) => b - a === d - c);
  const outline = isStraight
    ? roundPath(first, RING.radius, rings[rings.length - 1])
    : rings.map((centre) => roundPath(centre, RING.radius)).join("");
  if (!next) return outline;
  const root = rings.reduce((a, b) => (distance(b, next) < distance(a, next) ? b : a));
  const points = [towards(root, next, RING.radius), ...shaft];
  const [before = root, last = next] = points.slice(-2);
  // The head lies past the middle of its cell, where a digit would hide it.
  const tip = towards(last, before, -0.45 * CELL);
  return outline + pathThrough([...points, tip]) + barbsAt(tip, before, 15, 0.6);
}

export const arrows: Rule<Arrow> = {
  field: "arrows",
  words,
  form: "[{ bulb: [cell, …], line: [cell, …] }, …]",
  isClue: shapedExactly({ bulb: areCells, line: areCells }),
  revisits: true,
  knownAs: /arrow/,
  fault(arrow) {
    const { bulb, line } = arrow;
    const cell = firstCell(bulb);
    if (bulb.length > LONGEST_BULB) return ruleFault("size", words.longBulb({ cell, count: bulb.length }), bulb);
    const [least, most] = sumRange(line, OPEN);
    return (
      cellTwice(words.noun, firstRepeat(bulb)) ||
      (isOutOfReach(arrow, OPEN) && ruleFault("sum", words.badSum({ cell, least, most }), [...bulb, ...line]))
    );
  },
  cells: ({ bulb, line }) => [...bulb, ...line],
  values: ({ bulb }) => [bulb.length],
  keywords: {
    arrow: {
      example: "r1c1 to r1c2 r1c3",
      read(parts, cellsIn) {
        const to = parts.findIndex((word) => /^to$/i.test(word));
        const cells = cellsIn(parts.filter((_, index) => index !== to));
        const length = to < 0 ? 1 : cellsIn(parts.slice(0, to)).length;
        const [bulb, line] = [cells.slice(0, length), cells.slice(length)];
        return bulb.length && line.length ? [{ bulb, line }] : undefined;
      },
    },
  },
  write: (clues) => clues.map(({ bulb, line }) => clauseOf("arrow", bulb, "to", line)),
  broken: (arrow, digitAt) => (isOutOfReach(arrow, digitAt) ? [...arrow.bulb, ...arrow.line] : []),
  draw: (clues) => [
    {
      depth: "line",
      opacity: 0.58,
      parts: clues.map((arrow) => ({ path: strokesOf(arrow), stroke: "muted", width: 2.6 })),
      crosses: clues.flatMap(({ line }) => line),
      clearances: clues.flatMap(({ bulb }) => bulb.map((cell) => allRound(cell, RING.clearance))),
    },
  ],
  heard: ({ bulb, line }, cell) =>
    bulb.includes(cell)
      ? words.heardInBulb({ cells: line.map(cellValue) })
      : words.heard({ cells: bulb.map(cellValue) }),
  tools: [
    {
      name: words.tool,
      gesture: "line",
      tip: words.tip,
      entry: { label: words.entry, preset: "1", length: 1 },
      make(cells, typed) {
        const length = Math.max(1, Math.min(Number(typed), cells.length - 1));
        // A number is read to the right or downwards, whichever way it was drawn.
        return { bulb: cells.slice(0, length).sort((a, b) => a - b), line: cells.slice(length) };
      },
    },
  ],
};

import { FIRST_HOUSE, rayFrom } from "../../common/grid";
import { diagonals as words } from "../../generated/words/rules";
import { GRID } from "../plane";
import type { Rule } from "../rule";
import type { ClueOf } from "../types";

type Way = ClueOf<"diagonals">;

const WAYS: Way[] = ["down", "up"];
const cellsOn = (way: Way): number[] => (way === "down" ? rayFrom(0, 1, 1) : rayFrom(8, 1, -1));
const isWay = (value: unknown): value is Way => WAYS.includes(value as Way);

export const diagonals: Rule<Way> = {
  field: "diagonals",
  words,
  form: '["down", "up"]',
  isClue: isWay,
  cells: cellsOn,
  values: (way) => [WAYS.indexOf(way)],
  keywords: {
    diagonals: { example: "down", read: (ways) => (ways.every(isWay) ? (ways.length ? ways : WAYS) : undefined) },
  },
  write: (ways) => [new Set(ways).size > 1 ? "diagonals" : `diagonals ${ways[0]}`],
  merge: (known, read) => WAYS.filter((way) => known.includes(way) || read.includes(way)),
  groups: (ways) =>
    [...new Set(ways)].map((way) => ({
      kind: "diagonal",
      cells: cellsOn(way),
      house: FIRST_HOUSE.diagonal + WAYS.indexOf(way),
    })),
  draw: (ways) =>
    ways.map((way) => ({
      depth: "line",
      opacity: 0.45,
      crosses: cellsOn(way),
      parts: [{ path: way === "down" ? `M0 0 ${GRID} ${GRID}` : `M0 ${GRID} ${GRID} 0`, stroke: "blue", width: 2 }],
    })),
  heard: () => words.heard,
  switches: WAYS.map((way) => ({ label: words[way], clue: way })),
};

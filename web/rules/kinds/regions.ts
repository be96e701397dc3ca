import { CELLS, cellsBy, FIRST_HOUSE, rowOf, WINDOWS } from "../../common/grid";
import * as words from "../../generated/words/rules";
import { cellValue } from "../../words";
import { firstRepeat, flagRule, listRule, ruleFault } from "../common";
import { type ClueLayer, hueOf } from "../pen";
import { outlineOf } from "../plane";
import type { Rule } from "../rule";

const tinted = (cells: readonly number[], index: number): ClueLayer => ({
  depth: "tint",
  opacity: 0.6,
  parts: [{ path: outlineOf(cells, 2.5), stroke: hueOf(index), width: 1.5, fill: hueOf(index), fillOpacity: 0.28 }],
});

export const windoku: Rule<boolean> = {
  ...flagRule("windoku", "windoku", words.windoku),
  groups: () => WINDOWS.map((cells, index) => ({ kind: "window", cells, house: FIRST_HOUSE.window + index })),
  draw: () => [tinted(WINDOWS.flat(), 0)],
  unseen: false,
  heard(_, cell) {
    const number = WINDOWS.findIndex((cells) => cells.includes(cell)) + 1;
    return number > 0 ? words.windoku.heard({ number }) : "";
  },
};

const DISJOINT_GROUPS = cellsBy((cell) => (rowOf(cell) % 3) * 3 + (cell % 3));

export const disjointGroups: Rule<boolean> = {
  ...flagRule("disjointGroups", "disjoint-groups", words.disjointGroups),
  knownAs: /^disjoint/,
  groups: () => DISJOINT_GROUPS.map((cells, index) => ({ kind: "group", cells, house: FIRST_HOUSE.group + index })),
  draw: () => [
    {
      depth: "tint",
      opacity: 0.12,
      parts: DISJOINT_GROUPS.map((cells, index) => ({ path: outlineOf(cells), fill: hueOf(index) })),
    },
  ],
};

function regionsIn(labels: string): number[][] | undefined {
  if (labels === "none") return [];
  return /^[\da-z.]{81}$/i.test(labels) ? cellsBy((cell) => labels[cell]?.replace(".", "") || null) : undefined;
}

/** The board draws their borders, as it does the boxes'. */
export const regions: Rule<number[]> = {
  ...listRule("regions", "regions", words.regions),
  knownAs: /^(regions?|jigsaw)$/,
  fewestCells: 9,
  jointFault(clues) {
    const cell = firstRepeat(clues.flat());
    return cell !== undefined && ruleFault("overlap", words.regions.overlap({ cell: cellValue(cell) }), [cell]);
  },
  order: "any",
  keywords: { regions: { example: "111222333… (81 labels)", read: (parts) => regionsIn(parts.join("")) } },
  write(clues) {
    const labels = CELLS.map((cell) => clues.findIndex((cells) => cells.includes(cell)) + 1 || ".");
    return [`regions ${clues.length ? labels.join("") : "none"}`];
  },
  merge: (_, read) => read,
  groups: (clues) => clues.map((cells, index) => ({ kind: "region", cells, house: FIRST_HOUSE.box + index })),
  heard: (_cells, _cell, index) => words.regions.heard({ number: index + 1 }),
  tools: [
    {
      name: words.regions.tool,
      gesture: "area",
      apart: true,
      make: (cells) => cells,
      complete: (clues) =>
        clues.length === 8 ? [...clues, CELLS.filter((cell) => !clues.flat().includes(cell))] : clues,
    },
  ],
};

export const extraRegions: Rule<number[]> = {
  ...listRule("extraRegions", "extra-region", words.extraRegions, "area"),
  order: "any",
  groups: (clues) =>
    clues.map((cells, index) => ({
      kind: "extra",
      cells,
      ...(cells.length === 9 && { house: FIRST_HOUSE.extra + index }),
    })),
  draw: (clues) => clues.map((cells, index) => tinted(cells, index + 1)),
  heard: (_cells, _cell, index) => words.extraRegions.heard({ number: index + 1 }),
};

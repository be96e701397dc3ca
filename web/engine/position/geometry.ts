// Which houses a board has under its rules, and who sees whom. c/grid/geometry.c numbers the houses the same way.

import { ALL_CANDIDATES, bitOf, boxOf, CELLS, cellsBy, columnOf, FIRST_HOUSE, rowOf } from "../../common/grid";
import { bindingRules, type Rules } from "../../rules";
import type { SightGroup } from "../../rules/rule";
import { brokenCells, sightGroups } from "../../rules/variants";

export { FIRST_HOUSE };

/** `region` is a jigsaw's, `group` a disjoint group and `extra` an extra region. */
export type HouseKind = keyof typeof FIRST_HOUSE | "region";

/** Why two cells can't hold the same digit. An extra region is a house only if it has nine cells. */
export type Sight = HouseKind | "cage" | "thermo" | "renban" | "knight" | "king";

export type Geometry = {
  /** The numbers of the board's houses, ascending. */
  houses: readonly number[];
  kindOf(house: number): HouseKind;
  cellsOf(house: number): readonly number[];
  housesOf(cell: number): number[];
  peersOf(cell: number): readonly number[];
  sees(a: number, b: number): boolean;
  /** The plainest reason, or null if they don't see each other. */
  sightOf(a: number, b: number): Sight | null;
  /** The candidates that the filled cells allow in each open cell. */
  legalCandidates(values: readonly number[]): number[];
  /** The filled cells that repeat a peer or break a clue. */
  conflicts(values: readonly number[]): number[];
};

const housesBy = (kind: "row" | "column" | "box", indexOf: (cell: number) => number): SightGroup[] =>
  cellsBy(indexOf).map((cells, index) => ({ kind, cells, house: FIRST_HOUSE[kind] + index }));

function build(rules?: Rules): Geometry {
  const groups = [
    ...housesBy("row", rowOf),
    ...housesBy("column", columnOf),
    ...(rules?.regions ? [] : housesBy("box", boxOf)),
    ...(rules ? sightGroups(rules) : []),
  ];
  const houses = new Map(groups.flatMap((group) => (group.house === undefined ? [] : [[group.house, group]])));
  // These are filled on demand, since the widget's first drawing waits for them.
  const groupsOfCell: SightGroup[][] = [];
  const peers: number[][] = [];
  const groupsWith = (cell: number): SightGroup[] =>
    (groupsOfCell[cell] ??= groups.filter(({ cells }) => cells.includes(cell)));
  const peersOf = (cell: number): number[] =>
    (peers[cell] ??= [...new Set(groupsWith(cell).flatMap(({ cells }) => cells))]
      .filter((other) => other !== cell)
      .sort((a, b) => a - b));

  return {
    houses: [...houses.keys()],
    kindOf: (house) => houses.get(house)?.kind as HouseKind,
    cellsOf: (house) => houses.get(house)?.cells ?? [],
    housesOf: (cell) => groupsWith(cell).flatMap(({ house }) => house ?? []),
    peersOf,
    sees: (a, b) => peersOf(a).includes(b),
    sightOf: (a, b) => (groupsWith(a).find(({ cells }) => a !== b && cells.includes(b))?.kind as Sight) ?? null,
    legalCandidates(values) {
      const masks = values.map((value): number => (value ? 0 : ALL_CANDIDATES));
      values.forEach((value, cell) => {
        if (value) for (const peer of peersOf(cell)) masks[peer] = (masks[peer] ?? 0) & ~bitOf(value);
      });
      return masks;
    },
    conflicts(values) {
      const broken = rules ? brokenCells(rules, values) : [];
      const repeats = (cell: number) => peersOf(cell).some((peer) => values[peer] === values[cell]);
      return CELLS.filter((cell) => values[cell] && (repeats(cell) || broken.includes(cell)));
    },
  };
}

let classic: Geometry | undefined;
let latest: { key: string; geometry: Geometry } | undefined;

/**
 * Under the rules that bind: unconfirmed clues have no say. Rules are told apart by what they say, since a caller may
 * change the object that holds them.
 */
export function geometryOf(rules: Rules | undefined): Geometry {
  classic ??= build();
  if (!rules) return classic;
  const key = JSON.stringify({ ...bindingRules(rules), text: undefined, shapes: undefined });
  if (latest?.key !== key) latest = { key, geometry: build(JSON.parse(key)) };
  return latest.geometry;
}

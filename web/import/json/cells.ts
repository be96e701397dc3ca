// JSON with an object for each cell, as games and solvers save it. No two name their fields alike.

import { isRecord } from "../../common/forms";
import { CELLS, DIGITS } from "../../common/grid";
import type { Draft, Entry } from "../../formats/draft";
import { refusal, wrongCount } from "../../formats/error";
import {
  cellFields,
  digitAt,
  type Fields,
  fieldsOf,
  isSet,
  itemsOf,
  marksAt,
  wholeNumber,
} from "../../formats/json-values";
import { isBlankCell } from "../../formats/own/cell";
import * as words from "../../generated/words/formats";
import { cellValue } from "../../words";
import { type Neighbour, regionsIn, withNeighbours } from "../evidence/beside";

/** Without capitals, underscores or a leading "is". Where a cell has several, the first here wins. */
const NAMES = {
  value: "value val v digit number num current currentvalue",
  marks:
    "candidates cands centermarks centremarks pencilmarks pencil possibilities possible possiblevalues options notes marks earmarks draft",
  corner: "cornermarks cornernotes corner",
  given: "given clue fixed initial original prefilled preset seed readonly locked g",
  editable: "editable",
  row: "row r rowindex y",
  column: "column col c colindex columnindex x",
};

/** From 4×4 to 25×25, so that a wrong size is named. */
const [FEWEST_CELLS, MOST_CELLS] = [16, 625];

const plainName = (key: string): string => key.replace(/^is(?=[A-Z_])|_/g, "").toLowerCase();

const isKnownName = (key: string): boolean => Object.values(NAMES).join(" ").split(" ").includes(plainName(key));

function field(cell: Fields, what: keyof typeof NAMES): unknown {
  const keys = Object.keys(cell).slice(0, 40);
  const names = keys.map(plainName);
  const name = NAMES[what].split(" ").find((known) => names.includes(known));
  return name === undefined ? undefined : (cell[keys[names.indexOf(name)] ?? ""] ?? null);
}

/** `[1, 5]`, `"15"`, `{ 1: true, 5: true }`, or a flag for each digit. A number could be a mask or digits. */
function maskIn(cell: number, marks: unknown): number {
  if (!isSet(marks)) return 0;
  if (typeof marks === "number") throw refusal("not-digits", words.notDigits({ cell: cellValue(cell) }));
  if (typeof marks === "string") return marksAt(cell, marks.match(/[^\s,.]/g));
  if (isRecord(marks))
    return marksAt(
      cell,
      Object.keys(marks).filter((digit) => marks[digit]),
    );
  const list = itemsOf(marks);
  const isFlags =
    list.some((flag) => typeof flag === "boolean") || (list.length >= 9 && list.every((flag) => !flag || flag === 1));
  return marksAt(cell, isFlags ? DIGITS.filter((digit) => list[list.length === 10 ? digit : digit - 1]) : list);
}

/** Cells that name their row and column, from 0 or from 1, may come in any order, and empty ones may be left out. */
function inOrder(cells: readonly Fields[]): readonly Fields[] {
  const rowColumnOf = (cell: Fields): unknown[] =>
    itemsOf(cell.position).length === 2 ? itemsOf(cell.position) : [field(cell, "row"), field(cell, "column")];
  const places = cells.map((cell) => rowColumnOf(cell).map((index) => wholeNumber(index ?? -1, 99)));
  const indexes = places.flat();
  if (indexes.includes(undefined)) return cells;
  const [fromZero, fromOne] = [indexes.includes(0), indexes.includes(9)];
  const numbers = places.map(([row = 0, column = 0]) => row * 9 + column - (fromOne ? 10 : 0));
  if (fromZero === fromOne || indexes.some((index = 0) => index > 9) || new Set(numbers).size < cells.length) {
    throw refusal("cell-places", words.cellPlaces);
  }
  return CELLS.map((cell) => cells[numbers.indexOf(cell)] ?? {});
}

const isCellObject = (value: unknown): boolean =>
  isRecord(value) && [field(value, "value"), field(value, "marks")].some((part) => part !== undefined);

/** Whether a cell has what an f-puzzles cell, which is otherwise alike, never has. */
export const isForeignCell = (cell: unknown): boolean =>
  Object.keys(fieldsOf(cell)).some((key) => !/^(?:value|given|c)$/.test(key) && isKnownName(key));

/** A field whose values across the cells are a map of regions, or that names a clue. */
function rulesAmong(cells: readonly Fields[]): Neighbour[] {
  const keys = [...new Set(cells.flatMap((cell) => Object.keys(cell).slice(0, 40)))].slice(0, 40);
  const columns = keys
    .filter((key) => !isKnownName(key))
    .map((key): Neighbour => [key, cells.map((cell) => cell[key])]);
  const namesClue = ([key, values]: Neighbour) => /cage|sum|thermo|parity/i.test(key) && itemsOf(values).some(isSet);
  return columns.filter((column) => regionsIn(column[1]) || namesClue(column));
}

function isGiven(cell: Fields): unknown {
  const editable = field(cell, "editable");
  return field(cell, "given") ?? (editable === undefined ? undefined : !editable);
}

/**
 * The board in a list of cells or of rows of them, or nothing if the list is something else. Only a list that is
 * `named` as a board may have other than 81: a game's moves look alike.
 */
export function cellObjectsDraft(list: readonly unknown[], named: boolean): Draft | undefined {
  const flat = list.length <= MOST_CELLS ? list.flat() : [];
  const objects = flat.length === 81 || (named && flat.length <= MOST_CELLS) ? flat.filter(isSet) : [];
  if (flat.length < FEWEST_CELLS || !objects.every(isRecord) || !objects.some(isCellObject)) return undefined;
  const cells = inOrder((Array.isArray(list[0]) && cellFields(list)) || flat.map(fieldsOf));
  if (cells.length !== 81) throw wrongCount(cells.length);
  const tellsGivens = cells.some((cell) => isGiven(cell) !== undefined);
  const hasMarks = cells.some((cell) => isSet(field(cell, "marks")));
  const entries = cells.map((fields, cell): Entry => {
    const value = field(fields, "value");
    const digit = value === -1 || (typeof value === "string" && isBlankCell(value.trim())) ? 0 : digitAt(cell, value);
    return {
      [(tellsGivens ? isGiven(fields) : !hasMarks) ? "given" : "placed"]: digit,
      marks: maskIn(cell, field(fields, "marks")),
      corner: maskIn(cell, field(fields, "corner")),
    };
  });
  const draft: Draft = { kind: "game", entries, givensUnknown: hasMarks && !tellsGivens };
  return withNeighbours(draft, rulesAmong(cells));
}

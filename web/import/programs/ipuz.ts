// ipuz, the open JSON format for puzzles.

import { isRecord } from "../../common/forms";
import { type Draft, joinRules } from "../../formats/draft";
import { damagedFile, refusal, wrongSize } from "../../formats/error";
import { digitAt, type Fields, fieldsOf, isSet, itemsOf } from "../../formats/json-values";
import * as words from "../../generated/words/formats";
import type { Rules } from "../../rules/types";
import { withClaims } from "../evidence/trusted";
import * as clues from "../sites/clues";

const KNOWN_KINDS = /^(?:(?:diagonal|hyper|jigsaw|killer|word)(?:su)?doku|latinsquare)?$/;

/** A cell is a digit, a blank, or an object that holds one beside its style. */
function cellsOf(rows: unknown): Fields[] {
  const cells = itemsOf(rows).flatMap(itemsOf);
  if (itemsOf(rows).length !== 9) throw wrongSize(itemsOf(rows).length);
  if (cells.length !== 81) throw damagedFile("ipuz");
  return cells.map((cell) =>
    isRecord(cell) ? { ...cell, value: cell.given ?? cell.guess ?? cell.cell ?? cell.value } : { value: cell },
  );
}

function rulesIn(puzzle: Fields, kind: string, cells: Fields[]): Rules {
  const cages = itemsOf(puzzle.cages)
    .map(fieldsOf)
    .map(({ cells, value, operator = "+" }) => ({
      cells: itemsOf(cells).map((pair) => clues.cellOn([Number(itemsOf(pair)[1]) - 1, Number(itemsOf(pair)[0]) - 1])),
      value: !isSet(value) || operator === "+" ? value : `${value}${operator}`,
    }));
  const isHouse = ({ cells, value }: (typeof cages)[number]): boolean => cells.length === 9 && !isSet(value);
  const houses = cages.filter(isHouse).map(({ cells }) => cells);
  const hasBoxes = puzzle.boxes === undefined ? !/jigsaw|latin/.test(kind) : Boolean(puzzle.boxes);
  const rules = joinRules([
    clues.housesAsRules(houses, hasBoxes),
    { diagonals: puzzle.diagonal || kind.startsWith("diagonal") ? ["down", "up"] : [] },
    { windoku: kind.startsWith("hyper") && !houses.length },
    ...cages.filter((cage) => !isHouse(cage)).map(({ cells, value }) => clues.cage(cells, value)),
  ]);
  const unread = [
    KNOWN_KINDS.test(kind) ? "" : kind,
    kind.startsWith("jigsaw") && !rules.regions?.length ? "regions" : "",
    cells.some(({ style }) => isSet(style)) || isSet(puzzle.zones) ? "drawings" : "",
  ];
  return joinRules([rules, { unread: unread.filter(Boolean) }]);
}

export function ipuzDraft(puzzle: Fields): Draft {
  const kinds = itemsOf(puzzle.kind).flatMap((id) => /ipuz\.org\/sudoku\/?(\w*)/.exec(String(id))?.[1] ?? []);
  const kind = kinds.find(Boolean) ?? "";
  if (!kinds.length || kind === "calcudoku") throw refusal("other-puzzle", words.otherPuzzle);
  const cells = cellsOf(puzzle.puzzle);
  const charset = [...String(puzzle.charset ?? "123456789")];
  const digitOf = ({ value }: Fields = {}, cell: number): number =>
    charset.indexOf(String(value)) + 1 || (String(value) === String(puzzle.empty) ? 0 : digitAt(cell, value));
  const [saved, solved] = [puzzle.saved, puzzle.solution].map((rows) => (isSet(rows) ? cellsOf(rows) : []));
  const entries = cells.map((fields, cell) => ({ given: digitOf(fields, cell), placed: digitOf(saved?.[cell], cell) }));
  const context = { prose: puzzle.intro, solution: solved?.map(digitOf) };
  return withClaims({ kind: "game", entries, title: puzzle.title }, rulesIn(puzzle, kind, cells), context);
}

// What a lesson is made of. A figure names only a board and some cells: the engine works out all that it shows.

import { stepHere } from "../../../coach/find-step";
import { bitOf } from "../../../common/grid";
import type { Engine } from "../../../engine/engine";
import type { Position } from "../../../engine/position";
import { geometryOf } from "../../../engine/position/geometry";
import type { Rejection } from "../../../engine/results";
import type { Step } from "../../../engine/step";
import { readCell } from "../../../formats/cell-names";
import { readStepName } from "../../../formats/step-name";
import { parse } from "../../../import";
import { cellName, type Notation } from "../../../words";
import type { Kind } from "../practice/drills";

type Setting = {
  /** Any text that `parse` reads. */
  board: string;
  /** In their text form. */
  rules?: string;
  /** In a sketch, letters and their only places in a house, such as "x r8c2 r8c7". */
  confined?: string[];
};

/** `show` is a step's name. `removes` and `because` are what the words claim, and the tests hold the engine to them. */
export type Figure = Setting & { show: string } & (
    | { kind: "sight" | "quiz" }
    | { kind: "wing"; ring?: true; removes: string }
    | { kind: "miss"; because: Rejection["code"] }
  );

/** In the text, "r2c2 (xy)" gives a cell's candidates, and *stars* mark a term where it is defined. */
export type Section = { heading: string; text: string[]; figure?: Figure };

export type Lesson = {
  /** Part of the lesson's address, so it never changes. */
  id: string;
  title: string;
  blurb: string;
  sections: Section[];
  tips: string[];
  practice: Kind[];
};

const CELL_NAME = /r[1-9]c[1-9]/g;

export const cellsIn = (text: string): number[] => text.match(CELL_NAME)?.flatMap((name) => readCell(name) ?? []) ?? [];

/** Lessons are written in r1c1, and read in the reader's notation. */
export const inNotation = (text: string, notation: Notation): string =>
  text.replace(CELL_NAME, (name) => cellName(readCell(name) ?? 0, notation));

function confine(position: Position, confined: string): Position {
  const places = cellsIn(confined);
  const bit = bitOf((position.sketch?.symbols?.indexOf(confined.charAt(0)) ?? 0) + 1);
  const { housesOf, cellsOf } = geometryOf(position.rules);
  const house = housesOf(places[0] ?? 0).find((house) => places.every((cell) => housesOf(cell).includes(house)));
  const others = cellsOf(house ?? 0).filter((cell) => !places.includes(cell));
  return {
    ...position,
    candidates: position.candidates.map((mask, cell) => (others.includes(cell) ? mask & ~bit : mask)),
  };
}

export const positionOfFigure = ({ board, rules, confined = [] }: Setting): Position =>
  confined.reduce(confine, parse(rules ? `${board}\nrules: ${rules}` : board));

/** The step that a figure shows or asks for, if it is about one. */
export function stepOf(engine: Engine, position: Position, figure: Figure): Step | undefined {
  const name = readStepName(figure.show);
  return name.technique && stepHere(engine, position, name);
}

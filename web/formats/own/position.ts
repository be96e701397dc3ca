// The package's own Position, as JSON.

import { isRecord } from "../../common/forms";
import { ALL_CANDIDATES } from "../../common/grid";
import type { OwnMarks, Sketch } from "../../engine/position";
import { rulesInNotes } from "../../engine/position/format-1";
import * as words from "../../generated/words/formats";
import { cellValue } from "../../words";
import type { Draft, Entry } from "../draft";
import { refusal } from "../error";
import { type Fields, fieldsOf, itemsOf, wholeNumber } from "../json-values";
import { requireWellFormed } from "../rules";

function sketchOf(value: unknown): Sketch | undefined {
  if (!isRecord(value) || !Array.isArray(value.cells)) return undefined;
  const cells = [...new Set(value.cells.flatMap((cell) => wholeNumber(cell, 80) ?? []))];
  const { symbols } = value;
  const lettered =
    Array.isArray(symbols) &&
    symbols.length === 9 &&
    symbols.every((symbol) => typeof symbol === "string" && /^\w$/.test(symbol));
  return lettered ? { cells, symbols } : { cells };
}

function ownMarksOf(value: unknown): OwnMarks | undefined {
  const { centre: centreMasks, corner: cornerMasks } = fieldsOf(value);
  const [centre, corner] = [centreMasks, cornerMasks].map((masks) =>
    itemsOf(masks).flatMap((mask) => wholeNumber(mask, ALL_CANDIDATES) ?? []),
  );
  return centre?.length === 81 && corner?.length === 81 ? { centre, corner } : undefined;
}

export function positionDraft({ values, givens, candidates, rules, marks, sketch, title, notes }: Fields): Draft {
  const lists = [values, givens ?? values, candidates];
  if (!lists.every((list) => Array.isArray(list) && list.length === 81)) {
    throw refusal("bad-position", words.badPosition);
  }
  const [digits = [], flags = [], masks = []] = lists as unknown[][];
  const entries = digits.map((value, cell): Entry => {
    const [digit, mask] = [wholeNumber(value, 9), wholeNumber(masks[cell], ALL_CANDIDATES)];
    if (digit === undefined || mask === undefined)
      throw refusal("out-of-range", words.outOfRange({ cell: cellValue(cell) }));
    // Here an open cell with no marks has no candidates left.
    return { [givens && flags[cell] ? "given" : "placed"]: digit, marks: mask, struck: ALL_CANDIDATES };
  });
  const stated = rules ?? undefined;
  if (stated !== undefined) requireWellFormed(stated);
  return {
    kind: "game",
    entries,
    givensUnknown: !givens,
    rules: stated ?? rulesInNotes(notes),
    ownMarks: ownMarksOf(marks),
    sketch: sketchOf(sketch),
    title,
  };
}

// The strict parser. It reads the forms that we write, and guesses nothing: other text is left to `web/import`.

import { isRecord } from "../../common/forms";
import type { Position, Rules } from "../../engine/position";
import { type Draft, digitsDraft, emptyDraft, withMoreRules } from "../draft";
import { attempt, ParseError } from "../error";
import { parseJson } from "../json-values";
import { POSITION_LIMIT } from "../limits";
import { readRules } from "../rules";
import { readShared } from "../share-link";
import { positionOfDraft } from "../to-position";
import { cellsDraft, isCell } from "./cell";
import { hodokuDraft } from "./hodoku";
import { positionDraft } from "./position";
import { readSketch } from "./sketch";

export type ParseOptions = {
  /** Rules that are known apart from the text. They add to any that it has. */
  rules?: Rules;
};

const SHARE_LINK = /^\S*?#s=(\d+\.[\w-]*)$/;
const HODOKU = /^:0000:x:([\d.+]+):([\d ]*):[\d ]*:[\d ]*:$/;
const SKETCH = /^(?:r[1-9]c[1-9]=[1-9a-z]+(?:\s+|$))+$/;

/** Nine rows of nine cells, perhaps in a frame. */
function gridDraft(text: string): Draft | undefined {
  const rows = text.split("\n").filter((line) => !/^\s*[.:'+|*]?---[-.:'+|*]*\s*$/.test(line));
  if (rows.length !== 9) return undefined;
  const cells = rows.map((row) => (/^\s*[\d.]{9}\s*$/.test(row) ? [...row.trim()] : (row.match(/[^\s|]+/g) ?? [])));
  const isOurs = (cell: string): boolean => /^[.0]$|^\*?[+-]?[1-9][\d+-]*$/.test(cell) && isCell(cell);
  return cells.every((row) => row.length === 9 && row.every(isOurs)) ? cellsDraft(cells.flat()) : undefined;
}

function boardDraft(text: string): Draft | undefined {
  if (/^[\d.]{81}$/.test(text)) return digitsDraft(text);
  const [, link] = SHARE_LINK.exec(text) ?? [];
  if (link) return positionDraft(readShared(link).position);
  const [, board, deleted = ""] = HODOKU.exec(text) ?? [];
  if (board) return hodokuDraft(board, deleted);
  return SKETCH.test(text) ? readSketch(text.split("\n")) : gridDraft(text);
}

function draftOf(text: string, known: Rules | undefined): Draft | undefined {
  const json = text.startsWith("{") && parseJson(text);
  if (isRecord(json)) return "values" in json && "candidates" in json ? positionDraft(json) : undefined;
  const label = text.search(/(?:^|\s)rules:/);
  const board = (label < 0 ? text : text.slice(0, label)).trim();
  const rules = label < 0 ? undefined : readRules(text.slice(label).trim().slice(6).replaceAll("\n", ";"));
  if (rules && !Object.keys(rules).length) return undefined;
  const draft = board ? boardDraft(board) : (rules ?? known) && emptyDraft();
  return draft && withMoreRules(draft, rules);
}

/** Nothing if the text is in another form, or is faulty: the importer then finds the words for what is wrong. */
export function parseOwn(text: string, { rules }: ParseOptions = {}): Position | undefined {
  const position = attempt(() => {
    const draft = text.length <= POSITION_LIMIT ? draftOf(text.trim(), rules) : undefined;
    return draft && positionOfDraft(withMoreRules(draft, rules));
  });
  return position instanceof ParseError ? undefined : position;
}

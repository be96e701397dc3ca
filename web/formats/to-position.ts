// The rules that turn a draft into a position, whatever its format.

import type { OwnMarks, Position } from "../engine/position";
import { type Geometry, geometryOf } from "../engine/position/geometry";
import * as words from "../generated/words/formats";
import { cellValue } from "../words";
import { type Draft, loneDigit } from "./draft";
import { refusal } from "./error";
import { LONGEST_TITLE } from "./limits";
import { plainBoard } from "./plain-board";
import { requireWellFormed } from "./rules";

type Entries = Draft["entries"];

/**
 * Among pencil marks, a lone digit fills its cell if no peer still lists it. Two alike that see each other are both
 * placed, so that the repeat can be shown.
 */
function withLoneMarksFilled(entries: Entries, geometry: Geometry): Entries {
  const givensKnown = entries.some(({ given }) => given);
  return entries.map((entry, cell) => {
    const { marks = 0, given, placed } = entry;
    const digit = loneDigit(marks);
    if (!digit || given || placed) return entry;
    const seen = geometry.peersOf(cell).map((peer) => entries[peer]?.marks ?? 0);
    if (seen.includes(marks)) return { placed: digit };
    if (seen.some((mask) => mask & marks)) return entry;
    return givensKnown ? { placed: digit } : { given: digit };
  });
}

function refuseClashes(entries: Entries, geometry: Geometry): void {
  entries.forEach(({ given: digit }, cell) => {
    const twin = digit && geometry.peersOf(cell).find((peer) => peer < cell && entries[peer]?.given === digit);
    if (!digit || twin === undefined) return;
    const kind = geometry.sightOf(twin, cell) ?? "";
    throw refusal("clash", words.clash({ digit, first: cellValue(twin), second: cellValue(cell), kind }));
  });
}

function boardOf(entries: Entries, geometry: Geometry): Position {
  refuseClashes(entries, geometry);
  const values = entries.map(({ given, placed }) => given || placed || 0);
  const legal = geometry.legalCandidates(values);
  return {
    values,
    givens: entries.map(({ given }) => Boolean(given)),
    candidates: entries.map(({ marks, struck = 0 }, cell) =>
      values[cell] ? 0 : marks || (legal[cell] ?? 0) & ~struck,
    ),
  };
}

/** A player's marks, if they say more than the candidates do: there are corner marks, or only some cells have marks. */
function ownMarks(entries: Entries, values: number[]): OwnMarks | undefined {
  const masks = (kind: "marks" | "corner") => entries.map((entry, cell) => (values[cell] ? 0 : (entry[kind] ?? 0)));
  const [centre, corner] = [masks("marks"), masks("corner")];
  const sparse = centre.some(Boolean) && centre.some((mask, cell) => !mask && !values[cell] && !entries[cell]?.struck);
  return sparse || corner.some(Boolean) ? { centre, corner } : undefined;
}

export function positionOfDraft(draft: Draft): Position {
  const { kind, rules, sketch, title } = draft;
  if (rules) requireWellFormed(rules);
  const geometry = geometryOf(rules);
  const entries = kind === "marks" ? withLoneMarksFilled(draft.entries, geometry) : draft.entries;
  const position = (!rules && plainBoard(entries)) || boardOf(entries, geometry);
  const { values } = position;
  if (draft.givensUnknown) position.givens = null;
  const marks = draft.ownMarks ?? (kind === "digits" || sketch ? undefined : ownMarks(entries, values));
  if (rules) position.rules = rules;
  if (marks) position.marks = marks;
  if (sketch) position.sketch = sketch;
  if (typeof title === "string" && title.trim()) position.title = title.trim().slice(0, LONGEST_TITLE);
  return position;
}

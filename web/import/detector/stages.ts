// Files and forum posts show one game in stages: the givens, perhaps the filled cells, then pencil marks.
// Its moves and its rules follow.

import { type Draft, type Entry, loneDigit } from "../../formats/draft";
import { attempt, Doubt, doubt, ParseError, refusal } from "../../formats/error";
import * as words from "../../generated/words/formats";
import type { Found } from "../reader";
import { type Finding, isSequel, type Sequel } from "../reader";

const MOST_STAGES = 4;

const digitOf = ({ given, placed, marks }: Entry = {}): number => given || placed || loneDigit(marks);

const filledCount = ({ entries }: Draft): number => entries.filter(({ given }) => given).length;

const keepsDigits = (later: Draft, earlier: Draft): boolean =>
  earlier.entries.every(({ given }, cell) => !given || given === digitOf(later.entries[cell]));

/** Some programs write marks for the open cells only. */
const marksTheRest = (later: Draft, earlier: Draft): boolean =>
  earlier.entries.every(({ given }, cell) => !given || !later.entries[cell]?.marks);

/** Only bare digits have a later stage. A full grid is their solution, and a line can only repeat them. */
function continues({ item, grid }: Found<Draft>, { item: earlier }: Found<Draft>): boolean {
  if (earlier.kind !== "digits" || !filledCount(earlier)) return false;
  if (grid && item.kind === "marks") return keepsDigits(item, earlier) || marksTheRest(item, earlier);
  if (item.kind !== "digits" || !keepsDigits(item, earlier)) return false;
  return grid ? filledCount(item) < 81 : keepsDigits(earlier, item);
}

/** Stages that only repeat the givens stay apart, as the puzzles of a collection. */
function merge(stages: Found<Draft>[]): Found<Draft>[] {
  const drafts = stages.map(({ item }) => item);
  const [first, last] = [drafts[0], drafts[drafts.length - 1]];
  if (!first || !last || first === last || (last.kind === "digits" && keepsDigits(first, last))) return stages;
  const filled = drafts.filter(({ kind }) => kind === "digits").pop();
  const entries = last.entries.map(({ placed, marks }, cell) => ({
    given: first.entries[cell]?.given,
    placed: filled?.entries[cell]?.given || placed,
    marks,
  }));
  return [{ item: { ...first, kind: "marks", entries }, line: stages[0]?.line }];
}

/** Joins the stages and sequels of a game into one draft, and passes all else on. */
export function* mergeStages(source: Iterable<Found<Finding | Sequel>>): Generator<Found> {
  let stages: Found<Draft>[] = [];
  let sequels: Found<Sequel>[] = [];
  let anyPuzzle = false;
  /** Rules stood above the first puzzle, so they might be meant for the later ones too. */
  let headed = false;

  /** Rules that stand above the first puzzle wait for it. */
  function finish(): Found[] {
    if (!stages.length) return [];
    const [merged, amendments] = [merge(stages), sequels];
    [stages, sequels] = [[], []];
    if (!amendments.length) return merged;
    // Stages that repeat each other are one game after all.
    const { item, line = Infinity } = merged[0] as Found<Draft>;
    const amended = attempt(() => amendments.reduce((draft, sequel) => sequel.item.amend(draft), item));
    return [{ item: amended, line: Math.min(line, amendments[0]?.line ?? line) }];
  }

  for (const found of source) {
    const { item, line, listed } = found;
    if (isSequel(item)) {
      headed ||= !anyPuzzle && item.kind === "rules";
      if (stages.length || (!anyPuzzle && item.kind !== "moves")) sequels.push({ item, line });
      else if (anyPuzzle && item.kind !== "remark")
        yield {
          item:
            item.kind === "rules" ? doubt("unclear-rules", words.unclearRules) : doubt("lone-moves", words.loneMoves),
          line,
        };
    } else if (item instanceof ParseError) {
      const isSure = !(item instanceof Doubt);
      // Broken pencil marks come first, so that `parse` doesn't pass the bare givens off as the whole position.
      const first = isSure && found.grid === "marks" && stages[stages.length - 1]?.item.kind === "digits";
      if (first) yield { ...found, item };
      if (isSure || listed) yield* finish();
      if (!first) yield { ...found, item };
    } else if (listed && !headed && !stages.length && !sequels.length) {
      // A list's entries have no stages.
      anyPuzzle = true;
      yield found as Found<Draft>;
    } else {
      const stage = { ...found, item };
      const earlier = stages[stages.length - 1];
      const isNext = !earlier || stages.length === MOST_STAGES || !continues(stage, earlier);
      if (isNext) yield* finish();
      if (isNext && anyPuzzle && headed) yield { item: refusal("unclear-rules", words.unclearRules), line };
      else stages.push(stage);
      anyPuzzle = true;
      if (listed) yield* finish();
    }
  }
  yield* finish();
}

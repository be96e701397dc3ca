// Text of any length as positions and faults, one after another.
import type { Position, Rules } from "../engine/position";
import { type Draft, withMoreRules } from "../formats/draft";
import { attempt, Doubt, ParseError, refusal } from "../formats/error";
import { COST, Patience } from "../formats/limits";
import type { ParseOptions } from "../formats/own/parse";
import { positionOfDraft } from "../formats/to-position";
import * as words from "../generated/words/formats";
import { detect } from "./detector/detect";
import { withSolution } from "./evidence/trusted";

export type Outcome = {
  result: Position | ParseError;
  /** Where it starts. */
  line?: number;
  /** Its source may hold pencil marks, as bare digits can't. */
  hasMarks?: boolean;
  /** It is an entry of a list. */
  listed?: boolean;
};

function positionOf(found: Draft): Position {
  const draft = found.promised && !found.rules ? { ...found, rules: found.promised } : found;
  return positionOfDraft(draft.solution ? withSolution(draft, draft.solution) : draft);
}

function* outcomesOf(chunks: Iterable<string>, rules?: Rules): Generator<Outcome> {
  const patience = new Patience();
  try {
    for (const { item, line, listed } of detect(chunks, patience)) {
      const result = item instanceof ParseError ? item : attempt(() => positionOf(withMoreRules(item, rules)));
      if (result instanceof ParseError) patience.spend(COST.fault);
      else patience.renew();
      const hasMarks = !(item instanceof ParseError) && item.kind !== "digits";
      yield { result, line: (result instanceof ParseError && result.line) || line, hasMarks, listed };
    }
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    yield { result: error };
  }
}

/** Reads text of any length as it comes. There is always at least one outcome. */
export function* readStream(chunks: Iterable<string>, { rules }: ParseOptions = {}): Generator<Outcome> {
  // Beside a single puzzle, a doubtful part is prose. In a collection, or alone, it is a fault.
  const doubts: Outcome[] = [];
  let count = 0;
  let isGarbled = false;
  function* watched(): Generator<string> {
    for (const chunk of chunks) {
      isGarbled ||= !count && (chunk.includes("\0") || chunk.includes("\ufffd"));
      yield chunk;
    }
  }
  for (const outcome of outcomesOf(watched(), rules)) {
    const { result, listed } = outcome;
    if (result instanceof Doubt && !listed && count < 2) {
      doubts.push(outcome);
      continue;
    }
    if ((++count > 1 || listed) && doubts.length) yield* doubts.splice(0);
    yield outcome;
  }
  if (!count && isGarbled) yield { result: refusal("not-text", words.notText) };
  else if (!count) yield* doubts.length ? doubts : [{ result: refusal("no-puzzle", words.noPuzzle) }];
}

// Text of any length as positions and faults, one after another.
import type { Position, Rules } from "../engine/position";
import { type Draft, withMoreRules } from "../formats/draft";
import { attempt, Doubt, ParseError, refusal } from "../formats/error";
import { COST, Patience } from "../formats/limits";
import type { ParseOptions } from "../formats/own/parse";
import { toPosition } from "../formats/to-position";
import * as words from "../generated/words/formats";
import { detect } from "./detector/detect";
import { withSolution } from "./evidence/trusted";

/** A position or a fault, with the line at which it starts. */
export type Outcome = { result: Position | ParseError; line?: number | undefined };

function positionOf(found: Draft): Position {
  const draft = found.promised && !found.rules ? { ...found, rules: found.promised } : found;
  return toPosition(draft.solution ? withSolution(draft, draft.solution) : draft);
}

function* outcomesOf(chunks: Iterable<string>, rules?: Rules): Generator<Outcome & { listed?: boolean }> {
  const patience = new Patience();
  try {
    for (const { item, line, listed } of detect(chunks, patience)) {
      const result = item instanceof ParseError ? item : attempt(() => positionOf(withMoreRules(item, rules)));
      if (result instanceof ParseError) patience.spend(COST.fault);
      else patience.renew();
      yield { result, line: (result instanceof ParseError && result.line) || line, listed };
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
  for (const { result, line, listed } of outcomesOf(watched(), rules)) {
    if (result instanceof Doubt && !listed && count < 2) {
      doubts.push({ result, line });
      continue;
    }
    if ((++count > 1 || listed) && doubts.length) yield* doubts.splice(0);
    yield { result, line };
  }
  if (!count && isGarbled) yield { result: refusal("not-text", words.notText) };
  else if (!count) yield* doubts.length ? doubts : [{ result: refusal("no-puzzle", words.noPuzzle) }];
}

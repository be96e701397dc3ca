// Reads puzzles in any format that we know, from text or bytes.
import type { Position } from "../engine/position";
import { attempt, Doubt, located, ParseError } from "../formats/error";
import { COLLECTION_LIMIT, collectionTooLarge, POSITION_LIMIT, positionTooLarge } from "../formats/limits";
import { type ParseOptions, parseOwn } from "../formats/own/parse";
import { readStream } from "./stream";
import { type Input, openInput } from "./text/decode";

export type Collection = { positions: Position[]; errors: ParseError[] };

/** The position in the text or bytes, in whichever format, or the first of a collection. Throws a ParseError. */
export function parse(input: Input, options?: ParseOptions): Position {
  const own = typeof input === "string" && parseOwn(input, options);
  if (own) return own;
  const { size, chunks } = openInput(input);
  if (size > COLLECTION_LIMIT) throw collectionTooLarge();
  const placed = (error: ParseError, line?: number): ParseError =>
    line === 1 ? new ParseError(error.words, line, error.code) : located(error, line);
  let first: Position | undefined;
  let doubt: ParseError | undefined;
  for (const { result, line } of readStream(chunks, options)) {
    if (result instanceof Doubt) doubt ??= placed(result, line);
    else if (result instanceof ParseError) {
      if (size <= POSITION_LIMIT) throw placed(result, line);
      if (!first) break;
    }
    // Only a second puzzle shows that the input is a collection, with the higher limit.
    else if (first || size <= POSITION_LIMIT) return first ?? result;
    else first = result;
  }
  throw (size <= POSITION_LIMIT && doubt) || positionTooLarge();
}

/** Every position in the text or bytes, and an error for each part that can't be read. Throws only if it is too large. */
export function parseAll(input: Input): Collection {
  const opened = attempt(() => openInput(input));
  if (opened instanceof ParseError) return { positions: [], errors: [opened] };
  if (opened.size > COLLECTION_LIMIT) throw collectionTooLarge();
  const collection: Collection = { positions: [], errors: [] };
  for (const { result, line } of readStream(opened.chunks)) {
    if (result instanceof ParseError) collection.errors.push(located(result, line));
    else collection.positions.push(result);
  }
  return collection;
}

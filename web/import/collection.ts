// A collection too large to hold as positions: an index of its lines, by which one puzzle is read when it is wanted.
import type { Position } from "../engine/position";
import { Doubt, located, ParseError } from "../formats/error";
import { COLLECTION_LIMIT, collectionTooLarge } from "../formats/limits";
import type { Message } from "../words";
import { readStream } from "./stream";
import { CHUNK_SIZE, type Input, openInput } from "./text/decode";
import { Splitter } from "./text/split";

const ERRORS_KEPT = 100;

export type PuzzleIndex = {
  /** The line on which each puzzle starts. The puzzles of one piece of JSON share theirs. */
  lines: Uint32Array;
  /** A hash of each puzzle, by which it is known again. */
  hashes: Int32Array;
  /** The first errors. */
  errors: Message[];
  errorCount: number;
  /** Whether any of them is more than a doubt, which beside a single puzzle is prose. */
  faulty: boolean;
};

function hashOf({ values, givens, candidates, ...rest }: Position): number {
  let hash = 0;
  const stir = (number: number) => {
    hash = Math.imul(hash ^ number, 0x01000193) ^ (hash >>> 15);
  };
  for (let cell = 0; cell < 81; cell++)
    stir((candidates[cell] ?? 0) * 32 + (values[cell] ?? 0) * 2 + (givens?.[cell] ? 1 : 0));
  for (const character of JSON.stringify(rest)) stir(character.charCodeAt(0));
  return hash;
}

/** Reads the input once and keeps no position. It yields the share that is done, so that it can be paused. */
export function* indexPuzzles(input: Input): Generator<number, PuzzleIndex> {
  const { size, chunks } = openInput(input);
  if (size > COLLECTION_LIMIT) throw collectionTooLarge();
  let read = 0;
  function* counted(): Generator<string> {
    for (const chunk of chunks) {
      // A string comes whole, and only pieces measure the progress.
      for (let at = 0; at < chunk.length; at += CHUNK_SIZE) {
        const piece = chunk.slice(at, at + CHUNK_SIZE);
        read += piece.length;
        yield piece;
      }
    }
  }
  const lines: number[] = [];
  const hashes: number[] = [];
  const faults = { errors: [] as Message[], errorCount: 0, faulty: false };
  for (const { result, line } of readStream(counted())) {
    if (result instanceof ParseError) {
      faults.faulty ||= !(result instanceof Doubt);
      if (faults.errorCount++ < ERRORS_KEPT) faults.errors.push(located(result, line).words);
    } else {
      lines.push(line ?? 1);
      hashes.push(hashOf(result));
    }
    yield read / size;
  }
  return { lines: Uint32Array.from(lines), hashes: Int32Array.from(hashes), ...faults };
}

/** The lines from one number up to another. */
function* linesBetween(input: Input, from: number, to: number): Generator<string> {
  const source = new Splitter(openInput(input).chunks);
  for (let line = source.next(); line !== undefined && source.number < to; line = source.next()) {
    if (source.number >= from) yield `${line}\n`;
  }
}

function puzzlesIn(chunks: Iterable<string>, skipped: number, count: number): Position[] {
  const positions: Position[] = [];
  let earlier = skipped;
  for (const { result } of readStream(chunks)) {
    if (result instanceof ParseError || earlier-- > 0) continue;
    if (positions.push(result) === count) break;
  }
  return positions;
}

/** Up to `count` puzzles from number `first` on, counted from 0. As a rule, only their own lines are read as puzzles. */
export function puzzlesAt(input: Input, { lines, hashes }: PuzzleIndex, first: number, count: number): Position[] {
  const [from = Infinity, last = Infinity] = [lines[first], lines[first + count - 1]];
  const end = lines[lines.lastIndexOf(last) + 1 || lines.length] ?? Infinity;
  const near = puzzlesIn(linesBetween(input, from, end), first - lines.indexOf(from), count);
  const areKnown = hashes.subarray(first, first + count).every((hash, at) => near[at] && hashOf(near[at]) === hash);
  // Some lines read otherwise without those around them.
  return areKnown ? near : puzzlesIn(openInput(input).chunks, first, count);
}

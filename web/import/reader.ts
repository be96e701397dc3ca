// What a reader finds, and what passes from one step of the detector to the next.
import type { Draft } from "../formats/draft";
import { ParseError } from "../formats/error";
import type { Line, Lines } from "./text/lines";

/** Text that adds to the puzzle beside it. `amend` throws a ParseError if it can't be read. A remark needs no puzzle. */
export type Sequel = { kind: "moves" | "rules" | "remark"; amend(draft: Draft): Draft };

export type Finding = Draft | ParseError;

export const isSequel = (item: Finding | Sequel): item is Sequel => "amend" in item;
export const isDraft = (item: Finding | Sequel): item is Draft => !isSequel(item) && !(item instanceof ParseError);

export type Match = {
  /** How many lines were read. */
  span: number;
  /** JSON and XML give theirs one by one, so that a long list needn't be held. */
  items: Iterable<Finding | Sequel>;
  /** Set for a drawn grid, which may show a later state of the puzzle above it. */
  grid?: "digits" | "marks";
  /** It counts only if the text holds nothing else: it stands in a comment, or only illustrates one digit. */
  aside?: boolean;
};

/** Reads its format if that starts at the next line. It only looks ahead: the detector moves on. */
export type TextFormat = (lines: Lines) => Match | undefined;

/** A line that no reader took, or one item of what a reader made of the text from that line on. */
export type Passage = { line: Line; item?: Finding | Sequel; reading?: Match };

export type Found<Kind = Finding> = {
  item: Kind;
  /** Where it starts. */
  line?: number;
  grid?: Match["grid"];
  /** It directly follows another one-line puzzle, so it is an entry of a list, and nothing below it is part of it. */
  listed?: boolean;
};

export const oneLine = (item: Finding): Match => ({ span: 1, items: [item] });

/** The same items, or nothing if there are none. Only the first is worked out. */
export function unlessEmpty<T>(items: Generator<T>): Iterable<T> | undefined {
  const first = items.next();
  if (first.done) return undefined;
  return (function* () {
    yield first.value;
    yield* items;
  })();
}

import * as words from "../generated/words/formats";
import { type Message, WordedError } from "../words";

/** Programs test these, so none is ever renamed. */
export type ErrorCode =
  // The input as a whole.
  | ("no-puzzle" | "not-input" | "not-text" | "picture" | "pdf" | "archive" | "hodoku-file" | "other")
  | ("position-too-large" | "collection-too-large" | "skipped" | "bad-line" | "bad-lines")
  // The board.
  | ("wrong-size" | "unknown-size" | "cell-count" | "sukaku-length" | "row-count" | "row-length" | "unclear-rows")
  | ("bad-character" | "bad-cell" | "not-digits" | "clash" | "stray-character" | "bad-deleted")
  | ("bad-move" | "lone-moves" | "bad-position" | "out-of-range" | "cell-places" | "damaged-json")
  // Links and saved games.
  | ("damaged-link" | "damaged-share-link" | "newer-share-link" | "damaged-game" | "damaged-cell" | "damaged-file")
  | ("unknown-version" | "old-code" | "other-puzzle" | "other-site" | "short-link" | "empty-link" | "seed")
  // Our own notations.
  | ("not-sketch" | "off-board" | "sketch-symbols" | "sketch-symbol-count" | "sketch-repeat" | "chain")
  | ("not-rule" | "bad-rule" | "long-rules" | "unclear-rules" | "malformed-rules");

/** Input that can't be read. The message names the cause and the place, and is fit to show to a player. */
export class ParseError extends WordedError {
  override name = "ParseError";
  /** The kind of fault, such as "row-length". Unlike the message, it is fit for a program to test. */
  readonly code: string;
  /** The line of the input at which the fault lies, counted from 1, where there is one. */
  readonly line: number | undefined;

  constructor(message: Message | string = "", line?: number, code = "other") {
    super(typeof message === "string" ? words.other({ text: message }) : message);
    this.code = code;
    this.line = line;
  }
}

/** A fault in text that may not be meant as the puzzle, such as a short link in a post. `parse` looks past it. */
export class Doubt extends ParseError {}

export const refusal = (code: ErrorCode, message: Message, line?: number): ParseError =>
  new ParseError(message, line, code);

export const asDoubt = (error: ParseError): Doubt => new Doubt(error.words, error.line, error.code);

export const doubt = (code: ErrorCode, message: Message): Doubt => new Doubt(message, undefined, code);

/** The same fault, with its line in its message. */
export const located = (error: ParseError, line?: number): ParseError =>
  new ParseError(line ? words.atLine({ line, fault: error.words }) : error.words, line, error.code);

export const wrongSize = (size: unknown): ParseError =>
  Number.isInteger(size)
    ? refusal("wrong-size", words.wrongSize({ size: Number(size) }))
    : refusal("unknown-size", words.unknownSize);

/** Why this many cells are no board. */
export function wrongCount(count: number): ParseError {
  if ([16, 36, 256, 625].includes(count)) return wrongSize(Math.sqrt(count));
  if (count > 400) return refusal("sukaku-length", words.sukakuLength({ count }));
  return refusal("cell-count", words.cellCount({ count }));
}

export const damaged = (site: string): ParseError => refusal("damaged-link", words.damagedLink({ site }));

export const damagedFile = (program: string): ParseError => refusal("damaged-file", words.damagedFile({ program }));

/** The user's own text, short and free of control characters, for a message. */
export const quoted = (text: string): string => JSON.stringify(text.length > 24 ? `${text.slice(0, 24)}…` : text);

/** The result of `read`, or the ParseError that it throws. */
export function attempt<T>(read: () => T): T | ParseError {
  try {
    return read();
  } catch (error) {
    if (error instanceof ParseError) return error;
    throw error;
  }
}

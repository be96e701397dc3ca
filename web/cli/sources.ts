// Where puzzles come from: files, standard input or the arguments themselves.
import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import { isatty } from "node:tty";
import { attempt, ParseError } from "../formats/error";
import * as words from "../generated/words/cli";
import { parse } from "../import";
import { CHUNK_SIZE, decoderFor } from "../import/text/decode";
import { isPicture } from "../import/text/signatures";
import { errorCode, systemMessage } from "./failure";
import { warn, whenReady } from "./terminal";

/** Text comes in chunks, so that a collection of any size streams. A picture comes whole. */
type InputContent = { chunks: Iterable<string> } | { picture: Buffer };

export type InputSource = {
  /** The file's path, if it is a file. */
  name?: string;
  /** Throws a ParseError if it can't be read. */
  open(): InputContent;
  /** How much has been read, from 0 to 1, where the size is known. */
  share?: number;
};

const STDIN = 0;

/** Enough to tell an encoding, or a picture. */
const LEAST_HEAD = 16;

const LARGEST_PICTURE = 200e6;

/** Each chunk is overwritten by the next. */
function* readChunks(descriptor: number, source: InputSource): Generator<Buffer> {
  const buffer = Buffer.alloc(CHUNK_SIZE);
  const { size } = fstatSync(descriptor);
  const fill = (from: number): number => whenReady(() => readSync(descriptor, buffer, from, CHUNK_SIZE - from, null));
  let length = 0;
  let ended = false;
  while (length < LEAST_HEAD && !ended) {
    const count = fill(length);
    length += count;
    ended = count === 0;
  }
  for (let done = 0; length; done += length, length = ended ? 0 : fill(0)) {
    if (size > CHUNK_SIZE) source.share = done / size;
    yield buffer.subarray(0, length);
  }
}

function* readFile(source: InputSource): Generator<Buffer> {
  let descriptor = STDIN;
  try {
    if (source.name) descriptor = openSync(source.name, "r");
    else if (isatty(STDIN)) warn("paste a puzzle, then press Enter and Ctrl-D");
    yield* readChunks(descriptor, source);
  } catch (error) {
    // On Windows, a pipe ends with this error.
    if (errorCode(error) !== "EOF") throw errorCode(error) ? new ParseError(systemMessage(error)) : error;
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}

function* textOf(head: Buffer, rest: Generator<Buffer>): Generator<string> {
  try {
    const decode = decoderFor(head);
    yield decode(head);
    for (const chunk of rest) yield decode(chunk);
  } finally {
    // Closes the file, if it was refused at its head.
    rest.return(undefined);
  }
}

function pictureOf(head: Buffer, rest: Iterable<Buffer>): Buffer {
  const parts = [Buffer.from(head)];
  let size = head.length;
  for (const chunk of rest) {
    size += chunk.length;
    if (size > LARGEST_PICTURE) throw new ParseError(words.largePicture({ megabytes: LARGEST_PICTURE / 1e6 }));
    parts.push(Buffer.from(chunk));
  }
  return Buffer.concat(parts);
}

function fileSource(path: string): InputSource {
  return {
    ...(path !== "-" && { name: path }),
    open() {
      const chunks = readFile(this);
      const first = chunks.next();
      if (first.done) return { chunks: [] };
      const head = first.value;
      return isPicture(head) ? { picture: pictureOf(head, chunks) } : { chunks: textOf(head, chunks) };
    },
  };
}

function holdsNoPuzzle(word: string): boolean {
  const read = attempt(() => parse(word));
  return read instanceof ParseError && read.code === "no-puzzle";
}

/** A word with letters that holds no puzzle is a file's name, so a mistyped name is reported as one. */
const isPath = (word: string): boolean =>
  word === "-" || existsSync(word) || (/^[^=\n]*[a-wyz]{2}[^=\n]*$/i.test(word) && holdsNoPuzzle(word));

/** Words that are no files make one text, so that a sketch needs no quotes. */
export function sourcesOf(inputs: readonly string[]): InputSource[] {
  if (!inputs.length) return [fileSource("-")];
  const asText = (text: string): InputSource => ({ open: () => ({ chunks: [text] }) });
  if (inputs.every((word) => !isPath(word) && word.length < 81)) return [asText(inputs.join(" "))];
  return inputs.map((word) => (isPath(word) ? fileSource(word) : asText(word)));
}

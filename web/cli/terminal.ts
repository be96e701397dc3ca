// Blocking input and output: answers, warnings, progress and colour.
import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { CommandFailure, EXIT, errorCode, systemMessage } from "./failure";

const [STDOUT, STDERR] = [1, 2];
const PROGRESS_INTERVAL_MS = 200;
const MOST_DELAY_MS = 5;
const PAUSE_MS = 5;
const CLEAR_LINE = "\r\x1b[K";

const isCapable = (descriptor: number): boolean => isatty(descriptor) && process.env.TERM !== "dumb";
const screen = { output: isatty(STDOUT), progress: isCapable(STDERR), progressShown: false, progressDue: 0 };
const waiting = { text: "", due: 0 };

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : isCapable(STDOUT);
}

/**
 * Repeats a read or write until the descriptor is ready. Blocking I/O is what keeps memory constant: nothing is
 * read until the last answer is written. Another process may have left a shared pipe or terminal non-blocking.
 */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    if (descriptor === STDERR) return;
    // The reader has all it wants, as `head` does.
    if (errorCode(error) === "EPIPE" || errorCode(error) === "ECONNRESET") throw new CommandFailure("", EXIT.ok);
    throw new CommandFailure(`can't write the output: ${systemMessage(error)}`, EXIT.cannotWrite);
  }
}

export function clearProgress(): void {
  if (screen.progressShown) write(STDERR, CLEAR_LINE);
  screen.progressShown = false;
}

/** Shows a line that the next one replaces. A short run shows none. */
export function showProgress(describe: () => string): void {
  if (!screen.progress) return;
  const now = performance.now();
  screen.progressDue ||= now + PROGRESS_INTERVAL_MS;
  if (now < screen.progressDue) return;
  screen.progressDue = now + PROGRESS_INTERVAL_MS;
  screen.progressShown = true;
  write(STDERR, CLEAR_LINE + describe());
}

export function flush(): void {
  const { text } = waiting;
  waiting.text = "";
  waiting.due = performance.now() + MOST_DELAY_MS;
  if (text && screen.output) clearProgress();
  write(STDOUT, text);
}

/** Lines that come in quick succession are written together, since a write costs as much as solving a puzzle. */
export function printSoon(text: string): void {
  waiting.text += `${text}\n`;
  if (performance.now() > waiting.due) flush();
}

export function print(text: string): void {
  printSoon(text);
  flush();
}

/** File names and titles are other people's text, and must not steer the terminal. */
const harmless = (text: string): string => text.replace(/\p{Cc}/gu, "\ufffd");

export function warn(message: string): void {
  flush();
  clearProgress();
  write(STDERR, `sudoku-wings: ${harmless(message)}\n`);
}

// Runs a command on every puzzle of the input.
import type { Chain } from "../engine/chain";
import type { Engine } from "../engine/engine";
import { ParseError } from "../formats";
import { chainIn, LONGEST_POST, parseChain } from "../formats/chain";
import * as words from "../generated/words/cli";
import { readStream } from "../import/stream";
import { say, wordsOf } from "../words";
import type { Command } from "./answers/answer";
import { EXIT } from "./failure";
import type { Options } from "./options";
import { type Reply, replyTo, type Task } from "./reply";
import type { InputSource } from "./sources";
import { flush, printSoon, showProgress, warn } from "./terminal";
import { createThreads, type ThreadPlan } from "./threads";

/** Passes a source's text on. If it is as short as a post, `look` sees all of it first. */
function* lookingAhead(chunks: Iterable<string>, look: (start: string) => void): Generator<string> {
  let start: string | null = "";
  for (const chunk of chunks) {
    if (start !== null && start.length + chunk.length <= LONGEST_POST) start += chunk;
    else {
      yield (start ?? "") + chunk;
      start = null;
    }
  }
  if (start === null) return;
  look(start);
  yield start;
}

/** A pipe or a terminal may keep us waiting for its next chunk, so all that has come is answered first. */
function* catchingUp(chunks: Iterable<string>, source: InputSource, catchUp: () => void): Generator<string> {
  for (const chunk of chunks) {
    yield chunk;
    if (source.share === undefined) catchUp();
  }
}

function* tasksInText(chunks: Iterable<string>, file: string | undefined, readsChain: boolean): Generator<Task> {
  let chain: Chain | undefined;
  const takeChain = (post: string) => {
    const text = chainIn(post);
    chain = text ? parseChain(text) : undefined;
  };
  for (const { result, line, hasMarks } of readStream(readsChain ? lookingAhead(chunks, takeChain) : chunks)) {
    const place = { file, line };
    yield result instanceof ParseError
      ? { place, fault: wordsOf(result) }
      : { place, position: result, hasMarks, chain };
  }
}

async function tasksOf(source: InputSource, readsChain: boolean, catchUp: () => void): Promise<Iterable<Task>> {
  const place = { file: source.name };
  try {
    const content = source.open();
    if ("chunks" in content) return tasksInText(catchingUp(content.chunks, source, catchUp), source.name, readsChain);
    const { readPicture } = await import("./picture");
    return [{ place, ...(await readPicture(content.picture)) }];
  } catch (error) {
    if (error instanceof ParseError) return [{ place, fault: wordsOf(error) }];
    throw error;
  }
}

/** Gives the exit code. */
export async function answerAll(
  engine: Engine,
  command: Command,
  sources: InputSource[],
  options: Options,
  plan: ThreadPlan,
): Promise<number> {
  const seen = { puzzles: 0, faults: 0, missing: 0 };
  let share: number | undefined;
  const progress = () =>
    say(words.puzzles({ count: seen.puzzles }), options) + (share ? `, ${Math.floor(share * 100)}%` : "");

  function deliver({ warnings, text, missing }: Reply): void {
    for (const warning of warnings) warn(warning);
    if (text === undefined) seen.faults++;
    else printSoon(seen.puzzles++ && text.includes("\n") ? `\n${text}` : text);
    if (missing) seen.missing++;
    showProgress(progress);
  }

  const answer = (task: Task) => replyTo(engine, command, task, options);
  const threads = createThreads(plan, answer, deliver);
  const catchUp = () => {
    threads.catchUp();
    flush();
  };
  try {
    for (const source of sources) {
      for (const task of await tasksOf(source, Boolean(command.readsChain && !options.chain), catchUp)) {
        share = source.share;
        if (command.isQuick) deliver(answer(task));
        else await threads.add(task);
      }
      await threads.settle();
      catchUp();
    }
  } finally {
    await threads.close();
  }
  if (seen.faults) return EXIT.badInput;
  return seen.missing ? EXIT.noAnswer : EXIT.ok;
}

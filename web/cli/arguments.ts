import { parseArgs } from "node:util";
import { CommandFailure } from "./failure";
import { FLAGS, type FlagName, flagOf, type Options } from "./options";

const NAMES = Object.keys(FLAGS) as FlagName[];

const CONFIG = Object.fromEntries(
  NAMES.map((name) => {
    const { read, short } = flagOf(name);
    return [name, { type: read ? ("string" as const) : ("boolean" as const), ...(short && { short }) }];
  }),
);

/** A puzzle whose blanks are dashes can start like a flag. */
const isDashedPuzzle = (word: string): boolean => /^-[\d\s|+-]{9}/.test(word);

function readValue(name: string, given: unknown): unknown {
  if (!NAMES.includes(name as FlagName))
    throw new CommandFailure(`unknown option ${name[1] ? "--" : "-"}${name}: see --help`);
  const { read, expects } = flagOf(name as FlagName);
  if (!read && given !== true) throw new CommandFailure(`--${name} takes no value`);
  if (!read) return true;
  if (typeof given !== "string") throw new CommandFailure(`--${name} needs a value`);
  const value = read(given);
  if (value === undefined) throw new CommandFailure(`--${name} must be ${expects}, not ${JSON.stringify(given)}`);
  return value;
}

export function readArguments(argv: readonly string[]): { words: string[]; options: Options } {
  const args = argv.map((word) => (isDashedPuzzle(word) ? ` ${word}` : word));
  // Strict parsing would refuse a value that starts with a dash, as a pasted chain or a seed may.
  const { values, positionals } = parseArgs({ args, options: CONFIG, strict: false });
  const options = Object.entries(values).map(([name, given]) => [name, readValue(name, given)]);
  return { words: positionals, options: Object.fromEntries(options) };
}

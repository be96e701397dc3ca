import { TECHNIQUES } from "../engine/techniques";
import type { Command } from "./answers/answer";
import { COMMANDS } from "./commands";
import { type FlagName, flagOf, GENERAL_FLAGS, INPUT_FLAGS } from "./options";

const INPUT = `The input is a puzzle in any format (81 cells, a pencil-mark grid, a solver's
link), files that hold puzzles, PNG or JPEG pictures of a board, or else
standard input.`;

const EXIT_CODES = `Exit codes: 0 done, 1 some input can't be read, 2 wrong usage, 3 no answer,
4 the output can't be written.`;

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

function flagTable(names: readonly FlagName[]): string {
  return table(
    names.map((name) => {
      const { short, value, help } = flagOf(name);
      return [`${short ? `-${short}, ` : ""}--${name}${value ? ` ${value}` : ""}`, help];
    }),
  );
}

export function generalHelp(): string {
  const commands = Object.entries<Command>(COMMANDS);
  const flags = commands.map(([name, { flags }]) => [name, flags.map((flag) => `--${flag}`).join(" ")] as const);
  return [
    "Usage: sudoku-wings COMMAND [OPTIONS] [PUZZLE | FILE...]",
    `Finds and explains Sudoku wings and other hints.\n${INPUT}`,
    `Commands:\n${table(commands.map(([name, { summary }]) => [name, summary]))}`,
    `Options:\n${flagTable(GENERAL_FLAGS)}`,
    `Each command's own options, which COMMAND --help explains:\n${table(flags)}`,
    'Example: sudoku-wings wings "r3c2=13 r3c7=12 r1c8=23"',
    EXIT_CODES,
  ].join("\n\n");
}

export function commandHelp(name: string, { summary, flags, answer }: Command): string {
  return [
    `Usage: sudoku-wings ${name} [OPTIONS]${answer ? " [PUZZLE | FILE...]" : ""}`,
    `${summary.charAt(0).toUpperCase()}${summary.slice(1)}.${answer ? `\n${INPUT}` : ""}`,
    `Options:\n${flagTable([...flags, ...(answer ? INPUT_FLAGS : []), "json", "lang"])}`,
  ].join("\n\n");
}

export const techniqueList = (): string => table(TECHNIQUES.map(({ id, name }) => [id, name]));

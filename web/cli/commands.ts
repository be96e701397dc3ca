// Every command, with its flags.
import type { Command } from "./answers/answer";
import { draw } from "./answers/diagram";
import { path } from "./answers/path";
import { convert, rate, solve } from "./answers/puzzle";
import { chain, hint, wings } from "./answers/steps";

const SEARCH_FLAGS = ["techniques", "no-uniqueness"] as const;

export const COMMANDS = {
  wings: {
    summary: "find every wing in the position, and explain the smallest",
    flags: ["kinds", "max-size", "limit", "advance", "sort", "notation"],
    checks: true,
    refusal: { wings: [], more: false },
    answer: wings,
  },
  hint: {
    summary: "show and explain the easiest next step",
    flags: [...SEARCH_FLAGS, "notation"],
    checks: true,
    refusal: { step: null, explanation: null },
    answer: hint,
  },
  path: {
    summary: "list the steps that solve the puzzle",
    flags: ["goal", "basics", ...SEARCH_FLAGS, "notation"],
    checks: true,
    refusal: { steps: [], solved: false },
    answer: path,
  },
  chain: {
    summary: "check a chain in Eureka notation, link by link",
    flags: ["chain", "notation"],
    checks: true,
    refusal: { steps: [] },
    readsChain: true,
    answer: chain,
  },
  rate: { summary: "rate the puzzle from 1 to 11", flags: SEARCH_FLAGS, checks: true, answer: rate },
  solve: {
    summary: "give the solution, and say if there are none or several",
    flags: ["to", "notation"],
    isQuick: true,
    answer: solve,
  },
  convert: {
    summary: "write the position in another format",
    flags: ["to"],
    isQuick: true,
    keepsMarks: true,
    answer: convert,
  },
  diagram: {
    summary: "draw the first wing, or another step, as SVG",
    flags: [
      "technique",
      "show",
      "chain",
      "marks",
      "no-step",
      "no-candidates",
      ...SEARCH_FLAGS,
      "theme",
      "size",
      "caption",
      "notation",
    ],
    checks: true,
    answer: draw,
  },
  generate: {
    summary: "make new puzzles, each with one solution",
    flags: ["variant", "technique", "difficulty", "seed", "count", "attempts", "to"],
  },
} satisfies Record<string, Command>;

export const commandNamed = (name: string): Command | undefined =>
  Object.entries<Command>(COMMANDS).find(([known]) => known === name)?.[1];

// Refuses bad arguments before any of them reaches the core.

import { faultInRules } from "../rules/variants";
import { say } from "../words";
import type { Chain } from "./chain";
import type { SearchOptions } from "./engine";
import type { Position } from "./position";
import type { Effect } from "./step";
import { TECHNIQUES, techniqueOf } from "./techniques";

function shown(value: unknown): string {
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "string") return JSON.stringify(value.length > 24 ? `${value.slice(0, 24)}…` : value);
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value ? "an object" : String(value);
}

export function refuse(name: string, expected: string, value: unknown, ErrorType = TypeError): never {
  throw new ErrorType(`${name} must be ${expected}, but is ${shown(value)}`);
}

export function requireInteger(name: string, value: unknown, least: number, most = Infinity): void {
  if (Number.isInteger(value) && (value as number) >= least && (value as number) <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  refuse(name, `a whole number ${range}`, value, typeof value === "number" ? RangeError : TypeError);
}

function requireCellNumbers(name: string, numbers: number[], most: number): void {
  if (!Array.isArray(numbers) || numbers.length !== 81) refuse(name, "an array of 81 numbers", numbers);
  for (let cell = 0; cell < 81; cell++) {
    const number = numbers[cell];
    if (typeof number !== "number" || (number & 511) !== number || number > most)
      requireInteger(`${name}[${cell}]`, number, 0, most);
  }
}

function requireRules(rules: unknown): void {
  const fault = faultInRules(rules);
  if (!fault) return;
  const ErrorType = fault.code === "shape" || fault.code === "unknown" ? TypeError : RangeError;
  throw Object.assign(new ErrorType(`position.rules: ${say(fault.words)}`), { words: fault.words });
}

export function requirePosition(position: Position): void {
  if (typeof position !== "object" || !position) refuse("the position", "an object such as parse() returns", position);
  requireCellNumbers("position.values", position.values, 9);
  requireCellNumbers("position.candidates", position.candidates, 511);
  const { givens, rules } = position;
  if (rules !== undefined && rules !== null) requireRules(rules);
  if (givens === null || givens === undefined) return;
  if (!Array.isArray(givens) || givens.length !== 81)
    refuse("position.givens", "null or an array of 81 booleans", givens);
  for (let cell = 0; cell < 81; cell++) {
    if (typeof givens[cell] !== "boolean") refuse(`position.givens[${cell}]`, "true or false", givens[cell]);
  }
}

function requireCandidates(name: string, effect: Effect): void {
  if (typeof effect !== "object" || !effect)
    refuse(`the ${name}`, "an object with eliminations and placements", effect);
  for (const field of ["eliminations", "placements"] as const) {
    if (!Array.isArray(effect[field])) refuse(`${name}.${field}`, "an array of { cell, digit }", effect[field]);
    for (const [index, candidate] of effect[field].entries()) {
      requireInteger(`${name}.${field}[${index}].cell`, candidate?.cell, 0, 80);
      requireInteger(`${name}.${field}[${index}].digit`, candidate?.digit, 1, 9);
    }
  }
}

export function requireEffect(position: Position, step: Effect): void {
  requireCandidates("step", step);
  for (const { cell, digit } of step.placements) {
    const value = position.values[cell];
    if (value && value !== digit)
      throw new RangeError(`the step places ${digit} in cell ${cell}, which already holds ${value}`);
  }
}

export function requireCells(cells: readonly number[]): void {
  if (!Array.isArray(cells)) refuse("cells", "an array of numbers from 0 to 80", cells);
  for (const [index, cell] of cells.entries()) requireInteger(`cells[${index}]`, cell, 0, 80);
}

export function requireChain(chain: Chain): void {
  if (!Array.isArray(chain?.nodes)) refuse("the chain", "an object such as parseChain() returns", chain);
  const { nodes, strong } = chain;
  if (!Array.isArray(strong) || ![nodes.length - 1, nodes.length].includes(strong.length))
    refuse("chain.strong", "an array with a boolean for each link", strong);
  for (const [index, node] of nodes.entries()) {
    const name = `chain.nodes[${index}]`;
    if (!node?.cells?.length || !Array.isArray(node.digits) || !node.digits.length)
      refuse(name, "an object with some cells and digits", node);
    requireCells(node.cells);
    for (const digit of node.digits) requireInteger(`a digit of ${name}`, digit, 1, 9);
  }
  requireCandidates("chain", chain);
}

/** A misspelt option would otherwise be ignored in silence. */
export function requireOptions<Options extends object>(options: Options, known: readonly (keyof Options)[]): void {
  if (typeof options !== "object" || !options || Array.isArray(options)) refuse("options", "an object", options);
  for (const name in options) {
    if (!known.includes(name))
      throw new TypeError(`unknown option ${shown(name)}: the options are ${known.join(", ")}`);
  }
}

export const WHOLE_LADDER = Uint8Array.from(TECHNIQUES, () => 1);
export const LADDER_WITHOUT_GUESS = Uint8Array.from(TECHNIQUES, ({ id }) => Number(id !== "guess"));

/** One flag for each rung of the ladder. */
export function wantedBy(options: SearchOptions | undefined, byDefault: Uint8Array): Uint8Array {
  if (options === undefined) return byDefault;
  requireOptions(options, ["techniques", "uniqueness"]);
  const { techniques, uniqueness = true } = options;
  if (typeof uniqueness !== "boolean") refuse("uniqueness", "true or false", uniqueness);
  if (techniques !== undefined && !Array.isArray(techniques))
    refuse("techniques", "an array of technique ids", techniques);
  const named = techniques && new Set(Array.from(techniques, techniqueOf));
  return Uint8Array.from(TECHNIQUES, (technique, rung) => {
    if (technique.family === "uniqueness" && !uniqueness) return 0;
    return Number(named ? named.has(technique) : byDefault[rung]);
  });
}

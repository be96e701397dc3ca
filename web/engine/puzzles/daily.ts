// The wing of the day. It must never change, so it owes nothing to the generator or the ladder: a number makes a puzzle
// by the fixed recipe below, which asks the core only whether a solution is unique, and a table lists the numbers.
import { ALL_CANDIDATES, bitOf, boxOf, CELLS, columnOf, DIGITS, rowOf } from "../../common/grid";
import { refuse } from "../arguments";
import type { Position } from "../position";
import { geometryOf } from "../position/geometry";
import type { Daily } from "../results";
import { DAILY_WEEKS, type Series, WEEKDAYS } from "./daily-table";

const FIRST_MONDAY = Date.UTC(2026, 0, 5);
const DAY = 24 * 60 * 60 * 1000;

type Shuffle = <Item>(items: readonly Item[]) => Item[];

function shuffler(seed: number): Shuffle {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  function below(bound: number): number {
    counter = (counter + 0x9e3779b9) | 0;
    let mixed = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) % bound;
  }
  return (items) => {
    const left = [...items];
    return items.flatMap(() => left.splice(below(left.length), 1));
  };
}

function fullGrid(shuffle: Shuffle): number[] {
  const orders = CELLS.map(() => shuffle(DIGITS));
  const used = new Uint16Array(27);
  function fillFrom(cell: number): number[] | undefined {
    if (cell === 81) return [];
    const houses = [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)];
    for (const digit of orders[cell] ?? []) {
      if (houses.some((house) => (used[house] as number) & bitOf(digit))) continue;
      for (const house of houses) (used[house] as number) ^= bitOf(digit);
      const rest = fillFrom(cell + 1);
      if (rest) return [digit, ...rest];
      for (const house of houses) (used[house] as number) ^= bitOf(digit);
    }
    return undefined;
  }
  return fillFrom(0) as number[];
}

type IsUnique = (puzzle: Position) => boolean;

/** Takes givens from a full grid in opposite pairs, for as long as one solution remains. */
function numberedGivens(number: number, isUnique: IsUnique): number[] {
  const shuffle = shuffler(number);
  const candidates = CELLS.map(() => ALL_CANDIDATES);
  let givens = fullGrid(shuffle);
  for (const cell of shuffle(CELLS.slice(0, 41))) {
    const values = [...givens];
    values[cell] = values[80 - cell] = 0;
    if (isUnique({ values, givens: null, candidates })) givens = values;
  }
  return givens;
}

const numberAt = (gaps: string, index: number): number =>
  gaps.split(" ", index + 1).reduce((number, gap) => number + Number.parseInt(gap, 36), 0);

function daysSinceStart(date: string): number {
  const time = typeof date === "string" && /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(date))
    refuse("date", 'a day such as "2027-01-31"', date, typeof date === "string" ? RangeError : TypeError);
  return (time - FIRST_MONDAY) / DAY;
}

export function dailyPuzzle(date: string, isUnique: IsUnique): Daily {
  const days = daysSinceStart(date);
  const round = Math.floor(days / (7 * DAILY_WEEKS));
  const day = days - round * 7 * DAILY_WEEKS;
  const [week, choices] = [Math.floor(day / 7), WEEKDAYS[day % 7] ?? []];
  const [technique, gaps] = choices[week % choices.length] as Series;
  // Outside the table's years its puzzles come round again, with other digits.
  const digits = round ? shuffler(round)(DIGITS) : DIGITS;
  const givens = numberedGivens(numberAt(gaps, Math.floor(week / choices.length)), isUnique);
  const values = givens.map((given) => digits[given - 1] ?? 0);
  const candidates = geometryOf(undefined).legalCandidates(values);
  return { puzzle: { values, givens: values.map(Boolean), candidates }, technique };
}

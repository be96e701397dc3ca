// The tests' own reading of dots, lines and outside clues.
// A check is `{ clue, cells, holds(masks) }`. It fails only if no digits of the masks keep it, and is exact for a full grid.
import { boxOf, CELLS, columnOf, DIGITS, range } from "./cells.js";

const least = (mask) => 32 - Math.clz32(mask & -mask);
const most = (mask) => 32 - Math.clz32(mask);
const bit = (digit) => 1 << (digit - 1);
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
const stepsAlong = (cells) => cells.slice(1).map((cell, index) => [cells[index], cell]);

export const SIDES = CELLS.flatMap((cell) => [
  columnOf(cell) < 8 && [cell, cell + 1],
  cell < 72 && [cell, cell + 9],
]).filter(Boolean);
const unmarked = (marks = []) =>
  SIDES.filter((side) => !marks.some(({ cells }) => side.every((cell) => cells.includes(cell))));
const isWhite = (a, b) => Math.abs(a - b) === 1;
const isBlack = (a, b) => a === 2 * b || b === 2 * a;

const tables = new Map();

/** For each mask of one cell, the digits that the other can have. */
function supportOf(allows) {
  const partners = DIGITS.map((x) => total(DIGITS.filter((y) => allows(x, y)).map(bit)));
  const support = (mask) => partners.reduce((all, own, index) => (mask & (1 << index) ? all | own : all), 0);
  if (!tables.has(`${partners}`)) tables.set(`${partners}`, range(512).map(support));
  return tables.get(`${partners}`);
}

function pair([a, b], allows) {
  const [forward, backward] = [supportOf(allows), supportOf((x, y) => allows(y, x))];
  const keeps = (masks, cell) => masks[cell] & (cell === a ? backward[masks[b]] : forward[masks[a]]);
  return { cells: [a, b], allows, keeps, holds: (masks) => keeps(masks, a) > 0 };
}

/** `terms` are `[cell, weight]`, and a cell may come twice. */
export function sumCheck(terms, sum) {
  function holds(masks) {
    let [low, high] = [0, 0];
    for (const [cell, weight] of terms) {
      low += weight * (weight > 0 ? least : most)(masks[cell]);
      high += weight * (weight > 0 ? most : least)(masks[cell]);
    }
    return low <= sum && sum <= high;
  }
  return { cells: [...new Set(terms.map(([cell]) => cell))], terms, sum, holds };
}

const weighted = (cells, weight) => cells.map((cell) => [cell, weight]);
const among = (cells, sets) => ({
  cells,
  holds: (masks) => sets.some((set) => cells.every((cell) => masks[cell] & set)),
});

function visitsOf(cells, regions) {
  const regionOf = (cell) => (regions ? regions.findIndex((region) => region.includes(cell)) : boxOf(cell));
  const starts = range(cells.length).filter((index) => !index || regionOf(cells[index]) !== regionOf(cells[index - 1]));
  return starts.map((start, index) => cells.slice(start, starts[index + 1]));
}

function between(cells) {
  const [inner, ends] = [cells.slice(1, -1), [cells[0], cells.at(-1)]];
  const rises = (masks, low, high) => {
    const room = (bit(most(masks[high])) - 1) & ~(2 * bit(least(masks[low])) - 1);
    return inner.every((cell) => masks[cell] & room);
  };
  return { cells: [...new Set(cells)], holds: (masks) => rises(masks, ...ends) || rises(masks, ends[1], ends[0]) };
}

function sandwich(cells, sum) {
  const CRUSTS = bit(1) | bit(9);
  function holds(masks) {
    for (let from = 0; from < 8; from++) {
      let [low, high] = [0, 0];
      for (let to = from + 1, size = 0; to < 9 && masks[cells[from]] & CRUSTS; to++, size++) {
        const [one, other] = [masks[cells[from]], masks[cells[to]]];
        const lowest = (size * (size + 3)) / 2;
        const fits = Math.max(low, lowest) <= sum && sum <= Math.min(high, 10 * size - lowest);
        if (fits && ((one & bit(1) && other & bit(9)) || (one & bit(9) && other & bit(1)))) return true;
        if (!(other & ~CRUSTS)) break;
        low += least(other & ~CRUSTS);
        high += most(other & ~CRUSTS);
      }
    }
    return false;
  }
  return { cells, isSandwich: true, holds };
}

function quadruple(cells, digits) {
  const isMet = (masks, digit) =>
    cells.filter((cell) => masks[cell] & bit(digit)).length >= digits.filter((own) => own === digit).length;
  return { cells, holds: (masks) => digits.every((digit) => isMet(masks, digit)) };
}

/** For each field of `Rules`, what one of its items is as a step's clue, `[cells, values]`, and then its checks. */
const READERS = {
  thermos: (cells) => [cells, [0], stepsAlong(cells).map((two) => pair(two, (a, b) => a < b))],
  cages: ({ cells, sum }) => [cells, [sum], sum ? [sumCheck(weighted(cells, 1), sum)] : []],
  odd: (cell) => [[cell], [0], [among([cell], [0x155])]],
  even: (cell) => [[cell], [0], [among([cell], [0xaa])]],
  dots: ({ cells, kind }) => [cells, [Number(kind === "black")], [pair(cells, kind === "black" ? isBlack : isWhite)]],
  xv: ({ cells, sum }) => [cells, [sum], [pair(cells, (a, b) => a + b === sum)]],
  greater: (cells) => [cells, [0], [pair(cells, (a, b) => a > b)]],
  whispers: ({ cells, difference }) => [
    cells,
    [difference],
    stepsAlong(cells).map((two) => pair(two, (a, b) => Math.abs(a - b) >= difference)),
  ],
  palindromes: (cells) => [
    cells,
    [0],
    range(cells.length >> 1).map((index) => pair([cells[index], cells.at(-1 - index)], (a, b) => a === b)),
  ],
  renbans: (cells) => [
    cells,
    [0],
    [
      among(
        cells,
        range(10 - cells.length).map((low) => (2 ** cells.length - 1) << low),
      ),
    ],
  ],
  quadruples: ({ cells, digits }) => [cells, digits, [quadruple(cells, digits)]],
  arrows: ({ bulb, line }) => [
    [...bulb, ...line],
    [bulb.length],
    [sumCheck([...weighted(line, 1), ...bulb.map((cell, index) => [cell, -(10 ** (bulb.length - 1 - index))])], 0)],
  ],
  littleKillers: ({ cells, sum }) => [cells, [sum], [sumCheck(weighted(cells, 1), sum)]],
  regionSums(cells, { regions }) {
    const visits = visitsOf(cells, regions);
    const equal = (one, other) => sumCheck([...weighted(one, 1), ...weighted(other, -1)], 0);
    return [cells, [0], visits.flatMap((one, index) => visits.slice(index + 1).map((other) => equal(one, other)))];
  },
  betweens: (cells) => [cells, [0], [between(cells)]],
  sandwiches: ({ cells, sum }) => [cells, [sum], [sandwich(cells, sum)]],
  nonConsecutive: () => [[], [0], SIDES.map((two) => pair(two, (a, b) => !isWhite(a, b)))],
  allDots: (_, { dots }) => [
    [],
    [0],
    unmarked(dots).map((two) => pair(two, (a, b) => !isWhite(a, b) && !isBlack(a, b))),
  ],
  allXv: (_, { xv }) => [[], [0], unmarked(xv).map((two) => pair(two, (a, b) => a + b !== 5 && a + b !== 10))],
};

const known = new WeakMap();

/** Every check of these rules. `clue` is as a step would have it. */
export function checksUnder(rules) {
  const checksOf = (rule) => (item) => {
    const [cells, values, checks] = READERS[rule](item, rules);
    return checks.map((check) => ({ ...check, clue: { rule, cells, values } }));
  };
  const itemsOf = (rule) => (rules[rule] === true ? [true] : rules[rule] || []);
  if (!known.has(rules))
    known.set(
      rules,
      Object.keys(READERS).flatMap((rule) => itemsOf(rule).flatMap(checksOf(rule))),
    );
  return known.get(rules);
}

function keptByTrying(holds, masks, cell) {
  const all = masks[cell];
  let kept = 0;
  for (let left = all; left; left &= left - 1) {
    masks[cell] = left & -left;
    if (holds(masks)) kept |= masks[cell];
  }
  return kept;
}

/** Strikes each digit with which a check fails, and calls `onChange` with its cell. False if a cell has none left. */
export function narrowByChecks(checks, masks, onChange) {
  for (const { cells, holds, keeps } of checks) {
    for (const cell of cells) {
      const all = masks[cell];
      masks[cell] = keeps ? keeps(masks, cell) : keptByTrying(holds, masks, cell);
      if (!masks[cell]) return false;
      if (masks[cell] !== all) onChange(cell);
    }
  }
  return true;
}

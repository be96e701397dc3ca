// Random dots, lines and outside clues that a given grid keeps.
import { CELLS, columnOf, range, rowOf } from "./cells.js";
import { checksUnder, SIDES, total } from "./clues.js";

/** A grid with no consecutive neighbours, which chance would never give. */
export const NON_CONSECUTIVE = CELLS.map(
  (cell) => ((4 * columnOf(cell) + 3 * rowOf(cell) + 4 * Math.floor(cell / 27) + 3) % 9) + 1,
);

const touching = (cell) =>
  CELLS.filter((other) => other !== cell && [rowOf, columnOf].every((of) => Math.abs(of(cell) - of(other)) < 2));

/** For each field of `Rules`, a function that proposes a clue, which the grid may break. */
function proposalsFor(grid, random) {
  const digitsAt = (cells) => cells.map((cell) => grid[cell]);
  const side = () => random.shuffled(random.pick(SIDES));
  // Now and then a line comes back to a cell.
  function line(shortest, longest) {
    const cells = [random.pick(CELLS)];
    for (let left = random.between(shortest, longest); left > 1; left--) {
      const free = touching(cells.at(-1)).filter((cell) => !cells.includes(cell) || random.chance(0.05));
      cells.push(random.pick(free) ?? touching(cells.at(-1))[0]);
    }
    return cells;
  }
  return {
    odd: () => random.pick(CELLS),
    even: () => random.pick(CELLS),
    dots: () => ({ cells: side(), kind: random.pick(["white", "black"]) }),
    xv: () => ({ cells: side(), sum: random.pick([5, 10]) }),
    greater: side,
    whispers: () => ({ cells: line(3, 6), difference: random.pick([4, 5, 5]) }),
    palindromes: () => line(3, 5),
    renbans: () => line(2, 5),
    betweens: () => line(3, 6),
    regionSums: () => line(3, 7),
    arrows(cells = line(3, 6), size = cells.length > 4 && random.chance(0.5) ? 2 : 1) {
      return { bulb: cells.slice(0, size), line: cells.slice(size) };
    },
    quadruples(corner = random.pick(CELLS.filter((cell) => columnOf(cell) < 8 && cell < 72))) {
      const cells = [0, 1, 9, 10].map((step) => corner + step);
      return { cells, digits: digitsAt(random.shuffled(cells).slice(random.below(3))).sort() };
    },
    littleKillers(length = random.between(2, 9), isRising = random.chance(0.5)) {
      const cells = range(length).map((step) =>
        isRising ? 9 * (length - 1) - 8 * step : 9 * (9 - length) + 10 * step,
      );
      const turned = random.chance(0.5) ? cells : cells.map((cell) => 80 - cell);
      return { cells: turned, sum: total(digitsAt(turned)) };
    },
    sandwiches(index = random.below(9), lineOf = random.pick([rowOf, columnOf])) {
      const cells = CELLS.filter((cell) => lineOf(cell) === index);
      const [from, to] = [1, 9].map((digit) => digitsAt(cells).indexOf(digit)).sort();
      return { cells, sum: total(digitsAt(cells).slice(from + 1, to)) };
    },
  };
}

export const CLUE_FIELDS = Object.keys(proposalsFor());

const hasRepeat = (items) => new Set(items).size < items.length;

/** The clue's cells if the grid keeps it, and otherwise nothing. */
function cellsIfKept(field, clue, grid, regions) {
  const checks = checksUnder({ regions, [field]: [clue] });
  const cells = checks[0]?.clue.cells;
  if (field === "renbans" && hasRepeat(cells.map((cell) => grid[cell]))) return null;
  if (["arrows", "palindromes"].includes(field) && hasRepeat(cells)) return null;
  if (field === "arrows" && clue.bulb.length > 1 && clue.bulb[1] !== clue.bulb[0] + 1) return null;
  const masks = grid.map((digit) => 1 << (digit - 1));
  return checks.every(({ holds }) => holds(masks)) && cells;
}

/** Up to `count` clues of a rule, no two of them in the same cells. */
export function randomClues(field, grid, random, count, regions) {
  const [clues, propose] = [new Map(), proposalsFor(grid, random)[field]];
  for (let left = 3000; left && clues.size < count; left--) {
    const clue = propose();
    const cells = cellsIfKept(field, clue, grid, regions);
    if (cells) clues.set(`${[...cells].sort()}`, clue);
  }
  return [...clues.values()];
}

/** Every dot, or every X and V, that the grid has, and the rule that there are no others. */
export function negativeRules(field, grid) {
  const kinds = field === "dots" ? [{ kind: "white" }, { kind: "black" }] : [{ sum: 5 }, { sum: 10 }];
  const clueOn = (cells) => kinds.map((kind) => ({ cells, ...kind })).find((clue) => cellsIfKept(field, clue, grid));
  return { [field]: SIDES.flatMap((cells) => clueOn(cells) ?? []), [field === "dots" ? "allDots" : "allXv"]: true };
}

/** Adds two to four kinds of clue that the grid keeps, each `most` times at most. */
export function withDrawnClues(rules, grid, random, { kinds = random.between(2, 4), most = 6 } = {}) {
  const drawn = { ...rules };
  for (const field of random.shuffled(CLUE_FIELDS).slice(0, kinds)) {
    const clues = randomClues(field, grid, random, random.between(1, most), rules.regions);
    if (clues.length) drawn[field] = clues;
  }
  for (const field of ["dots", "xv"]) {
    if (drawn[field] && most > 1 && random.chance(0.3)) Object.assign(drawn, negativeRules(field, grid));
  }
  return drawn;
}

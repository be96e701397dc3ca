// Wings straight from their definitions, with no thought for speed or for their shape.
import {
  ascending,
  bit,
  CELLS,
  candidateName,
  cellName,
  commonHouses,
  digitsOf,
  HOUSES,
  holders,
  inHouse,
  premises,
  range,
  seeEachOther,
  sees,
  seesAll,
  size,
  unionOf,
} from "./grid.js";

export const removals = (candidates, digit, sources) =>
  holders(candidates, CELLS, digit)
    .filter((cell) => seesAll(cell, sources))
    .map((cell) => ({ cell, digit }));

/** A digit is restricted when all of the set's cells that hold it see each other. */
export const unrestrictedDigits = (candidates, cells) =>
  digitsOf(unionOf(candidates, cells)).filter((digit) => !seeEachOther(holders(candidates, cells, digit)));

/** Whether some smaller, non-empty group of the cells holds no more digits than it has cells. */
export const isPadded = (candidates, cells) =>
  range(2 ** cells.length - 2)
    .map((index) => cells.filter((_, place) => ((index + 1) >> place) & 1))
    .some((group) => size(unionOf(candidates, group)) <= group.length);

/** What N cells with N digits remove, as a wing or a ring. Null if the cells are neither. */
export function bentSetEffect(candidates, cells) {
  const digits = digitsOf(unionOf(candidates, cells));
  const unrestricted = unrestrictedDigits(candidates, cells);
  if (digits.length !== cells.length || unrestricted.length > 1) return null;
  const ring = unrestricted.length === 0;
  const eliminations = (ring ? digits : unrestricted).flatMap((digit) =>
    removals(candidates, digit, holders(candidates, cells, digit)),
  );
  return { ring, eliminations };
}

/** The wing that these cells are listed as, or null. */
export function bentSet(candidates, cells) {
  const effect = cells.length >= 3 ? bentSetEffect(candidates, cells) : null;
  if (!effect?.eliminations.length || isPadded(candidates, cells)) return null;

  const houses = commonHouses(cells);
  if (houses.length) {
    // By a king's move, even a triple that a line and a box both hold can reach outside them.
    const reachesOut = effect.eliminations.some(({ cell }) => !houses.some((house) => inHouse(cell, house)));
    return cells.length === 3 && reachesOut ? { technique: "naked-triple", cells, ...effect, ring: false } : null;
  }
  const isXy = cells.length === 3 && cells.every((cell) => size(candidates[cell]) === 2);
  return { technique: `${isXy ? "xy" : "rstuvwxyz".slice(-cells.length)}-wing`, cells, ...effect };
}

/**
 * The cells of every unpadded bent set. It tries every set of open cells, but for those with too many digits or two
 * unrestricted ones: more cells can't help.
 */
export function bentSets(candidates, maxSize) {
  const found = [];
  function grow(cells, digits, unrestricted, later) {
    if (cells.length && size(digits) <= cells.length) {
      // Any larger set would be padded.
      if (bentSetEffect(candidates, cells) && !isPadded(candidates, cells)) found.push(cells);
      return;
    }
    const unrestrictedWith = (cell) =>
      cells.reduce(
        (mask, other) => (sees(cell, other) ? mask : mask | (candidates[cell] & candidates[other])),
        unrestricted,
      );
    const fitting = later.filter(
      (cell) => size(digits | candidates[cell]) <= maxSize && size(unrestrictedWith(cell)) < 2,
    );
    if (cells.length + fitting.length < size(digits)) return;
    fitting.forEach((cell, index) => {
      grow([...cells, cell], digits | candidates[cell], unrestrictedWith(cell), fitting.slice(index + 1));
    });
  }
  const open = CELLS.filter((cell) => candidates[cell]);
  grow([], 0, 0, open);
  return found;
}

/** The places of x in each house where every one sees one of the pair, and neither of the pair sees them all. */
export const wWingLinks = (candidates, [a, b], x) =>
  HOUSES.map((house) => holders(candidates, house, x)).filter(
    (places) => places.every((cell) => sees(cell, a) || sees(cell, b)) && !seesAll(a, places) && !seesAll(b, places),
  );

/** The W-Wings on this pair of cells, one for each removed digit. `links` holds the cells of each possible link. */
export function wWings(candidates, [a, b]) {
  if (size(candidates[a]) !== 2 || candidates[a] !== candidates[b] || sees(a, b)) return [];
  return digitsOf(candidates[a]).flatMap((y) => {
    const [x] = digitsOf(candidates[a] & ~bit(y));
    const links = wWingLinks(candidates, [a, b], x);
    const eliminations = removals(candidates, y, [a, b]);
    if (!links.length || !eliminations.length) return [];
    const technique = links.some((places) => places.length === 2) ? "w-wing" : "grouped-w-wing";
    return [{ technique, cells: [a, b], ring: false, eliminations, links }];
  });
}

/** Every wing of the position, in no particular order. A W-Wing's `cells` are only its pair. */
export function slowWings(position, { maxSize = 9 } = {}) {
  const candidates = premises(position);
  const pairs = CELLS.flatMap((b) => range(b).map((a) => [a, b]));
  const bent = bentSets(candidates, maxSize).flatMap((cells) => bentSet(candidates, cells) ?? []);
  return [...bent, ...pairs.flatMap((pair) => wWings(candidates, pair))];
}

export const isWWing = ({ technique }) => technique === "w-wing" || technique === "grouped-w-wing";

/** One line that is the same for the engine's wing and for ours. */
export function wingKey(wing) {
  const cells = ascending(isWWing(wing) ? wing.cells.slice(0, 2) : wing.cells).map(cellName);
  const ring = wing.ring && wing.technique !== "naked-triple" ? " ring" : "";
  return `${wing.technique}${ring} ${cells} => ${wing.eliminations.map(candidateName).sort()}`;
}

export const wingKeys = (wings) => wings.map(wingKey).sort();

// The reader's `Variant`, of c/scan/read/variant.h, as rules.

import { CELLS } from "../common/grid";
import type { Rules } from "../rules";

const MOST_THERMOS = 40;

/** The id, among `unread`, of marks in a picture that look like rules. */
const PICTURE_MARKS = "picture";

/** A group is named by one of its cells, plus 1. */
const groupsOf = (names: number[]) =>
  CELLS.filter((head) => names[head] === head + 1).map((head) => ({
    head,
    cells: CELLS.filter((cell) => names[cell] === head + 1),
  }));

/** `take` gives the next bytes. */
export function rulesInPicture(take: (count: number) => number[]): { rules?: Rules } {
  const [cageNames, sums, regionNames] = [take(81), take(81), take(81)];
  const cages = groupsOf(cageNames).map(({ head, cells }) => ({ cells, ...(sums[head] && { sum: sums[head] }) }));
  const regions = groupsOf(regionNames).map(({ cells }) => cells);
  const paths = Array.from({ length: MOST_THERMOS }, () => take(10).flatMap((name) => (name ? name - 1 : [])));
  const thermos = paths.filter((path) => path.length);
  const diagonals = (["down", "up"] as const).filter(() => take(1)[0]);
  const [hasWindows, lacksBoxes, hasUnread, isProven] = take(4);
  const rules: Rules = {
    ...(diagonals.length && { diagonals }),
    ...(hasWindows && { windoku: true }),
    ...((regions.length || lacksBoxes) && { regions }),
    ...(cages.length && { cages }),
    ...(thermos.length && { thermos }),
    ...(hasUnread && { unread: [PICTURE_MARKS] }),
  };
  if (!Object.keys(rules).length) return {};
  return { rules: hasUnread || !isProven ? { ...rules, unconfirmed: true } : rules };
}

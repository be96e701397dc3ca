// The player's corrections to a reading. A cell that they have changed is no longer in doubt.

import { bitOf } from "../../../common/grid";
import { confirmed, type Rules } from "../../../rules";
import type { Scan } from "../../../scan/types";

/** An emptied cell keeps its place among the givens, so that a digit typed there later is a given again. */
function corrected(scan: Scan, cell: number, value: number, marks: number, isGiven = scan.givens?.[cell]): Scan {
  const put = <Item>(list: readonly Item[], item: Item) => list.map((old, at) => (at === cell ? item : old));
  return {
    ...scan,
    values: put(scan.values, value),
    marks: put(scan.marks, marks),
    givens: scan.givens && put(scan.givens, Boolean(isGiven)),
    doubtful: scan.doubtful.filter((other) => other !== cell),
  };
}

/** A digit that the reader missed is an entry if the picture has others, and else a given. 0 empties the cell. */
export function withDigit(scan: Scan, cell: number, digit: number): Scan {
  const hasEntries = scan.values.some((value, at) => value && !scan.givens?.[at]);
  const isMissed = digit > 0 && !scan.values[cell] && !scan.givens?.[cell];
  return corrected(scan, cell, digit, 0, isMissed ? !hasEntries : undefined);
}

export const withMarkToggled = (scan: Scan, cell: number, digit: number): Scan =>
  corrected(scan, cell, 0, (scan.marks[cell] ?? 0) ^ bitOf(digit));

export const isGiven = ({ values, givens }: Scan, cell: number): boolean =>
  Boolean(values[cell]) && (givens?.[cell] ?? true);

export function withGivenToggled(scan: Scan, cell: number): Scan {
  const givens = scan.givens ?? scan.values.map(Boolean);
  return corrected({ ...scan, givens }, cell, scan.values[cell] ?? 0, 0, !givens[cell]);
}

export function withRules({ rules: _, ...scan }: Scan, rules: Rules): Scan {
  return Object.keys(confirmed(rules)).length ? { ...scan, rules } : scan;
}

/** The player says that what looked like other rules is only decoration. */
export function withoutUnread(scan: Scan): Scan {
  const { unread: _, ...rules } = scan.rules ?? {};
  return withRules(scan, rules);
}

export const withRulesConfirmed = (scan: Scan): Scan => withRules(scan, confirmed(scan.rules ?? {}));

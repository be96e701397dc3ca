import * as words from "../generated/words/explain";
import type { Message } from "../words";

/** "three": spelled out, so that a count is never taken for a Sudoku digit. */
export const spelled = (count: number): Message => words.spelled({ count });

/** The arguments of a sentence that both agrees with a count and spells it out. */
export const counting = ({ length }: readonly unknown[]) => ({ count: length, spelled: spelled(length) });

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

export const ascending = (numbers: readonly number[]): number[] => unique(numbers).sort((a, b) => a - b);

export const uniqueBy = <T>(items: readonly T[], keyOf: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

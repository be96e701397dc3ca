// What a worksheet holds, and the link that makes it again.
import type { SheetBoard, Wish } from "../../../coach/generate";
import type { Level } from "../../../engine/results";
import { type Family, isTechniqueId, needsClues, TECHNIQUES, type TechniqueId } from "../../../engine/techniques";
import { boardsHash } from "../../../formats/share-link";
import { LEVELS } from "../../../generated/names";

export type SheetOrder = {
  /** Puzzles of a level, or exercises in a technique or in a mix of a family's. */
  kind: Level | Family | TechniqueId;
  count: number;
  seed: string;
  title: string;
  candidates: boolean;
  /** The boards' fingerprint, which tells if another release makes other boards from the seed. */
  check?: string;
};

export const SHEET_COUNTS = [2, 4, 6, 12];

/** The generator makes no clues, and a guess is nothing to find. */
export const drilledIn = (family: string): TechniqueId[] =>
  TECHNIQUES.filter((technique) => technique.family === family)
    .map(({ id }) => id)
    .filter((id) => !needsClues(id) && id !== "guess");

export const isLevel = (kind: unknown): kind is Level => LEVELS.includes(kind as Level);

/** Undefined for a level, and for whatever can't be drilled. */
export const familyOfKind = (kind: string): Family | undefined =>
  TECHNIQUES.find(({ id, family }) => (family === kind || id === kind) && drilledIn(family).includes(id))?.family;

export const newSeed = (): string => Math.random().toString(36).slice(2, 7);

/** A mix leaves out a family's hardest, which nobody finds with no word of what to look for. */
const MOST_IN_A_MIX = 6;

export function wishesOf({ kind, count, seed }: SheetOrder): Wish[] {
  const mix = isTechniqueId(kind) ? [kind] : drilledIn(kind).slice(0, MOST_IN_A_MIX);
  const first = [...seed].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return Array.from({ length: count }, (_, index) => ({
    seed: `${seed} ${index}`,
    ...(isLevel(kind) ? { difficulty: kind } : { technique: mix[(first + index) % mix.length] as TechniqueId }),
  }));
}

export const checkOf = (boards: SheetBoard[]): string => boardsHash(boards.map(({ position }) => position));

export function sheetFragment({ kind, count, seed, check, candidates, title }: SheetOrder): string {
  const fields = { sheet: kind, count: `${count}`, seed, check, candidates: candidates && "1", title: title.trim() };
  return `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value) as string[][])}`;
}

/** Null if the fragment names no sheet that can be made. */
export function readSheetFragment(fragment: string): SheetOrder | null {
  const {
    sheet: kind = "",
    count,
    seed,
    check,
    candidates,
    title = "",
  } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (!(isLevel(kind) || familyOfKind(kind)) || !SHEET_COUNTS.includes(Number(count)) || !seed) return null;
  return {
    kind: kind as SheetOrder["kind"],
    count: Number(count),
    seed,
    check,
    candidates: Boolean(candidates),
    title,
  };
}

// The puzzles that the player has solved, from which statistics and the daily streak are worked out.
import type { Level } from "../../engine/results";
import type { RecordKind, Store } from "../../store/store";

/** `at` is in milliseconds since 1970, and `day` is the date of a wing of the day. */
export type SolvedPuzzle = { at: number; seconds: number; hints: number; level: Level | null; day?: string };

/** By the puzzle's fingerprint. */
type Finishes = Record<string, SolvedPuzzle>;

const FINISHES: RecordKind<Finishes> = {
  format: 1,
  decode(data) {
    const isSound = ({ at, seconds, hints }: SolvedPuzzle) => [at, seconds, hints].every((count) => count >= 0);
    if (Array.isArray(data) || !Object.values(data as Finishes).every(isSound))
      throw new TypeError("this is not a record of solved puzzles");
    return data as Finishes;
  },
};

const readRecord = (store: Store): Finishes => store.read(FINISHES, "finishes") ?? {};

export const readFinishes = (store: Store): SolvedPuzzle[] => Object.values(readRecord(store));

/** A puzzle counts once, as it was first solved: a second time, the player knows the way. */
export function addFinishes(store: Store, added: Finishes): void {
  store.update(FINISHES, "finishes", (stored) => {
    const all = { ...stored };
    for (const [puzzle, finish] of Object.entries(added)) {
      const other = all[puzzle] ?? finish;
      all[puzzle] = other.at <= finish.at ? { ...finish, ...other } : { ...other, ...finish };
    }
    return all;
  });
}

export const mergeFinishes = (store: Store, from: Store): void => addFinishes(store, readRecord(from));

/** Only a puzzle that was solved with no hint can set the best time. */
export function statisticsOf(finishes: SolvedPuzzle[]) {
  const ascending = (some: SolvedPuzzle[]) => some.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const unaided = ascending(finishes.filter(({ hints }) => !hints));
  const usual = ascending(finishes)[Math.floor((finishes.length - 1) / 2)];
  return { solved: finishes.length, unaided: unaided.length, best: unaided[0], usual };
}

const DAY_MS = 86_400_000;

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** Runs of days whose puzzles are solved. The current one may end yesterday, since today's can still be played. */
export function streaksOf(finishes: SolvedPuzzle[], today: string) {
  const days = new Set(finishes.flatMap(({ day }) => day ?? []));
  const runs = new Map<string, number>();
  for (const day of [...days].sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return {
    days,
    current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}

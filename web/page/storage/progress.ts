// How practice has gone, for each kind of wing. docs/contributing.md describes the records.
import type { QuizResult } from "../../play/quiz/use-quiz";
import type { RecordKind, Store } from "../../store/store";

export type Tally = { solved: number; unaided: number; shown: number; streak: number; best: number };
/** By technique id. Ids and fields from a later release are kept. */
export type Progress = Partial<Record<string, Tally>>;

/** What has happened to an exercise, which its link can bring back. */
type Met = { exercise: string; state: "helped" | "counted" };

export const NO_TALLY: Tally = { solved: 0, unaided: 0, shown: 0, streak: 0, best: 0 };
const EXERCISES_REMEMBERED = 100;

const isCount = (value: unknown) => Number.isInteger(value) && Number(value) >= 0;
const isTally = (tally: Record<string, unknown> | null) =>
  Object.keys(NO_TALLY).every((field) => isCount(tally?.[field]));

const PROGRESS: RecordKind<Progress> = {
  format: 1,
  decode(data) {
    if (typeof data !== "object" || !data || Array.isArray(data) || !Object.values(data).every(isTally)) {
      throw new TypeError("this is not a record of practice");
    }
    return data as Progress;
  },
};

const MET: RecordKind<Met[]> = { format: 2, decode: (data) => (data as Met[]).filter((met) => met?.exercise) };

export const readProgress = (store: Store): Progress => store.read(PROGRESS, "practice") ?? {};

/** Notes what has happened to an exercise, unless it is counted already, and returns what had happened before. */
export function noteExercise(store: Store, exercise: string, state: Met["state"]): Met["state"] | undefined {
  const all = store.read(MET, "exercises") ?? [];
  const before = all.find((met) => met.exercise === exercise);
  const others = all.filter((met) => met !== before).slice(0, EXERCISES_REMEMBERED - 1);
  if (before?.state !== "counted") store.write(MET, "exercises", [{ exercise, state }, ...others]);
  return before?.state;
}

/** An exercise counts once. It reads afresh, so that two tabs add up. */
export function recordResult(
  store: Store,
  kind: string,
  exercise: string,
  { revealed, hints, wrongAnswers }: Omit<QuizResult, "step">,
): Tally {
  const before = noteExercise(store, exercise, "counted");
  const unaided = !revealed && !hints && !wrongAnswers && before !== "helped";
  function counted(old = NO_TALLY): Tally {
    const streak = unaided ? old.streak + 1 : 0;
    return {
      ...old,
      solved: old.solved + Number(!revealed),
      unaided: old.unaided + Number(unaided),
      shown: old.shown + Number(revealed),
      streak,
      best: Math.max(old.best, streak),
    };
  }
  if (before !== "counted") store.update(PROGRESS, "practice", (all) => ({ ...all, [kind]: counted(all?.[kind]) }));
  return readProgress(store)[kind] ?? NO_TALLY;
}

/** The two may share exercises, so tallies aren't added: of each kind, the one with more exercises stands. */
export function mergeProgress(store: Store, from: Store): void {
  const tried = ({ solved, shown }: Tally) => solved + shown;
  store.update(PROGRESS, "practice", (stored) => {
    const progress = { ...stored };
    for (const [kind, theirs = NO_TALLY] of Object.entries(readProgress(from))) {
      const ours = progress[kind] ?? NO_TALLY;
      progress[kind] = { ...(tried(theirs) > tried(ours) ? theirs : ours), best: Math.max(ours.best, theirs.best) };
    }
    return progress;
  });
}

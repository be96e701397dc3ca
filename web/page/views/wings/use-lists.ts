import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isFaulty } from "../../../coach/advice";
import { call } from "../../../coach/jobs";
import { survey as surveyOf } from "../../../coach/survey";
import { type JobState, useJob } from "../../../coach/use-job";
import type { Step } from "../../../engine/step";
import { isAnyWing } from "../../../engine/techniques";
import { type Game, positionOf, puzzleOf } from "../../../game";
import { usePage } from "../../session/context";
import type { Settings } from "../../storage/settings";
import { useFilters } from "./use-filters";
import { isShown, type Row, usePath } from "./use-path";

export type ListName = Settings["list"];

/** Long enough for a usual search, so that the view changes once and doesn't flicker through an empty state. */
const HOLD_MS = 200;
/** Only a contrived board has more wings than this, but one can have hundreds of thousands. */
const FIRST_LIMIT = 2000;
const NONE: Step[] = [];

/** A job's result, or for a moment after its arguments change, the result before. */
function useHeld<Result>({ status, result }: JobState<Result>): Result | undefined {
  const [held, hold] = useState(result);
  useLayoutEffect(() => {
    if (status !== "running") return hold(result);
    const timer = setTimeout(() => hold(undefined), HOLD_MS);
    return () => clearTimeout(timer);
  }, [status, result]);
  return status === "running" ? held : result;
}

/** The steps that the Wings view can list. Only the open tab's are searched for. */
export function useLists(game: Game) {
  const { session, settings, search, namedStep } = usePage();
  const latest = useMemo(() => positionOf(game), [game]);
  const puzzle = useMemo(() => puzzleOf(game), [game]);
  const [wantedTab, showTab] = useState(namedStep ? "wings" : settings.list);
  function setTab(list: ListName) {
    showTab(list);
    session.changeSettings({ list });
  }
  // A link may name any wing.
  const [allWings, showAllWings] = useState(Boolean(namedStep) || settings.allWings);
  function toggleAllWings() {
    showAllWings(!allWings);
    session.changeSettings({ allWings: !allWings });
  }
  const [limit, setLimit] = useState(FIRST_LIMIT);
  const [riskedIn, setRiskedIn] = useState<Game | null>(null);

  const surveyJob = useJob(surveyOf, latest, search, limit);
  const survey = useHeld(surveyJob);
  const position = survey?.position ?? latest;
  const faulty = Boolean(survey?.check && isFaulty(survey.check));
  /** Wings are listed on any board, but the other lists are hints, and no hint builds on a mistake. */
  const sound = Boolean(survey?.check) && !faulty;
  /** What follows from a mistake may be false, so it is shown only on request. */
  const withheld = game.entering || (faulty && riskedIn !== game);
  const tab = sound ? wantedTab : "wings";

  const stepsJob = useJob(sound && tab === "steps" ? call<"steps"> : null, "steps", position, search);
  const others = useMemo(() => stepsJob.result?.filter((step) => !isAnyWing(step)) ?? NONE, [stepsJob.result]);
  const filters = {
    wings: useFilters(position, (!withheld && survey?.wings) || NONE, sound, !allWings),
    steps: useFilters(position, others, sound),
  };
  const path = usePath(sound && tab === "path", position, puzzle, search);
  const filtered = tab === "path" ? null : filters[tab];
  const rows: Row[] = (filtered ?? path).rows;
  const items = useMemo(() => rows.filter(isShown), [rows]);
  const job: JobState<unknown> = { wings: surveyJob, steps: stepsJob, path: path.job }[tab];

  return {
    ...{ survey, position, latest, sound, faulty, withheld, tab, setTab, job, filtered, path, rows, items },
    /** False for a moment after a move, while the lists are still the old position's. */
    current: surveyJob.status === "done",
    /** What the steps are numbered by: in a path, the folded ones count too. */
    numbered: filtered ? items : path.steps,
    toggleAllWings,
    listMore: () => setLimit(limit * 5),
    risk: () => setRiskedIn(game),
    clearFilters: () => filters.wings.choose({}),
  };
}

export type Lists = ReturnType<typeof useLists>;

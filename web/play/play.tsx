import { useState } from "preact/hooks";
import { Announcer } from "../controls/buttons";
import { type Action, reduce } from "../game";
import { puzzleKey } from "../rules";
import type { Value } from "../words";
import { TypingGivens } from "./givens";
import { narrate } from "./narrate";
import type { PhaseProps, PlayProps } from "./props";
import { DEFAULT_PREFERENCES, type Preferences } from "./props";
import { Solving } from "./solving/solving";

/** A whole game, from typing in the givens to the last hint. Its owner keeps the state. */
export function Play(props: PlayProps) {
  const { game, embedded, expert = !embedded } = props;
  const [news, setNews] = useState<Value | null>(null);
  const [chosen, setChosen] = useState<Partial<Preferences>>({});

  function dispatch(action: Action) {
    const isSilent = action.type === "clock" || action.type === "hinted" || action.type === "noting";
    if (!isSilent) setNews(narrate(action, game, reduce(game, action)));
    if (action.type === "hinted") setNews((told) => told ?? "");
    props.dispatch(action);
  }

  const phase: PhaseProps = {
    ...props,
    dispatch,
    expert,
    begun: news !== null,
    preferences: { ...DEFAULT_PREFERENCES, ...props.preferences, ...chosen },
    onPreferences: props.onPreferences ?? ((changes) => setChosen({ ...chosen, ...changes })),
  };
  return (
    <>
      {game.entering ? (
        <TypingGivens {...phase} />
      ) : (
        <Solving key={puzzleKey({ ...game, rules: game.rules ?? undefined })} {...phase} />
      )}
      <Announcer text={news ?? ""} />
    </>
  );
}

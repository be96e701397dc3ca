import { useEffect, useRef, useState } from "preact/hooks";
import type { Question } from "../../../coach/advice";
import type { OnBoard } from "../../../coach/linked-step";
import { Button } from "../../../controls/buttons";
import type { TechniqueId } from "../../../engine/techniques";
import { puzzleOf } from "../../../game";
import * as words from "../../../generated/words/page";
import * as dailyWords from "../../../generated/words/page-daily";
import * as ruleWords from "../../../generated/words/page-rules";
import { Play } from "../../../play/play";
import type { Finish } from "../../../play/props";
import { localDay } from "../../../post/prepare";
import { puzzleKey } from "../../../rules";
import { useSay } from "../../../words/context";
import { Streak } from "../../dialogs/new/daily";
import { usePage, useShown } from "../../session/context";
import { addFinishes } from "../../storage/finishes";
import { dayOfTitle, shownTitle, storedTitle } from "../../storage/titles";
import { lazy } from "../../ui/lazy";
import { lessonFor } from "../lesson-for";

const RulesEditor = lazy(async () => (await import("../../rule-editor/rules-editor")).RulesEditor);

function lessonLink(technique: TechniqueId): string | undefined {
  const lesson = lessonFor(technique);
  return lesson && `#learn/${lesson}`;
}

/** Shows nothing until asked. */
export function PlayView() {
  const {
    settings,
    search,
    question,
    saved: { id, game },
    session,
    store,
  } = usePage();
  const say = useSay();
  const [shown, setShown] = useState<OnBoard | null>(null);
  useShown(shown?.position, shown?.step, shown?.question);

  const root = useRef<HTMLDivElement>(null);
  const [editsRules, setEditsRules] = useState(false);
  useEffect(() => setEditsRules(false), [id, game.entering]);

  // The keys belong to the board, and not to the button that led here.
  useEffect(() => {
    root.current?.querySelector<SVGElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
  }, [editsRules]);

  const day = dayOfTitle(game.about.title);
  function countFinish({ seconds, hints, level }: Finish) {
    // A game with no time on its clock was finished elsewhere.
    if (!seconds) return;
    addFinishes(store, { [puzzleKey(puzzleOf(game))]: { at: Date.now(), seconds, hints, level, ...(day && { day }) } });
    session.followStore();
  }

  if (editsRules && game.entering)
    return (
      <div class="play" ref={root}>
        <RulesEditor game={game} dispatch={session.dispatch} onDone={() => setEditsRules(false)} />
      </div>
    );

  return (
    <div class="play" ref={root}>
      <Play
        game={game}
        dispatch={session.dispatch}
        search={search}
        firstQuestion={question}
        whileEntering={
          <Button kind="quiet" onPress={() => setEditsRules(true)}>
            {say(ruleWords.open)}
          </Button>
        }
        preferences={settings.preferences}
        onPreferences={(changes) =>
          session.changeSettings(({ preferences }) => ({ preferences: { ...preferences, ...changes } }))
        }
        lessonLink={lessonLink}
        onFinish={countFinish}
        whenSolved={
          <div class="row">
            {day && (
              <p class="play-streak">
                <Streak />
              </p>
            )}
            <Button kind="primary" onPress={() => session.update({ dialog: "new" })}>
              {say(words.newPuzzle)}
            </Button>
            <Button onPress={() => session.update({ dialog: "statistics" })}>{say(words.statistics)}</Button>
          </div>
        }
        onStep={(step, position, question?: Question) => setShown(position ? { position, step, question } : null)}
      >
        {game.about.title && (
          <p class="muted play-title">
            {say(shownTitle(game.about.title))}
            {game.about.title === storedTitle(words.example) && (
              <Button kind="quiet" onPress={() => session.startDaily(localDay())}>
                {say(words.daily)}
              </Button>
            )}
            {day && (
              <Button kind="quiet" onPress={() => session.update({ dialog: "daily" })}>
                {say(dailyWords.pastDays)}
              </Button>
            )}
          </p>
        )}
      </Play>
    </div>
  );
}

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import { type Game, isSolved, puzzleOf } from "../../../game";
import * as words from "../../../generated/words/page-open";
import { nameRules } from "../../../rules";
import { originalOf, type SavedGame } from "../../../store/games";
import type { Value } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { usePage } from "../../session/context";
import { entryOf, latestFirst } from "../../storage/library";
import { shownTitle } from "../../storage/titles";
import { Pager, usePaged } from "../../ui/pager";
import { GameThumbnail } from "./thumbnail";

const PAGE_SIZE = 6;
const DIGITS_IN_NAME = 6;

/** A game with no title is known by its first givens, which can be held against the newspaper. */
function nameOf({ id, game }: SavedGame): Value {
  const { title, sketch } = game.about;
  const digits = puzzleOf(game).values.filter(Boolean).slice(0, DIGITS_IN_NAME).join(" ");
  const untitled = digits ? words.puzzleStarting({ digits }) : words.noGivens;
  const name = title ? shownTitle(title) : sketch ? words.sketch : untitled;
  return originalOf(id) === id ? name : words.copyOf({ name });
}

function progressOf(game: Game): Value {
  if (game.entering) return words.beingTyped;
  if (game.about.sketch) return words.sketchCells({ count: game.about.sketch.cells.length });
  return isSolved(game) ? words.solved : words.cellsToGo({ count: game.values.filter((value) => !value).length });
}

type RowProps = { saved: SavedGame; removed: boolean; onToggle(): void };

function Row({ saved, removed, onToggle }: RowProps) {
  const { session, saved: current } = usePage();
  const say = useSay();
  const name = nameOf(saved);
  const rules = say(nameRules(saved.game.rules ?? {}));
  const isCurrent = saved.id === current.id;
  const date = new Date(saved.savedAt).toLocaleString(useWording().locale?.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <button
        type="button"
        class="choice"
        disabled={removed}
        aria-current={isCurrent}
        onClick={() => session.resume(saved.id)}
      >
        <GameThumbnail {...saved.game} />
        <span class="choice-text">
          <strong>{say(name)}</strong>
          {rules && <span class="muted">{rules}</span>}
          <span class="muted">
            {say(progressOf(saved.game))} · {isCurrent ? say(words.onTheBoard) : date}
          </span>
        </span>
      </button>
      {!isCurrent && (
        <Button kind="quiet" label={say((removed ? words.putBackGame : words.removeGame)({ name }))} onPress={onToggle}>
          {say(removed ? words.putBack : words.remove)}
        </Button>
      )}
    </li>
  );
}

export function RecentGames() {
  const { session, storeChanges } = usePage();
  const { library } = session;
  const say = useSay();
  // A removed game keeps its row until the dialog closes, so that a slip can be taken back.
  const [removed, setRemoved] = useState<SavedGame[]>([]);
  const removedGame = (id: string) => removed.find((saved) => saved.id === id);
  const entries = useMemo(
    () => latestFirst([...library.recent().filter(({ id }) => !removedGame(id)), ...removed.map(entryOf)]),
    [removed, storeChanges],
  );
  const paged = usePaged(entries, PAGE_SIZE, -1, library);
  const page = useMemo(
    () => entries.slice(paged.first, paged.end).flatMap(({ id }) => removedGame(id) ?? library.games.peek(id) ?? []),
    [entries, paged.first],
  );

  function toggle(id: string) {
    const gone = removedGame(id);
    const saved = gone ? null : library.games.load(id);
    if (gone) library.restore(gone);
    else library.games.remove(id);
    setRemoved(saved ? [...removed, saved] : removed.filter((other) => other !== gone));
    session.followStore();
  }

  if (!entries.length) return <p class="muted">{say(words.noGames)}</p>;
  return (
    <>
      <ul class="choices recent-games">
        {page.map((saved) => (
          <Row
            key={saved.id}
            saved={saved}
            removed={Boolean(removedGame(saved.id))}
            onToggle={() => toggle(saved.id)}
          />
        ))}
      </ul>
      <Pager paged={paged} range={words.gamesRange} />
    </>
  );
}

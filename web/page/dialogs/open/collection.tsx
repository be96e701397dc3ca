import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import type { Position } from "../../../engine/position";
import { importedGame } from "../../../game";
import * as words from "../../../generated/words/page-open";
import * as sheetWords from "../../../generated/words/page-sheet";
import { type PuzzleIndex, puzzlesAt } from "../../../import/collection";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import type { OpenCollection } from "../../session/state";
import { collectionTitle, storedTitle } from "../../storage/titles";
import { Pager, usePaged } from "../../ui/pager";
import { PrintedSheet } from "../sheet/printed-sheet";
import { GameThumbnail } from "./thumbnail";

const PAGE_SIZE = 8;

const aboutPuzzle = ({ title, values }: Position) => title ?? words.digits({ count: values.filter(Boolean).length });

/** Prints puzzles under their numbers in the collection. `first` counts from 0. */
function PrintThese({ positions, first }: { positions: Position[]; first: number }) {
  const [prints, setPrints] = useState(0);
  const items = positions.map((position) => ({ position, title: aboutPuzzle(position) }));
  return (
    <div class="row">
      <Button kind="quiet" onPress={() => setPrints(prints + 1)}>
        {useSay()(sheetWords.printThese)}
      </Button>
      {prints > 0 && <PrintedSheet key={prints} items={items} first={first} candidates={false} />}
    </div>
  );
}

function Errors({ errors, errorCount }: PuzzleIndex) {
  const say = useSay();
  if (!errorCount) return null;
  return (
    <details class="callout warning">
      <summary>{say(words.badLines({ count: errorCount }))}</summary>
      <ul class="sentences">
        {errors.map((reason, index) => (
          <li key={index}>{say(words.badLine({ reason }))}</li>
        ))}
        {errorCount > errors.length && <li>{say(words.moreBadLines({ count: errorCount - errors.length }))}</li>}
      </ul>
    </details>
  );
}

function Chooser({ collection }: { collection: OpenCollection }) {
  const { session } = usePage();
  const say = useSay();
  const { name, puzzles, chosen } = collection;
  const { lines, contents } = puzzles;
  const count = lines.length;
  const [wanted, setWanted] = useState(chosen);
  const paged = usePaged(lines, PAGE_SIZE, wanted);
  const positions = useMemo(
    () => puzzlesAt(contents, puzzles, paged.first, PAGE_SIZE),
    [contents, puzzles, paged.first],
  );

  /** After a bad line, a puzzle's number is no longer that of its line. */
  function caption(position: Position, index: number): string {
    const about = aboutPuzzle(position);
    const line = lines[index] ?? 0;
    return say(puzzles.errorCount && line > 1 ? words.atLine({ line, about }) : about);
  }

  function open(position: Position, index: number) {
    const number = index + 1;
    const title = storedTitle(collectionTitle(String(number), name));
    session.update({ collection: { ...collection, chosen: index } });
    session.start(importedGame({ title, ...position }));
  }

  return (
    <>
      <p>{say(name ? words.foundInFile({ count, name }) : words.foundInText({ count }))}</p>
      <Errors {...puzzles} />
      {count > PAGE_SIZE && (
        <label class="row">
          {say(words.goToNumber)}
          <input
            type="number"
            min={1}
            max={count}
            onInput={({ currentTarget }) => setWanted(Math.min(Math.trunc(Number(currentTarget.value)), count) - 1)}
          />
        </label>
      )}
      <ul class="choices two-columns">
        {positions.map((position, offset) => {
          const index = paged.first + offset;
          return (
            <li key={index}>
              <button
                type="button"
                class="choice"
                aria-current={index === wanted}
                onClick={() => open(position, index)}
              >
                <GameThumbnail {...position} />
                <span class="choice-text">
                  <strong>{say(words.puzzleNumber({ number: index + 1 }))}</strong>
                  <span class="muted">{caption(position, index)}</span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      <Pager paged={paged} range={words.puzzlesRange} />
      <PrintThese positions={positions} first={paged.first} />
    </>
  );
}

/** Chooses among the puzzles of a file. */
export function CollectionDialog() {
  const { collection } = usePage();
  return collection && <Chooser key={collection.puzzles} collection={collection} />;
}

import { Button } from "../../controls/buttons";
import type { KeyRow } from "../../controls/keys";
import { shownPosition } from "../../game";
import * as words from "../../generated/words/page-rules";
import * as playWords from "../../generated/words/play";
import * as keyWords from "../../generated/words/play-keys";
import { historyActions, type PlayProps } from "../../play/props";
import { useSay } from "../../words/context";
import { ClueEditor } from "./clue-editor";

const KEYS: KeyRow[] = [
  [keyWords.historyKeys, keyWords.history],
  [keyWords.escape, words.keys.leave],
];

type Props = Pick<PlayProps, "game" | "dispatch"> & { onDone(): void };

/** Edits the rules of a puzzle that is being typed in. They share its undo history. */
export function RulesEditor({ game, dispatch, onDone }: Props) {
  const say = useSay();
  const history = historyActions(game, dispatch);
  return (
    <ClueEditor
      ownsPage
      onDone={onDone}
      position={shownPosition(game)}
      onChange={(rules) => dispatch({ type: "rules", rules })}
      keys={{ actions: { ...history.keys, escape: onDone }, rows: KEYS }}
    >
      <Button onPress={history.undo}>{say(playWords.undo)}</Button>
      <Button onPress={history.redo}>{say(playWords.redo)}</Button>
    </ClueEditor>
  );
}

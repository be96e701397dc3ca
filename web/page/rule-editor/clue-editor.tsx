// A board on which clues are drawn, with the tools that the rules offer.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/board";
import { Button, Buttons } from "../../controls/buttons";
import { digitOfKey, handleKey, type KeyActions, KeyList, type KeyRow, nameOfKey } from "../../controls/keys";
import { Layout } from "../../controls/layout";
import type { Position } from "../../engine/position";
import { geometryOf } from "../../engine/position/geometry";
import * as words from "../../generated/words/page-rules";
import * as keyWords from "../../generated/words/play-keys";
import type { Rules } from "../../rules";
import { cluesOf, meaningOf } from "../../rules/rule";
import { type Message, sentences } from "../../words";
import { useSay } from "../../words/context";
import { LabelledSelect } from "../ui/fields";
import { cluesTouching, EDITOR_TOOLS, type EditorTool, numberFor, withClues, withDrawn, withoutClues } from "./edits";
import { afterPress, isOneTap, type Press } from "./gestures";
import { Switches } from "./switches";
import { useStroke } from "./use-stroke";

const KEYS: KeyRow[] = [
  [keyWords.arrows, keyWords.moveOrSelect],
  [keyWords.space, keyWords.select],
  ["0–9", words.keys.number],
  [keyWords.enter, words.keys.add],
  [keyWords.clear, words.keys.remove],
];

const FIRST_TOOL = EDITOR_TOOLS.findIndex(({ rule }) => rule.field === "cages");

type Props = {
  position: Position;
  onChange(rules: Rules): void;
  /** It takes the keys that are pressed anywhere on the page. */
  ownsPage?: boolean;
  /** More keys, and the rows that list them. Escape is theirs while nothing is selected. */
  keys?: { actions: KeyActions; rows: KeyRow[] };
  /** Buttons that follow the editor's own. */
  children?: ComponentChildren;
  /** With this there is a Done button, which first adds the clue that is being drawn. */
  onDone?(): void;
};

/** What is being drawn. `of` is the clue that it will replace. It is dropped when the rules change under it. */
type Draft = { cells: readonly number[]; of?: unknown; news?: Message; isFault?: boolean };

export function ClueEditor({ position, onChange, ownsPage, keys, children, onDone }: Props) {
  const say = useSay();
  const rules = position.rules ?? {};
  const [chosen, setChosen] = useState(FIRST_TOOL);
  const [typed, setTyped] = useState("");
  const [cursor, setCursor] = useState<number | null>(null);
  const [latest, setLatest] = useState<Draft & { under: string }>();
  const tool = EDITOR_TOOLS[chosen] as EditorTool;
  const { rule, gesture, entry } = tool;
  const draft: Draft = latest?.under === JSON.stringify(rules) ? latest : { cells: [] };
  const { cells } = draft;
  const setDraft = (next: Draft, under = rules) => setLatest({ ...next, under: JSON.stringify(under) });
  const replaced = cluesOf(rule, rules).filter((clue) => JSON.stringify(clue) === JSON.stringify(draft.of));

  function finish(next: Rules, news: Message | undefined) {
    onChange(next);
    setDraft({ cells: [], news }, next);
    // A setting such as a whisper's difference holds for the next clue too.
    if (!entry?.preset) setTyped("");
  }

  function draw(clues: (readonly number[])[], then?: () => void) {
    let done: { rules: Rules; news?: Message } = { rules: withoutClues(rules, rule, replaced) };
    for (const each of clues) {
      const edit = withDrawn(done.rules, tool, each, typed);
      if ("fault" in edit) return setDraft({ ...draft, news: edit.fault, isFault: true });
      done = edit;
    }
    finish(done.rules, done.news);
    then?.();
  }

  function onPress(press: Press) {
    setCursor(press.cells[press.cells.length - 1] ?? null);
    const [picked] =
      tool.apart && !cells.length && press.cells.length === 1 ? cluesTouching(rules, rule, press.cells) : [];
    if (picked) {
      setTyped(`${rule.values?.(picked)[0] || ""}`);
      return setDraft({ cells: rule.cells(picked), of: picked });
    }
    const { selected, finished } = afterPress(gesture, cells, press);
    if (finished) draw(finished);
    else setDraft({ cells: selected, of: selected.length ? draft.of : undefined });
  }
  const stroke = useStroke(onPress);

  function choose(index: number) {
    setChosen(index);
    setTyped("");
    setDraft({ cells: [] });
  }

  const add = cells.length > 0 && !isOneTap(gesture) && (() => draw([cells]));
  // A selected row or diagonal crosses others of its kind, and means only its own clue.
  const touched = cluesTouching(rules, rule, cells);
  const covered = touched.filter((clue) => rule.cells(clue).every((cell) => cells.includes(cell)));
  const meant = covered.length || !["area", "line", "side"].includes(gesture) ? covered : touched;
  const remove = meant.length > 0 && (() => finish(withoutClues(rules, rule, meant), words.removed));

  const actions: KeyActions = {
    ...keys?.actions,
    delete: remove,
    backspace: typed ? () => setTyped(typed.slice(0, -1)) : remove,
    ...(cells.length > 0 && { escape: () => choose(chosen) }),
  };
  function onKey(event: KeyboardEvent) {
    const key = entry && digitOfKey(event);
    const kept = typed.length < (entry?.length ?? 2) ? typed : "";
    handleKey(event, key ? () => setTyped(kept + key.digit) : actions[nameOfKey(event)]);
  }
  function onCell(cell: number, event: MouseEvent | KeyboardEvent) {
    if (add && "key" in event && event.key === "Enter") add();
    else if (!stroke.owns(event)) onPress({ cells: [cell] });
  }
  function onMove(cell: number, { shiftKey }: KeyboardEvent) {
    if (shiftKey && (gesture === "area" || gesture === "line"))
      setDraft({ ...draft, cells: [...new Set([...cells, cursor ?? 0, cell])] });
    setCursor(cell);
  }

  // A selection doesn't show its order, so a line is drawn as it grows.
  const isContinued = gesture === "area" || cells[cells.length - 1] === stroke.cells[0];
  const shown = stroke.cells.length
    ? [...(isContinued ? cells : []), ...stroke.cells.slice(Number(isContinued && gesture !== "area"))]
    : cells;
  const sample = (along: readonly number[]) => tool.make([...along], numberFor(tool, typed.replace(/\D/g, "")));
  const growing = gesture === "line" && shown.length > 0;
  const drawn = growing ? withClues(rules, rule, [...cluesOf(rule, rules), sample(shown)]) : position.rules;
  const board = (
    <div class="rule-surface" {...stroke.surface}>
      <Board
        position={{ ...position, rules: drawn }}
        label={say(words.board)}
        selected={[...new Set(shown)]}
        mistakes={geometryOf(position.rules)
          .conflicts(position.values)
          .map((cell) => ({ kind: "repeat", cell, digit: position.values[cell] ?? 0 }))}
        {...{ cursor, onCell, onMove }}
      />
    </div>
  );
  const guidance = sentences(
    draft.news,
    cells.length > 0 && words.selected({ count: cells.length }),
    draft.of ? words.changeIt : sentences(words.how[gesture], tool.tip),
  );
  return (
    <Layout takesFocus {...{ ownsPage, board, onKey }}>
      <div class="rule-tool">
        <LabelledSelect
          label={words.draw}
          value={chosen}
          options={EDITOR_TOOLS.map(({ name }, index) => [index, name])}
          onChange={choose}
        />
        {entry && (
          <label>
            <span>{say(entry.label)}</span>
            <input
              type="text"
              inputMode="numeric"
              autocomplete="off"
              enterKeyHint="done"
              placeholder={entry.preset}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              onKeyDown={(event) => handleKey(event, event.key === "Enter" && add)}
            />
          </label>
        )}
      </div>
      <Buttons kind="rule-actions" label={words.actions}>
        <Button kind="primary" onPress={add}>
          {say(words.add)}
        </Button>
        <Button onPress={remove}>{say(words.remove)}</Button>
        {children}
        {onDone && (
          <Button onPress={() => (add && cells.length > 1 ? draw([cells], onDone) : onDone())}>
            {say(words.done)}
          </Button>
        )}
      </Buttons>
      <div class={draft.isFault ? "sw-card sw-bad" : "sw-card"}>
        <p role="status">{say(draft.isFault && draft.news ? draft.news : guidance)}</p>
        <p class="sw-note">{say(meaningOf(rule, sample([0, 1])) ?? "")}</p>
      </div>
      <Switches rules={rules} onChange={onChange} />
      <KeyList rows={[...KEYS, ...(keys?.rows ?? [])]} />
    </Layout>
  );
}

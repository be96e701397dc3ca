import { useMemo } from "preact/hooks";
import type { Position } from "../../../engine/position";
import { TECHNIQUES } from "../../../engine/techniques";
import { nameOf, symbolOf } from "../../../explain";
import * as words from "../../../generated/words/page-lists";
import { ascending } from "../../../rules/grid";
import { cellValue, type Value } from "../../../words";
import { useSay } from "../../../words/context";
import { FACET_NAMES, FACETS, type Facet, type Filtered, matching } from "./use-filters";

type Props = {
  filtered: Filtered;
  position: Position;
  onChange(): void;
};

/** Each menu offers only what the other choices leave, so no choice empties the list. */
export function Filters({ filtered, position, onChange }: Props) {
  const say = useSay();
  const { all, choices, choose, sortable, byUnlocks, setByUnlocks } = filtered;
  const offered = useMemo(
    () =>
      FACET_NAMES.map((facet) =>
        ascending(matching(all, { ...choices, [facet]: undefined }).flatMap(({ step }) => FACETS[facet](step))),
      ),
    [all, choices],
  );
  const labels: Record<Facet, (value: number) => Value> = {
    kind: (rank) => nameOf(TECHNIQUES[rank]?.id ?? "guess"),
    size: (count) => words.cells({ count }),
    digit: (digit) => symbolOf(position, digit),
    cell: cellValue,
  };
  if (all.length < 2) return null;
  return (
    <div class="filters">
      {FACET_NAMES.map((facet, index) => (
        <select
          key={facet}
          aria-label={say(words.facets[facet])}
          class={choices[facet] === undefined ? undefined : "active"}
          value={choices[facet] ?? ""}
          onChange={({ currentTarget: { value } }) => {
            choose({ ...choices, [facet]: value ? Number(value) : undefined });
            onChange();
          }}
        >
          <option value="">{say(words.anyOf[facet])}</option>
          {offered[index]?.map((value) => (
            <option key={value} value={value}>
              {say(labels[facet](value))}
            </option>
          ))}
        </select>
      ))}
      {sortable && (
        <select
          aria-label={say(words.order)}
          class={byUnlocks ? "order active" : "order"}
          value={byUnlocks ? "unlocks" : ""}
          onChange={({ currentTarget: { value } }) => {
            setByUnlocks(Boolean(value));
            onChange();
          }}
        >
          <option value="">{say(words.easiestFirst)}</option>
          <option value="unlocks">{say(words.unlocksFirst)}</option>
        </select>
      )}
    </div>
  );
}

import { useMemo } from "preact/hooks";
import { ascending } from "../../../common/grid";
import type { Position } from "../../../engine/position";
import { TECHNIQUES } from "../../../engine/techniques";
import { nameOf, symbolOf } from "../../../explain";
import * as words from "../../../generated/words/page-lists";
import { cellValue, type Value } from "../../../words";
import { useSay } from "../../../words/context";
import { Select } from "../../ui/fields";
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
        <Select<number | "">
          key={facet}
          aria-label={say(words.facets[facet])}
          class={choices[facet] === undefined ? undefined : "active"}
          value={choices[facet] ?? ""}
          options={[
            ["", words.anyOf[facet]],
            ...(offered[index] ?? []).map((value): [number, Value] => [value, labels[facet](value)]),
          ]}
          onChange={(value) => {
            choose({ ...choices, [facet]: value === "" ? undefined : value });
            onChange();
          }}
        />
      ))}
      {sortable && (
        <Select<string>
          aria-label={say(words.order)}
          class={byUnlocks ? "order active" : "order"}
          value={byUnlocks ? "unlocks" : ""}
          options={Object.entries({ "": words.easiestFirst, unlocks: words.unlocksFirst })}
          onChange={(value) => {
            setByUnlocks(Boolean(value));
            onChange();
          }}
        />
      )}
    </div>
  );
}

import { useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import type { Position } from "../../../engine/position";
import { digits } from "../../../generated/words/page-open";
import * as words from "../../../generated/words/page-sheet";
import { useSay } from "../../../words/context";
import { PrintedSheet } from "./printed-sheet";

/** Prints puzzles of a collection, under their numbers in it. `first` counts from 0. */
export function PrintThese({ positions, first }: { positions: Position[]; first: number }) {
  const [prints, setPrints] = useState(0);
  const items = positions.map((position) => ({
    position,
    title: position.title ?? digits({ count: position.values.filter(Boolean).length }),
  }));
  return (
    <div class="row">
      <Button kind="quiet" onPress={() => setPrints(prints + 1)}>
        {useSay()(words.printThese)}
      </Button>
      {prints > 0 && <PrintedSheet key={prints} items={items} first={first} candidates={false} />}
    </div>
  );
}

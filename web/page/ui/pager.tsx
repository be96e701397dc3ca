import { useState } from "preact/hooks";
import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page";
import type { Message } from "../../words";
import { useSay } from "../../words/context";

/** The page holds the items from `first` up to `end`, which it leaves out. */
export type Paged = { first: number; end: number; total: number; size: number; turnTo(index: number): void };

/** One page of a list. It turns by itself to keep the item at `followed` in view, and starts again if `subject` changes. */
export function usePaged(list: { length: number }, size: number, followed = -1, subject: unknown = list): Paged {
  const [turned, setTurned] = useState<{ subject: unknown; followed: number; index: number } | null>(null);
  const index =
    turned && turned.subject === subject && turned.followed === followed ? turned.index : Math.max(followed, 0);
  const total = list.length;
  const first = Math.floor(Math.max(Math.min(index, total - 1), 0) / size) * size;
  return {
    first,
    end: Math.min(first + size, total),
    total,
    size,
    turnTo: (to) => setTurned({ subject, followed, index: to }),
  };
}

type Props = { paged: Paged; range(values: { first: number; last: number; total: number }): Message };

export function Pager({ paged: { first, end, size, total, turnTo }, range }: Props) {
  const say = useSay();
  if (total <= size) return null;
  const turn = (label: Message, to: number) => (
    <Button kind="quiet" onPress={to >= 0 && to < total && (() => turnTo(to))}>
      {say(label)}
    </Button>
  );
  return (
    <div class="pager">
      {turn(words.earlier, first - size)}
      <span role="status">{say(range({ first: first + 1, last: end, total }))}</span>
      {turn(words.more, first + size)}
    </div>
  );
}

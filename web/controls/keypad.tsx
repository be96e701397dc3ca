import type { ComponentChildren } from "preact";
import { DIGITS } from "../common/grid";
import type { Position } from "../engine/position";
import { symbolOf } from "../explain";
import * as words from "../generated/words/play";
import { useSay } from "../words/context";
import { Button, Buttons } from "./buttons";
import { useLongPress } from "./long-press";

type Props = {
  position: Position;
  /** What the keys stand for, if not for digits. */
  writes?: "centre" | "corner" | "drawing";
  /** Whether a key pressed twice quickly is meant twice. Where a second press takes the first back, it isn't. */
  repeats?: boolean;
  /** Tells how many of each digit are left. */
  counts?: boolean;
  /** Where a key stays down, the one that is. */
  held?: number | null;
  onDigit: (digit: number) => void;
  onLongPress?: false | ((digit: number) => void);
  /** The tenth key. */
  children?: ComponentChildren;
};

export function Keypad({ position, writes, repeats, counts, held, onDigit, onLongPress, children }: Props) {
  const say = useSay();
  return (
    <div {...useLongPress("data-digit", onLongPress)}>
      <Buttons
        kind={writes ? `sw-keypad sw-small sw-${writes}` : "sw-keypad"}
        label={writes ? words.candidates : words.digits}
      >
        {DIGITS.map((digit) => {
          const left = Math.max(9 - position.values.filter((value) => value === digit).length, 0);
          return (
            <Button
              key={digit}
              once={!repeats}
              class={left ? "sw-digit" : "sw-digit sw-complete"}
              label={symbolOf(position, digit)}
              pressed={held === undefined ? undefined : held === digit}
              data-digit={digit}
              data-left={(counts && left) || undefined}
              aria-description={counts ? say(words.left({ count: left })) : undefined}
              onPress={() => onDigit(digit)}
            >
              {symbolOf(position, digit)}
            </Button>
          );
        })}
        {children}
      </Buttons>
    </div>
  );
}

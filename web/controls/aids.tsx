import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { CELLS, DIGITS } from "../common/grid";
import type { Position } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import { symbolOf } from "../explain";
import * as words from "../generated/words/play";
import { useSay } from "../words/context";
import { Button, Buttons } from "./buttons";

/** The aids for hunting wings, and what they add to the board. */
export function useAids({ rules }: Position, selected: readonly number[]) {
  const [digit, setDigit] = useState<number | null>(null);
  const [pairs, setPairs] = useState(false);
  const [shading, setShading] = useState(false);
  const { sees } = geometryOf(rules);
  const seeAll = (cell: number) => selected.every((other) => sees(cell, other));
  return {
    shading,
    board: { digit, pairs, shaded: shading && selected.length ? CELLS.filter(seeAll) : [] },
    toggleDigit: (chosen: number) => setDigit(chosen === digit ? null : chosen),
    togglePairs: () => setPairs(!pairs),
    toggleShading: () => setShading(!shading),
    reset() {
      setDigit(null);
      setPairs(false);
      setShading(false);
    },
  };
}

type Props = { aids: ReturnType<typeof useAids>; position: Position; children?: ComponentChildren };

export function Aids({ aids, position, children }: Props) {
  const say = useSay();
  return (
    <>
      <span class="sw-note">{say(words.highlightADigit)}</span>
      <Buttons kind="sw-strip sw-nine" label={words.highlightADigit}>
        {DIGITS.map((digit) => (
          <Button
            key={digit}
            label={say(words.highlight({ digit: symbolOf(position, digit) }))}
            pressed={aids.board.digit === digit}
            onPress={() => aids.toggleDigit(digit)}
          >
            {symbolOf(position, digit)}
          </Button>
        ))}
      </Buttons>
      <Buttons kind="sw-row" label={words.otherAids}>
        <Button pressed={aids.board.pairs} onPress={aids.togglePairs}>
          {say(words.pairs)}
        </Button>
        <Button pressed={aids.shading} onPress={aids.toggleShading}>
          {say(words.seeAll)}
        </Button>
        {children}
      </Buttons>
    </>
  );
}

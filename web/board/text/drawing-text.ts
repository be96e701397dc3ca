// A drawing in words, for a board's alt text.

import type { Position } from "../../engine/position";
import { type Drawing, PAINTS } from "../../engine/position/drawing";
import type { LinkEnd } from "../../engine/step";
import { symbolOf } from "../../explain";
import * as words from "../../generated/words/board";
import { cellValue, sentences, type Value } from "../../words";

export function describeDrawing(position: Position, { colours, links, labels, struck }: Drawing): Value {
  const at = (cells: Value, digit?: number) =>
    digit ? words.digitIn({ digit: symbolOf(position, digit), cells }) : cells;
  const spot = ({ cell, digit }: { cell: number; digit?: number }) => at({ cell }, digit);
  const end = ({ cells, digit }: LinkEnd) => at({ or: cells.map(cellValue) }, digit);
  return sentences(
    ...PAINTS.map((paint) => {
      const spots = colours.filter(({ colour }) => colour === paint).map(spot);
      return spots.length > 0 && words.drawnColour({ colour: words.paints[paint], spots });
    }),
    ...links.map(({ strong, from, to }) =>
      (strong ? words.drawnStrongLink : words.drawnWeakLink)({ from: end(from), to: end(to) }),
    ),
    struck.length > 0 && words.drawnStruck({ spots: struck.map(spot) }),
    ...labels.map(({ cell, text }) => words.drawnLabel({ cell: { cell }, text })),
  );
}

// A drawing in words: for a board's alt text, and beside a chain that fails.

import { type Chain, type ChainFault, isUnchecked } from "../../engine/chain";
import type { Position } from "../../engine/position";
import { type Drawing, heldIn, PAINTS } from "../../engine/position/drawing";
import type { LinkEnd } from "../../engine/step";
import { symbolOf } from "../../explain";
import * as words from "../../generated/words/board";
import { cellValue, commas, say, sentences, type Value, type Wording } from "../../words";

export function describeDrawing(position: Position, drawing: Drawing): Value {
  const { colours, links, labels, struck } = heldIn(position, drawing);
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

/** A slide's list of the links before the one that fails, which also numbers them for the reader. */
export function linksThatHold(position: Position, { nodes, strong }: Chain, fault: ChainFault, wording: Wording) {
  const ends = nodes.map(({ cells, digits }) =>
    words.digitIn({
      digit: commas(...digits.map((digit) => symbolOf(position, digit))),
      cells: commas(...cells.map(cellValue)),
    }),
  );
  const lines = strong.slice(0, isUnchecked(fault) ? 0 : (fault.link ?? undefined)).map((isStrong, index) => {
    const between = { from: ends[index] ?? "", to: ends[(index + 1) % ends.length] ?? "" };
    return say((isStrong ? words.drawnStrongLink : words.drawnWeakLink)(between), wording);
  });
  return lines.length ? { summary: say(words.linksThatHold, wording), lines, open: true } : undefined;
}

// Puts links that were drawn in any order and direction into the order of a chain.
import type { Chain } from "../../engine/chain";
import type { Drawing } from "../../engine/position/drawing";
import type { LinkEnd } from "../../engine/step";
import * as words from "../../generated/words/formats-chain";
import { cellValue } from "../../words";
import { ParseError } from "../error";

const keyOf = ({ cells, digit }: LinkEnd): string => `${digit}:${[...cells].sort()}`;

/** It throws a ParseError if the links branch, or fall into separate pieces. */
export function chainOfLinks(links: Drawing["links"]): Chain {
  const ends = links.flatMap(({ from, to }) => [from, to]);
  const linksAt = (end: LinkEnd) => ends.filter((other) => keyOf(other) === keyOf(end)).length;
  const placeOf = ({ cells, digit }: LinkEnd) => ({ digit, cells: cells.map(cellValue) });
  const fork = ends.find((end) => linksAt(end) > 2);
  if (fork) throw new ParseError(words.drawnBranch(placeOf(fork)));

  let at = ends.find((end) => linksAt(end) === 1) ?? ends[0];
  if (!at) throw new ParseError(words.nothingDrawn);
  const chain: Chain = { nodes: [], strong: [], eliminations: [], placements: [] };
  for (const left = new Set(links); ; ) {
    const key: string = keyOf(at);
    chain.nodes.push({ cells: at.cells, digits: [at.digit] });
    const link = [...left].find(({ from, to }) => keyOf(from) === key || keyOf(to) === key);
    if (!link && left.size) throw new ParseError(words.drawnGap(placeOf(at)));
    if (!link) return chain;
    left.delete(link);
    chain.strong.push(link.strong);
    at = keyOf(link.from) === key ? link.to : link.from;
  }
}

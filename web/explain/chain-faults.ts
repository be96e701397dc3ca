// Why a written chain fails, in words and as marks for the board.
import { type Chain, type ChainFault, type ChainNode, isUnchecked } from "../engine/chain";
import type { Position } from "../engine/position";
import type { Drawing } from "../engine/position/drawing";
import type { LinkEnd } from "../engine/step";
import * as words from "../generated/words/explain-chain-faults";
import { filled, say, type Value, type Wording } from "../words";
import { type Names, namesFor } from "./names";

function reasonOf({ code, cells, digits, house }: ChainFault, names: Names): Value {
  const found = { count: cells.length, cells: names.cells(cells), digits: names.digits(digits) };
  if (code === "unseen" && cells.length < 2) return words.sameCandidate(found);
  const [digit, anyDigit] = [names.digit(digits[0] ?? 0), names.anyDigit(digits)];
  return filled(words.reasons[code], { ...found, digit, anyDigit, house: names.house(house ?? 0) });
}

export function describeChainFault(position: Position, fault: ChainFault, wording: Wording): string {
  const names = namesFor(position, wording);
  const reason = reasonOf(fault, names);
  if (fault.link === null || fault.code === "hidden-set") return say(reason, wording);
  const number = fault.link + 1;
  if (fault.code === "no-candidate") return say(words.atLink({ number, reason }), wording);
  const [from = "", to = ""] = fault.nodes
    .slice(fault.link)
    .map(({ cells, digit }) => words.node({ digit: names.digit(digit), cells: names.anyCell(cells) }));
  return say(words.atLinkBetween({ number, from, to, reason }), wording);
}

/** A node of several digits has no one place to draw a link to. */
function endOf({ cells, digits: [digit = 0, ...more] }: ChainNode, names: Names): LinkEnd {
  return { digit, cells: cells.filter((cell) => !more.length && names.held([cell]).includes(digit)) };
}

/** The links up to the one that fails, whose ends are red. What breaks it, or can't be checked, is orange. */
export function drawChainFault(position: Position, chain: Chain, fault: ChainFault): Drawing {
  const names = namesFor(position);
  const { link, cells, digits } = fault;
  // Where every link holds, the fault names no nodes.
  const nodes =
    link === null && fault.code !== "too-long" ? chain.nodes.map((node) => endOf(node, names)) : fault.nodes;
  const links = nodes.flatMap((to, index) => {
    const from = nodes[index - 1];
    return from?.cells.length && to.cells.length ? { strong: chain.strong[index - 1] === true, from, to } : [];
  });
  const ends = link === null || isUnchecked(fault) ? [] : nodes.slice(link);
  const culprits = cells.flatMap((cell) => {
    const held = digits.filter((digit) => names.held([cell]).includes(digit));
    return held.length ? held.map((digit) => ({ cell, digit })) : [{ cell }];
  });
  const colours: Drawing["colours"] = [
    ...culprits.map((spot) => ({ ...spot, colour: "orange" as const })),
    ...ends.flatMap((end) => end.cells.map((cell) => ({ cell, digit: end.digit, colour: "red" as const }))),
  ];
  return { colours, links, labels: [], struck: [] };
}

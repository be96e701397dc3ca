// Why a written chain fails, in words and as marks for the board.
import { type Chain, type ChainFault, type ChainNode, isUnchecked } from "../engine/chain";
import type { Position } from "../engine/position";
import type { Drawing } from "../engine/position/drawing";
import type { LinkEnd } from "../engine/step";
import * as words from "../generated/words/explain-chain-faults";
import { say, type Value, type Wording } from "../words";
import { type Names, namesFor } from "./names";

function reasonOf({ code, cells, digits, house }: ChainFault, names: Names): Value {
  const found = { count: cells.length, cells: names.cells(cells), digits: names.digits(digits) };
  const anyDigit = { ...found, digits: names.anyDigit(digits) };
  switch (code) {
    case "no-candidate":
      return words.noCandidate(anyDigit);
    case "not-alternating":
      return words.notAlternating;
    case "other-places":
      return words.otherPlaces({ ...found, digits: names.digit(digits[0] ?? 0), house: names.house(house ?? 0) });
    case "no-house":
      return words.noHouse(found);
    case "other-candidates":
      return words.otherCandidates(anyDigit);
    case "not-almost-locked":
      return words.notAlmostLocked(found);
    case "unrestricted":
      return words.unrestricted(anyDigit);
    case "no-set":
      return words.noSet;
    case "unseen":
      return cells.length > 1 ? words.unseen(found) : words.sameCandidate(found);
    case "unrelated":
      return words.unrelated;
    case "pattern-link":
      return words.patternLink;
    case "hidden-set":
      return words.hiddenSet(found);
    case "too-long":
      return words.tooLong;
    case "no-target":
      return words.noTarget;
    case "unproved-removal":
      return words.unprovedRemoval(found);
    case "unproved-placement":
      return words.unprovedPlacement(found);
  }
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

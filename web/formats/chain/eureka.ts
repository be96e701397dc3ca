// Eureka notation as forums type it: = is a strong link, - a weak one, and a digit that is left out stays as it was.
import { refuse } from "../../engine/arguments";
import type { Chain, ChainNode } from "../../engine/chain";
import * as words from "../../generated/words/formats-chain";
import { cellName } from "../../words";
import { digitsIn, GROUP, takeCells, withoutBrackets } from "./cells";
import { takeConclusion } from "./conclusion";
import { Cursor } from "./cursor";
import { isNiceLoop, readNiceLoop } from "./nice-loop";

/** Far more than any chain that can be checked. */
const MOST_CHARACTERS = 4000;

/** A list's bullet, which may have been cleaned to a dot, or its number: "2.", "#2", "(2) (…", "b)". */
const BULLET =
  /(?:[.*+◦‣▪■●○➤►]|-(?=\s*\(|\s)|#?\d{1,3}[.)]|#\d{1,3}\s|[a-z][.)]\s|[[(]?\d{1,3}[\])]?\s+(?=\([1-9]))/iy;
/** "M-Wing:" or "X-Chain (3):", whose digit then holds for the chain. */
const HEADING = /(?:(?![^:]*r\d+c\d)[^:=\n]{0,60}?(?:\(([1-9])\)\s*)?:)?/iy;
const DIGITS = new RegExp(
  String.raw`(?:(?:a[lh]s|[hn][ptq]):?\s*(?=\()|als:?\s*)?(?:\(([1-9\s,&|=-]+)\)|([1-9]{1,9})(?=\s*${GROUP}))`,
  "iy",
);
/** "==" and "=UR=" are strong links that rest on a pattern. */
const SIGN = /=\s?[[(]?(?:a?ur|bug|dp)\b[^=]{0,24}=(?![=>])|=+(?![=>])|-+(?![->])/iy;
const LOOP = /\(?(?:continuous\s+)?(?:loop|ring|cycle)\b\)?|@|(?==+>)/iy;
/** A branch, or a named pattern such as a fish or a rectangle in place of a node. */
const COMPOUND = /[[{(\\|]|[a-z][a-z-]+\s*[([:]|[rc][1-9]+\s*[\\/]/iy;
const END = /$|=+>|-+>|[⇒→⟹∴;:,.]|\(?[a-z]{3,}/iy;

class ChainReader {
  readonly nodes: ChainNode[] = [];
  readonly strong: boolean[] = [];
  readonly derived: number[] = [];

  constructor(
    private readonly cursor: Cursor,
    private digits: number[],
  ) {}

  readRun(inBrackets = false): void {
    for (;;) {
      this.readTerm(inBrackets);
      const sign = this.cursor.take(SIGN);
      if (!sign) return;
      this.addLink(sign[0]);
      if (!inBrackets && this.cursor.take(LOOP)) return;
    }
  }

  private addLink(sign: string): void {
    if (/^=./.test(sign)) this.derived.push(this.strong.length);
    this.strong.push(sign.startsWith("="));
  }

  /** "(7-4)r5c1" is two nodes and their link, and "(2)(r7c3 = r7c78)" a run of its own. */
  private readTerm(inBrackets: boolean): void {
    const { cursor } = this;
    const written = cursor.peek(DIGITS);
    const [first = "", ...rest] = (written?.[1] ?? written?.[2] ?? "").split(/(=+|-)[=-]*/);
    const sides = [first, ...rest.filter((_, index) => index % 2)].map(digitsIn);
    const signs = rest.filter((_, index) => index % 2 === 0);
    if (written && sides.some((side) => !side.length)) cursor.fail(words.noDigit);
    if (!written && !this.digits.length && cursor.peek(new RegExp(GROUP, "iy"))) cursor.fail(words.noDigit);
    cursor.take(DIGITS);
    if (written) this.digits = sides[sides.length - 1] ?? [];

    if (!inBrackets && !signs.length && cursor.take(/\(/y)) {
      this.readRun(true);
      if (!cursor.take(/\)/y)) cursor.fail(words.noBracket);
      return;
    }
    const cells = takeCells(cursor);
    if (!cells.length) cursor.fail(cursor.peek(COMPOUND) ? words.compound : words.noCell);
    for (const digits of written ? sides : [this.digits]) this.nodes.push({ cells: [...cells], digits: [...digits] });
    for (const sign of signs) this.addLink(sign);
  }
}

/** Reads one chain. It throws a ParseError that names the place if it can't. */
export function parseChain(text: string): Chain {
  if (typeof text !== "string") refuse("the chain", "a string", text);
  const cursor = new Cursor(withoutBrackets(text.slice(0, MOST_CHARACTERS)));
  if (text.length > MOST_CHARACTERS) cursor.fail(words.tooLong);
  cursor.take(BULLET);
  const heading = cursor.take(HEADING);
  if (isNiceLoop(cursor)) return readNiceLoop(cursor);
  const reader = new ChainReader(cursor, digitsIn(heading?.[1] ?? ""));
  reader.readRun();
  const { nodes, strong, derived } = reader;
  if (!cursor.peek(END) || nodes.length < 2) cursor.fail(cursor.peek(COMPOUND) ? words.compound : words.noLink);
  // "A = B - A - loop" has come back to its start already.
  const isClosed = JSON.stringify(nodes[0]) === JSON.stringify(nodes[nodes.length - 1]);
  const links = isClosed ? strong.slice(0, nodes.length - 1) : strong;
  return { nodes, strong: links, ...(derived.length > 0 && { derived }), ...takeConclusion(cursor) };
}

const nodeText = ({ cells, digits }: ChainNode): string =>
  `(${digits.join("")})${cells.map((cell) => cellName(cell)).join("|")}`;

/** Eureka notation, which `parseChain` reads as the same chain, be it right or wrong. */
export function writeChain({ nodes, strong, derived = [], eliminations, placements }: Chain): string {
  const signAfter = (index: number) => (derived.includes(index) ? " == " : strong[index] ? " = " : " - ");
  const links = nodes.map((node, index) => nodeText(node) + (index < strong.length ? signAfter(index) : ""));
  const claims = [
    ...eliminations.map(({ cell, digit }) => `${cellName(cell)}<>${digit}`),
    ...placements.map(({ cell, digit }) => `${cellName(cell)}=${digit}`),
  ];
  const loop = strong.length === nodes.length ? "loop" : "";
  return links.join("") + loop + (claims.length ? ` => ${claims.join(", ")}` : "");
}

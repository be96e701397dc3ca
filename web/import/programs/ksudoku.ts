// KSudoku's saved games, in XML. It counts cells down the columns, and writes digits as letters from `b`.

import { CELLS, columnOf, maskOf, rowOf } from "../../common/grid";
import { type Draft, type Entry, joinRules } from "../../formats/draft";
import { damagedFile, refusal, wrongSize } from "../../formats/error";
import * as words from "../../generated/words/formats";
import type { Rules } from "../../rules/types";
import { withClaims } from "../evidence/trusted";
import * as clues from "../sites/clues";

type Element = { text: string; attribute(name: string): string | undefined };

/** A cage with a sum, or of one cell. The other operators are Mathdoku's. */
const SUMS = ["0", "4"];

const elementsIn = (xml: string, name: string): Element[] =>
  Array.from(xml.matchAll(new RegExp(`<${name}(\\s[^<>]*)?>([^<]*)`, "g")), ([, attributes = "", text = ""]) => ({
    text: text.trim(),
    attribute: (key) => new RegExp(`\\s${key}="([^"]*)"`).exec(attributes)?.[1],
  }));

const turned = (index: number): number => (index >= 0 && index < 81 ? columnOf(index) * 9 + rowOf(index) : -1);
const cellFields = ({ text }: Element): number[] => text.split(/\s+/).map((index) => turned(Number(index)));

function digitsIn(element: Element | undefined): number[] | undefined {
  const text = element?.text ?? "";
  return /^[_b-j]{81}$/.test(text) ? CELLS.map((cell) => Math.max(text.charCodeAt(turned(cell)) - 97, 0)) : undefined;
}

function rulesIn(xml: string, graph: Element): Rules {
  const [cliques, cages] = [elementsIn(xml, "clique"), elementsIn(xml, "cage")];
  if (!cages.every((cage) => SUMS.includes(cage.attribute("operator") ?? "")))
    throw refusal("other-puzzle", words.otherPuzzle);
  const [groups] = elementsIn(xml, "sudokugroups");
  const hasBoxes = groups ? groups.attribute("withblocks") !== "0" : !cliques.length;
  const kind = graph.attribute("specific-type") ?? "Plain";
  // A shape that the file only names is known to the program alone.
  const isNamedOnly = kind !== "Plain" && !cliques.length && !cages.length;
  return joinRules([
    clues.housesAsRules(cliques.map(cellFields), hasBoxes),
    ...cages.map((cage) => clues.cage(cellFields(cage), cage.attribute("value"))),
    isNamedOnly ? (kind === "XSudoku" ? { diagonals: ["down", "up"] } : { regions: [], unread: [kind] }) : {},
  ]);
}

export function kSudokuDraft(xml: string): Draft {
  const [graph] = elementsIn(xml, "graph");
  if (!graph || !xml.includes("</ksudoku>")) throw damagedFile("KSudoku");
  const size = Number(graph.attribute("sizeX") ?? graph.attribute("order"));
  if (size !== 9 || graph.attribute("type") === "roxdoku") throw wrongSize(size === 9 ? undefined : size);
  const givens = digitsIn(elementsIn(xml, "values")[0]);
  if (!givens) throw damagedFile("KSudoku");
  const entries = givens.map((given): Entry => ({ given }));
  for (const { attribute } of elementsIn(xml, "simple-event")) {
    const [cell, placed] = [turned(Number(attribute("index"))), Number(attribute("value") ?? 0)];
    if (cell < 0 || !(placed >= 0 && placed <= 9)) throw damagedFile("KSudoku");
    const marks = maskOf(
      [...(attribute("markers") ?? "").slice(0, 9)].flatMap((flag, at) => (flag === "1" ? at + 1 : [])),
    );
    if (!givens[cell]) entries[cell] = attribute("given") === "true" ? { given: placed } : { placed, marks };
  }
  const solution = digitsIn(elementsIn(xml, "solution")[0]);
  return withClaims({ kind: "game", entries }, rulesIn(xml, graph), { solution });
}

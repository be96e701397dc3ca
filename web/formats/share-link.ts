// `#s=` links. docs/contributing.md describes formats 1 to 3, which every later release must read.
import { strFromU8, strToU8, zlibSync } from "fflate";
import { between, isCellNumber, isListOf, isText, optional, shaped } from "../common/forms";
import type { Chain } from "../engine/chain";
import type { Candidate, OwnMarks, Position } from "../engine/position";
import { type Drawing, isBlank } from "../engine/position/drawing";
import { rulesInNotes } from "../engine/position/format-1";
import { ABOUT, isDrawing, isMask, isMasks } from "../engine/position/shapes";
import type { TechniqueId } from "../engine/techniques";
import * as words from "../generated/words/formats";
import { faultInRules } from "../rules/variants";
import { parseChain, writeChain } from "./chain/eureka";
import { refusal } from "./error";
import { inflate } from "./inflate";
import { LONGEST_TITLE, type Patience } from "./limits";
import type { StepName } from "./step-name";

const LATEST_FORMAT = 3;
/** Far more than any position needs, and small enough that a hostile link costs little. */
const MOST_BYTES = 512 * 1024;

/** A link is never trusted: the receiver's engine checks its step, and answers its question afresh. */
export type Shared = {
  position: Position;
  step: StepName | null;
  view: "wings" | "play";
  drawing?: Drawing;
  /** The player's own chain or selection, which may prove nothing. It takes the place of a step. */
  question?: { cells: readonly number[] } | { chain: Chain; text?: string };
};

/** A candidate is cell × 10 + digit. */
type PackedStep = { technique: TechniqueId; cells: number[]; eliminations: number[]; placements: number[] };

type Data = Pick<Position, "title" | "sketch" | "rules"> & {
  view: string;
  /** Only in format 1. */
  notes?: unknown;
  values: string;
  placed: number[];
  candidates: number[];
  step: PackedStep | null;
  marks?: OwnMarks;
  drawing?: Drawing;
  /** The step's, or with no step the question's. */
  chain?: string;
  cells?: number[];
};

const isCandidates = isListOf(between(0, 809));
const isStep = shaped({
  technique: isText,
  cells: isListOf(isCellNumber),
  eliminations: isCandidates,
  placements: isCandidates,
});

const isData = shaped({
  ...ABOUT,
  values: (values) => typeof values === "string" && /^\d{81}$/.test(values),
  placed: isListOf(isCellNumber),
  candidates: isListOf(isMask),
  step: (step) => !step || isStep(step),
  rules: optional((rules) => !faultInRules(rules)),
  marks: optional(shaped({ centre: isMasks, corner: isMasks })),
  drawing: optional(isDrawing),
  chain: optional(isText),
  cells: optional(isListOf(isCellNumber)),
});

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(strFromU8(bytes, true)).replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/, "");
const fromBase64Url = (text: string): Uint8Array => strToU8(atob(text.replace(/-/g, "+").replace(/_/g, "/")), true);

const pack = (list: Candidate[] = []): number[] => list.map(({ cell, digit }) => cell * 10 + digit);
const unpack = (list: number[]): Candidate[] =>
  list.map((packed) => ({ cell: Math.floor(packed / 10), digit: packed % 10 }));

export function shareFragment({ position, step, view, drawing, question }: Shared): string {
  const { chain = step?.chain, cells }: { chain?: Chain; cells?: readonly number[] } = question ?? {};
  const { values, givens, candidates, title, sketch, rules, marks } = position;
  const data = {
    view,
    values: values.join(""),
    placed: values.flatMap((value, cell) => (value && givens && !givens[cell] ? [cell] : [])),
    candidates: candidates.filter((_, cell) => !values[cell]),
    title: title?.slice(0, LONGEST_TITLE),
    sketch,
    step: step && {
      technique: step.technique,
      cells: step.cells,
      eliminations: pack(step.eliminations),
      placements: pack(step.placements),
    },
    rules,
    marks,
    drawing: isBlank(drawing) ? undefined : drawing,
    chain: chain && writeChain(chain),
    cells,
  };
  // An older copy of the page can open any link that has nothing new in it.
  return `#s=${chain || cells ? LATEST_FORMAT : 2}.${toBase64Url(zlibSync(strToU8(JSON.stringify(data)), { level: 9 }))}`;
}

function sharedFrom(payload: string, patience?: Patience): Shared | undefined {
  try {
    const text = (payload.length <= MOST_BYTES && inflate(fromBase64Url(payload), patience)) || "";
    const data = text.length <= MOST_BYTES && JSON.parse(text);
    const isWhole = isData(data) && data.candidates.length === data.values.match(/0|$/g).length - 1;
    return isWhole ? sharedIn(data) : undefined;
  } catch {
    return undefined;
  }
}

function sharedIn({ values: digits, placed, candidates, step, view, drawing: drawn, ...data }: Data): Shared {
  const { title, notes, sketch, rules = rulesInNotes(notes), marks, cells, chain: text } = data;
  const chain = text ? { chain: parseChain(text) } : undefined;
  const question = !step && (chain ? { ...chain, text } : cells && { cells: [...new Set(cells)] });
  const values = [...digits].map(Number);
  const position = {
    values,
    givens: values.map((value, cell) => value > 0 && !placed.includes(cell)),
    candidates: values.map((value) => (value ? 0 : (candidates.shift() ?? 0))),
    ...Object.fromEntries(Object.entries({ title, sketch, rules, marks }).filter(([, value]) => value)),
  };
  return {
    position,
    step: step
      ? { ...step, ...chain, eliminations: unpack(step.eliminations), placements: unpack(step.placements) }
      : null,
    view: view === "play" ? "play" : "wings",
    ...(question && { question }),
    ...(drawn && {
      drawing: { colours: drawn.colours, links: drawn.links, labels: drawn.labels, struck: drawn.struck },
    }),
  };
}

/** Reads what follows `#s=`. Throws a ParseError if it is bad. */
export function readShared(payload: string, patience?: Patience): Shared {
  const [, format, packed = ""] = /^(\d+)\.([\w-]*)/.exec(payload) ?? [];
  if (Number(format) > LATEST_FORMAT) throw refusal("newer-share-link", words.newerShareLink);
  const shared = Number(format) >= 1 && sharedFrom(packed, patience);
  if (!shared) throw refusal("damaged-share-link", words.damagedShareLink);
  return shared;
}

/** Reads the share link in a fragment, an address or pasted text. Null if there is none; throws if it is bad. */
export function readShareLink(text: string): Shared | null {
  const start = text.indexOf("#s=");
  return start < 0 ? null : readShared(text.slice(start + "#s=".length));
}

/** Percent-decodes once. A stray `%` stands for itself, as does `+`. */
export const percentDecoded = (text: string): string =>
  text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split("%"), (byte) => Number.parseInt(byte, 16))),
  );

/** A few letters that tell boards apart, in a link or a file's name. */
export const boardsHash = (boards: Position[]): string =>
  boards
    .flatMap(({ values, candidates }) => [...values, ...candidates])
    .reduce((hash, number) => (hash * 521 + number) % 60_466_169, 0)
    .toString(36);

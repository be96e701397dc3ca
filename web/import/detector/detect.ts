// Why a text reads as it does: the order of the readers, and then the steps of `detect`.
import { Doubt } from "../../formats/error";
import { COST, type Patience, POSITION_LIMIT, positionTooLarge } from "../../formats/limits";
import { percentDecoded } from "../../formats/share-link";
import { jsonReader } from "../json";
import { readFlatGrid } from "../read/flat";
import { readGrid } from "../read/grid";
import { readHodoku } from "../read/hodoku";
import { readLine, readPlainLine } from "../read/line";
import { readKSudoku, readLink, readUnreadable } from "../read/link";
import { readSavedMoves } from "../read/moves";
import { readOpenSudoku } from "../read/opensudoku";
import { readLargeBoard } from "../read/other-size";
import { readLetterMap, readRuleLines } from "../read/rules";
import { readSideBySide } from "../read/side-by-side";
import { readSukaku } from "../read/sukaku";
import { readShortLine, readWrappedLine } from "../read/wrapped";
import type { Found } from "../reader";
import { type Finding, oneLine, type TextFormat } from "../reader";
import { Lines } from "../text/lines";
import { withFallbacks } from "./fallbacks";
import { withBadLines } from "./lists";
import { withNeighboursRead } from "./neighbours";
import { passagesOf } from "./passages";
import { withoutSolutions } from "./solutions";
import { mergeStages } from "./stages";

/** Formats that announce themselves come first, then those known by their shape, then guesses at what went wrong. */
const TEXT_READERS = [
  ...[readRuleLines, readSavedMoves, readLink, readHodoku, readLetterMap],
  ...[readSukaku, readSideBySide, readLargeBoard, readGrid, readWrappedLine, readLine, readFlatGrid],
  ...[readUnreadable, readShortLine],
];

/** Only JSON and XML can hold a whole collection on one line. */
const refuseLongLine: TextFormat = (lines) =>
  lines.text().length > POSITION_LIMIT ? oneLine(positionTooLarge()) : undefined;

const detectWith = (lines: Lines, readers: readonly TextFormat[], isInner = false): Generator<Found> =>
  mergeStages(withoutSolutions(withBadLines(withFallbacks(withNeighboursRead(passagesOf(lines, readers, isInner))))));

const INNER_READERS = [readPlainLine, readOpenSudoku, readKSudoku, refuseLongLine, ...TEXT_READERS];

/** Text inside a JSON string or a link of ours. It can't nest further, which keeps the time linear. */
const readInner = (text: string, patience: Patience): Finding[] =>
  Array.from(detectWith(new Lines([text], patience), INNER_READERS, true), ({ item }) => item);

const readJson = jsonReader((text, patience) => readInner(text, patience).filter((item) => !(item instanceof Doubt)));

/** `index.html#p=TEXT`. */
const readOwnLink: TextFormat = (lines) => {
  const encoded = /#p=(.*)/.exec(lines.text())?.[1];
  if (!encoded) return undefined;
  lines.patience.spend(COST.fault);
  const text = percentDecoded(encoded);
  const items = [...(readJson(new Lines([text], lines.patience))?.items ?? readInner(text, lines.patience))];
  return items.length ? { span: 1, items } : undefined;
};

const READERS = [readPlainLine, readJson, readOpenSudoku, readKSudoku, refuseLongLine, readOwnLink, ...TEXT_READERS];

/** Every puzzle and fault in the text, in order. It reads no further ahead than it must, so it can stream. */
export const detect = (chunks: Iterable<string>, patience: Patience): Generator<Found> =>
  detectWith(new Lines(chunks, patience), READERS);

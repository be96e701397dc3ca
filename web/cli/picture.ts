// Reads the board in a picture's file. It is loaded only when there is one.
import sharp from "sharp";
import { ParseError } from "../formats";
import * as words from "../generated/words/cli";
import * as scanWords from "../generated/words/scan";
import { rulesAsText } from "../rules/variants";
import { loadScanner, type Picture, type Scan } from "../scan";
import { positionAsMarked } from "../scan/position";
import { isTooLarge, refusalWords } from "../scan/refusals";
import { cellValue, type Message, type Value } from "../words";
import type { Puzzle } from "./reply";

/** The reader keeps no more than this, so a larger picture is shrunk while it is decoded. */
const KEPT_PIXELS = 9_000_000;

const scanner = await loadScanner();

const refusing = (reason: Message) => () => {
  throw new ParseError(reason);
};

async function decode(file: Buffer): Promise<Picture> {
  const image = sharp(file, { limitInputPixels: false, failOn: "error" });
  const { width = 0, height = 0 } = await image.metadata().catch(refusing(words.otherPicture));
  if (isTooLarge({ width, height })) throw new ParseError(refusalWords("too-large"));
  const side = Math.floor(Math.max(width, height) * Math.sqrt(KEPT_PIXELS / (width * height)));
  const { data, info } = await image
    .rotate()
    .resize(side, side, { fit: "inside", withoutEnlargement: true })
    .toColourspace("srgb")
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(refusing(words.damagedPicture));
  return { width: info.width, height: info.height, data };
}

function cautionsOf({ doubtful, rules: { unread, unconfirmed: _, ...rules } = {} }: Scan): Value[] {
  return [
    ...(doubtful.length ? [words.doubtful({ count: doubtful.length, cells: doubtful.map(cellValue) })] : []),
    ...(Object.keys(rules).length ? [scanWords.rulesRead({ rules: rulesAsText(rules) })] : []),
    ...(unread ? [scanWords.variantLike] : []),
  ];
}

export async function readPicture(file: Buffer): Promise<Puzzle> {
  const scan = scanner.read(await decode(file));
  if ("reason" in scan) throw new ParseError(refusalWords(scan.reason));
  return { position: positionAsMarked(scan), hasMarks: true, doubtful: scan.doubtful, cautions: cautionsOf(scan) };
}

// From a file to a reading. The picture stays in this tab's memory, and the reader is fetched only now.

import { imageDimensionsFromData } from "image-dimensions";
import * as words from "../../../generated/words/page-picture";
import { isTooLarge, refusalWords } from "../../../scan/refusals";
import type { Corners, Refusal, Scan } from "../../../scan/types";
import { WordedError } from "../../../words";
import { keepPictureReader } from "../../offline/register";
import { assetUrl, isHosted } from "../../site";
import type { FromReader, ToReader } from "./reader";

/** The most that an iPhone's canvas holds. */
const CANVAS_PIXELS = 16_000_000;

/** Enough of a file's start to hold its size, behind a camera's own data. */
const HEAD_BYTES = 2 ** 20;

export async function pixelsOf(file: File): Promise<ImageData> {
  // A huge picture is refused before it is decoded.
  const size = imageDimensionsFromData(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  if (size && isTooLarge(size)) throw new WordedError(refusalWords("too-large"));
  const image = await createImageBitmap(file).catch(() => {
    throw new WordedError(words.undecodable);
  });
  const scale = Math.min(1, Math.sqrt(CANVAS_PIXELS / (image.width * image.height)));
  const [width, height] = [Math.ceil(scale * image.width), Math.ceil(scale * image.height)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, width, height);
  image.close();
  return context.getImageData(0, 0, width, height);
}

/** Each picture gets a worker of its own, whose memory goes with it. Null if none can read it. */
async function askWorker(request: ToReader, signal: AbortSignal): Promise<FromReader | null> {
  const worker = new Worker(assetUrl("page-scan.js"));
  signal.addEventListener("abort", () => worker.terminate());
  return new Promise<FromReader | null>((answer) => {
    worker.onmessage = ({ data }) => answer(data);
    worker.onerror = () => answer(null);
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}

const askHere = (request: ToReader): Promise<FromReader> =>
  import("./reader")
    .then(({ scanHere }) => scanHere(request))
    .catch(() => {
      throw new WordedError(words.noReader);
    });

export async function scanPicture(picture: ImageData, signal: AbortSignal, corners?: Corners): Promise<Scan | Refusal> {
  const request = { picture, corners };
  const fromWorker = isHosted ? await askWorker(request, signal).catch(() => null) : null;
  const { result, isPlain } = fromWorker ?? (await askHere(request));
  keepPictureReader(isPlain);
  return result;
}

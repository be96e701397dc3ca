// The files that Share saves.
import { strToU8, zipSync } from "fflate";
import { stepTitle } from "../../../explain";
import type { Language } from "../../../generated/languages";
import * as words from "../../../generated/words/page-share";
import { WordedError } from "../../../words";
import { ownLanguage } from "../../../words/languages";
import { type ArticlePart, picturesIn } from "./article";
import { writeArticle } from "./markups";
import type { Subject } from "./subject";

const PNG_SCALE = 2;
/** Safari starts a download some time after the click, and needs the address until then. */
const KEEP_URL_MS = 60_000;

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode().catch(() => {
    throw new WordedError(words.pngForbidden);
  });
  const canvas = document.createElement("canvas");
  canvas.width = PNG_SCALE * image.width;
  canvas.height = PNG_SCALE * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/png"));
  if (!png) throw new WordedError(words.pngFailed);
  return png;
}

export function fileName({ title, step, wording }: Subject, extension: string): string {
  const parts = (title ?? (step ? stepTitle(step, wording) : "")).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${["sudoku", ...parts.filter((part) => part !== "sudoku")].join("-").slice(0, 60)}.${extension}`;
}

/** The post in each markup, beside its pictures. */
export async function zipOf(passages: ArticlePart[], folder: string): Promise<Blob> {
  const files: Record<string, Uint8Array> = {
    // The mark tells a browser that the fragment is UTF-8.
    "post.html": strToU8(`\ufeff${writeArticle(passages, "html", folder)}\n`),
    "post.md": strToU8(`${writeArticle(passages, "markdown", folder)}\n`),
    "post.bbcode.txt": strToU8(`${writeArticle(passages, "bbcode", folder)}\n`),
  };
  for (const { file, svg } of picturesIn(passages))
    files[file] = new Uint8Array(await (await pngOf(svg())).arrayBuffer());
  return new Blob([zipSync(files, { level: 0 }) as BlobPart], { type: "application/zip" });
}

const LANGUAGE_SCRIPTS: Record<Language, () => Promise<{ default: string }>> = {
  de: () => import("text:sudoku-wings-de.js"),
  es: () => import("text:sudoku-wings-es.js"),
  zh: () => import("text:sudoku-wings-zh.js"),
};

/** The element's script, after those that it would otherwise ask for: its language, and its core for no WebAssembly. */
export async function scriptsFor(lang = "", withPlainCore = false): Promise<string[]> {
  const language = ownLanguage(lang);
  const parts = await Promise.all([
    language && LANGUAGE_SCRIPTS[language](),
    withPlainCore && import("text:sudoku-wings-plain.js"),
    import("text:sudoku-wings.js"),
  ]);
  return parts.flatMap((part) => (part ? part.default : []));
}

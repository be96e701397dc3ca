// The element as text for a page, a frame, a Markdown post or a file of its own. Whatever a title holds, it stays text.
import { type Attributes, escapeHtml, openingTag } from "../../../post/writing";

/** A walkthrough's steps are the element's text. In a Markdown post, a blank line among them would end its HTML. */
const elementHtml = ({ steps, ...attributes }: Attributes): string =>
  `${openingTag(attributes)}${steps ? `\n${escapeHtml(steps).replace(/\n+/g, "\n")}\n` : ""}</sudoku-wings>`;

/** Each line starts with its key, so none can close the fence. A build refuses a fault unless it is told that one is meant. */
export function markdownBlock({ steps, ...attributes }: Attributes, showsFault = false): string {
  const lines = Object.entries({ ...attributes, ...(showsFault && { strict: "false" }) }).flatMap(([name, value]) =>
    (name === "puzzle" ? value.split("\n") : [value.replace(/\s+/g, " ")]).map((line) => `${name}: ${line}`),
  );
  return ["```sudoku", ...lines, ...(steps ? ["", steps] : []), "```"].join("\n");
}

/** The script is not deferred, so that the element has its size from the first paint. */
export const elementSnippet = (attributes: Attributes, folder: string): string =>
  `<script src="${escapeHtml(folder)}sudoku-wings.js"></script>\n${elementHtml(attributes)}`;

export function iframeSnippet(attributes: Attributes, folder: string): string {
  const fragment = Object.entries(attributes).map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  const address = escapeHtml(`${folder}embed.html#${fragment.join("&")}`);
  const title = escapeHtml(attributes.caption ?? "Sudoku");
  return `<iframe src="${address}" title="${title}" width="760" height="640" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}

/** Either sequence would change where the HTML parser ends the script. Both can only be in its strings and patterns. */
const inlineScript = (source: string): string =>
  `<script>${source.replace(/<\/(script)/gi, "<\\/$1").replace(/<!--/g, "<!-\\x2d")}</script>`;

export const wholeFile = (attributes: Attributes, scripts: string[]): string => `<!doctype html>
<html lang="${escapeHtml(attributes.lang ?? "en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(attributes.caption ?? "Sudoku Wings")}</title>
<style>main { max-width: 860px; margin: 2vw auto }</style>
<main>${elementHtml({ ...attributes, expand: "" })}</main>
${scripts.map(inlineScript).join("\n")}
</html>
`;

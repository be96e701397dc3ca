// Settings as text for a page. Whatever an author's text holds, it stays text.

import type { Position } from "../engine/position";
import { format } from "../formats";
import { shortestFormat } from "../formats/write/format";

export type Attributes = Record<string, string>;

export const escapeHtml = (text: string): string =>
  text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/>/g, "&gt;").replace(/"/g, "&quot;");

/** The shortest text that keeps everything on the board. */
export const puzzleText = (position: Position): string => format(position, shortestFormat(position, "hodoku"));

/** On one line, where neither Markdown nor a blog's editor will break it. */
export function openingTag(attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value ? ` ${name}="${escapeHtml(value).replace(/\n/g, "&#10;")}"` : ` ${name}`,
  );
  return `<sudoku-wings${written.join("")}>`;
}

// 729 characters, nine a cell, on one line or split over several.
import { type Draft, marksIn } from "../../formats/draft";
import { isDivider } from "../grid/shape";
import type { TextFormat } from "../reader";
import { perLine } from "../text/lines";

const LENGTH = 729;
const CHARACTERS = /^[\d.*_]+$/;

/** Cells that have each digit d in slot d, and at least one. The last may be incomplete. */
export const IN_SLOTS = /^(?:(?![0.*_]{9})[10.*_][20.*_][30.*_][40.*_][50.*_][60.*_][70.*_][80.*_][90.*_])*.{0,8}$/;

const sukakuDraft = (text: string): Draft => ({
  kind: "marks",
  entries: (text.match(/.{9}/g) ?? []).map((cell) => ({ marks: marksIn(cell) })),
  givensUnknown: true,
});

const pieceOf = perLine((text) => {
  const piece = text.replace(/[\s|,"]|=$/g, "");
  return CHARACTERS.test(piece) ? piece : "";
});

export const readSukaku: TextFormat = (lines) => {
  const first = lines.text();
  const word = first.length >= LENGTH && first.match(/[\d.*_]+/g)?.find(({ length }) => length === LENGTH);
  if (word) return /\d/.test(word) ? { span: 1, items: [sukakuDraft(word)] } : undefined;
  let text = "";
  // Text that breaks after 81 characters, or has spaces, could be nine puzzles. Then only the slots tell.
  let needsSlots = /\S[\s,]+\S/.test(first);
  let span = 0;
  for (; text.length < LENGTH && span < 200; span++) {
    const line = lines.at(span);
    const piece = line && pieceOf(line);
    if (!line || (piece ? !span && piece.length < 9 : !span || !isDivider(line.text))) return undefined;
    text += piece;
    needsSlots ||= text.length === 81 || (piece !== "" && text.length < LENGTH && text.length < span * 9);
    if (needsSlots && piece && !IN_SLOTS.test(text)) return undefined;
  }
  return text.length === LENGTH && /[1-9]/.test(text) ? { span, items: [sukakuDraft(text)] } : undefined;
};

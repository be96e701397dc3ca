// A whole grid on one line: cells or rows between separators, or a drawn grid that has lost its line breaks.
import { digitsDraft } from "../../formats/draft";
import { cellsDraft, isCell } from "../../formats/own/cell";
import { SPREADSHEETS, words } from "../grid/dialects";
import { oneLine, type TextFormat } from "../reader";
import { miscount } from "./line";
import { bareCells } from "./wrapped";

const LONGEST = 4000;

/** Dividers have corners, or are longer than a row of blanks could be. */
const withoutDividers = (text: string): string =>
  text.replace(/[-=+*.:'|]{9,}/g, (art) => (/---|===/.test(art) && !/^\|?(?:-{3}\|?){3}$/.test(art) ? " " : art));

/** Leaves out a label before the cells, and a comment after them. */
const withoutProse = (text: string): string =>
  text.replace(/^\s*[a-z]{2}[^|:=]{0,80}[:=]/i, "").replace(/\s(?:#\s|\/\/|\(?[a-z]{2})[^|]*$/i, "");

export const readFlatGrid: TextFormat = (lines) => {
  const whole = lines.text();
  if (whole.length < 81 || whole.length > LONGEST || !/[1-9]/.test(whole)) return undefined;
  const text = withoutProse(whole);
  const undivided = withoutDividers(text);
  const bare = [...new Set([text, undivided])].map(bareCells).find(({ length }) => length === 81);
  const readings = [...SPREADSHEETS.map((fields) => fields(text)), words(undivided)].filter(
    (cells) => cells && Math.abs(cells.length - 81) < 9 && cells.every(isCell),
  );
  const cells = readings.find((cells) => cells?.length === 81);
  if (cells || bare) return oneLine(cells ? cellsDraft(cells) : digitsDraft(bare ?? ""));
  const [near] = readings;
  return near && oneLine(miscount(near.length));
};

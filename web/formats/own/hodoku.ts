import { bitOf } from "../../common/grid";
import * as words from "../../generated/words/formats";
import { type Draft, digitIn, type Entry } from "../draft";
import { quoted, refusal, wrongCount } from "../error";

/** From the two fields of a HoDoKu line that make its board: `+` precedes a placed digit, and `514` is 5 gone from r1c4. */
export function hodokuDraft(board: string, deleted: string): Draft {
  const fault = /[^\d.+]|\+(?![1-9])/.exec(board);
  if (fault) throw refusal("stray-character", words.strayCharacter({ text: quoted(fault[0]) }));
  const cells = board.match(/\+?./g) ?? [];
  if (cells.length !== 81) throw wrongCount(cells.length);
  const entries = cells.map((cell): Entry => (cell[1] ? { placed: digitIn(cell[1]) } : { given: digitIn(cell) }));
  for (const word of deleted.match(/[^\s,]+/g) ?? []) {
    if (!/^[1-9]{3}$/.test(word)) throw refusal("bad-deleted", words.badDeleted({ text: quoted(word) }));
    const [digit = 0, row = 0, column = 0] = [...word].map(Number);
    const entry = entries[row * 9 + column - 10] ?? {};
    entry.struck = (entry.struck ?? 0) | bitOf(digit);
  }
  return { kind: "game", entries };
}

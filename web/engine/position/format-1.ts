// Format 1 had no `rules`. Its positions, games and links tell of a variant in one of their `notes`.
import type { Rules } from ".";

const VARIANT_NOTE = /^This puzzle has variant rules \((.*)\)\. Only the classic rules are used\.( Its regions )?/s;

/** For migrations. The note names rules but doesn't hold them, so all are unread. */
export function rulesInNotes(notes: unknown): Rules | undefined {
  const found = [notes].flat().map((note) => typeof note === "string" && VARIANT_NOTE.exec(note));
  const [, names, ownRegions] = found.find(Boolean) || [];
  return names === undefined ? undefined : { ...(ownRegions && { regions: [] }), unread: names.split(", ") };
}

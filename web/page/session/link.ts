// Reads the position in an address. It is a part of its own, since the readers take long to start and most visits have no link.
import { parseOwn } from "../../formats";
import { percentDecoded, readShareLink, type Shared } from "../../formats/share-link";

/** The position that a fragment holds, null if it is of another kind, or nothing if `parse` declines. It may throw. */
export function readFragment(fragment: string, parse: typeof parseOwn = parseOwn): Shared | null | undefined {
  const [, key, text] = /^#(p|play)=(.*)/s.exec(fragment) ?? [];
  if (text === undefined) return fragment.startsWith("#s=") ? readShareLink(fragment) : null;
  const position = parse(percentDecoded(text));
  return position && { position, step: null, view: key === "play" ? "play" : "wings" };
}

import { finish } from "../../web/coach/jobs.ts";
import { prepare } from "../../web/post/prepare.ts";
import { readPostSettings, readPuzzle } from "../../web/post/settings.ts";

/** What an element with these attributes shows. A position takes the place of `puzzle`. */
export function postOf(engine, attributes, position) {
  const source = (name) => attributes[name] ?? "";
  const settings = readPostSettings(source);
  return finish(prepare(engine, readPuzzle(source, settings.mode, position), settings));
}

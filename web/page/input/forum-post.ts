// A forum post with a grid and a chain opens on that chain, and a chain alone is about the game in hand.
import { findChain } from "../../coach/chain";
import { chainIn, parseChain } from "../../formats/chain";
import { attempt, ParseError } from "../../formats/error";
import { type Game, positionOf, reduce } from "../../game";
import * as words from "../../generated/words/page-open";
import { openInput } from "../../import/text/decode";
import type { Services } from "../session/context";

export async function openPost(
  { session, jobs }: Pick<Services, "session" | "jobs">,
  game: Game,
  post: string | Uint8Array,
) {
  const text = chainIn([...openInput(post).chunks].join(""));
  const chain = text === undefined ? undefined : attempt(() => parseChain(text));
  if (!chain || chain instanceof ParseError) {
    await session.start(game);
    if (chain) session.notify({ text: words.unreadChain({ reason: chain.words }) });
    return;
  }
  const { played } = await jobs.run(findChain, [positionOf(game), chain]);
  await session.start(reduce(game, { type: "apply", steps: played }), { view: "play", question: { chain, text } });
  if (played.length) session.notify({ text: words.chainAfterBasics });
}

/** Whether the post has a chain. It throws if that can't be read. */
export function askAboutChain({ session }: Pick<Services, "session">, post: string): boolean {
  const text = chainIn(post);
  if (text === undefined || session.state.saved.game.entering) return false;
  session.ask({ chain: parseChain(text), text });
  return true;
}

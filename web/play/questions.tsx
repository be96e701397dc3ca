// What only the player can say of an imported puzzle: whether its clues mean the usual, and its marks are complete.
import { RulesNote } from "../board/text/rules-note";
import { Button } from "../controls/buttons";
import { type Action, type Game, movesSinceConfirming } from "../game";
import * as words from "../generated/words/play";
import { useSay } from "../words/context";

type Props = { game: Game; act: (action: Action) => void };

export function GameRules({ game, act }: Props) {
  const count = movesSinceConfirming(game);
  const retract = count > 0 && (() => act({ type: "undo", count }));
  return <RulesNote rules={game.rules} onConfirm={() => act({ type: "confirm-rules" })} onRetract={retract} />;
}

/** Says that an import's marks were taken as partial, until the first move. */
export function PartialImport({ game, act }: Props) {
  const say = useSay();
  if (!game.about.partial || game.past.length) return null;
  return (
    <div class="sw-card">
      <p>{say(words.takenAsPartial)}</p>
      <Button onPress={() => act({ type: "mark-kind", kind: "centre" })}>{say(words.theyAreComplete)}</Button>
    </div>
  );
}

import { Button } from "../../../controls/buttons";
import * as words from "../../../generated/words/page-open";
import { useSay } from "../../../words/context";
import { FileButton, PictureButtons } from "../../input/file-button";
import { PasteBox } from "../../input/paste-box";
import { usePage } from "../../session/context";
import { Backups } from "./backups";
import { RecentGames } from "./recent-games";

export function OpenDialog() {
  const { session, collection } = usePage();
  const say = useSay();
  return (
    <>
      <PasteBox roomy>
        <FileButton label={words.openFile} />
      </PasteBox>
      <div class="row">
        <PictureButtons />
      </div>
      {collection && (
        <Button onPress={() => session.update({ dialog: "collection" })}>
          {say(collection.name ? words.anotherFromFile({ name: collection.name }) : words.anotherFromText)}
        </Button>
      )}
      <p class="muted with-mouse">{say(words.pasteAnywhere)}</p>
      <h3>{say(words.recentGames)}</h3>
      <RecentGames />
      <Backups />
    </>
  );
}

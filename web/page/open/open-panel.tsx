import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page-open";
import { useSay } from "../../words/context";
import { usePage } from "../context";
import { FileButton, PictureButtons } from "./file-button";
import { Keeping } from "./keeping";
import { PasteBox } from "./paste-box";
import { RecentGames } from "./recent-games";

export function OpenPanel() {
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
      <Keeping />
    </>
  );
}

import { useRef } from "preact/hooks";
import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page-picture";
import type { Message } from "../../words";
import { useSay } from "../../words/context";
import { usePage } from "../session/context";
import { openOrTell } from "./open";

type Props = { label: Message; class?: string; accept?: string; capture?: "environment" };

export function FileButton({ label, class: extra, ...chooser }: Props) {
  const page = usePage();
  const say = useSay();
  const input = useRef<HTMLInputElement>(null);
  async function take(field: HTMLInputElement) {
    const file = field.files?.[0];
    if (file) await openOrTell(page, file);
    field.value = "";
  }
  return (
    <>
      <Button class={extra} onPress={() => input.current?.click()}>
        {say(label)}
      </Button>
      <input ref={input} type="file" hidden {...chooser} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

/** A computer has no camera for a page to use. */
export const PictureButtons = () => (
  <>
    <FileButton label={words.openPicture} accept="image/*" />
    <FileButton label={words.takePhoto} accept="image/*" capture="environment" class="with-touch" />
  </>
);

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import * as pageWords from "../../../generated/words/page";
import * as words from "../../../generated/words/page-share";
import { type Message, wordsOf } from "../../../words";
import { useSay } from "../../../words/context";
import { download } from "./files";

const typed = (type: string, text: string) => ({ [type]: new Blob([text], { type }) });

/** `select` comes first, for browsers that refuse the clipboard. The outcome is shown for as long as the text stays. */
function useCopy<Box extends HTMLElement>(text: string, select: (box: Box) => void, isHtml = false) {
  const say = useSay();
  const box = useRef<Box>(null);
  const [last, setLast] = useState<{ text: string; outcome: Message }>();
  async function copy() {
    select(box.current as Box);
    try {
      const forms = () => ({ ...typed("text/html", text), ...typed("text/plain", box.current?.textContent ?? "") });
      await (isHtml ? navigator.clipboard.write([new ClipboardItem(forms())]) : navigator.clipboard.writeText(text));
      setLast({ text, outcome: pageWords.copied });
    } catch {
      setLast({ text, outcome: pageWords.copyByHand });
    }
  }
  return { box, copy, outcome: <strong role="status">{last?.text === text && say(last.outcome)}</strong> };
}

type CopyProps = {
  kind: keyof typeof words.boxes;
  text: string;
  unwrapped?: boolean;
  children?: ComponentChildren;
};

export function CopyBox({ kind, text, unwrapped, children }: CopyProps) {
  const say = useSay();
  const { box, copy, outcome } = useCopy<HTMLTextAreaElement>(text, (field) => field.select());
  return (
    <>
      <textarea
        ref={box}
        class="share-text"
        readOnly
        aria-label={say(words.boxes[kind])}
        rows={unwrapped ? 9 : 4}
        wrap={unwrapped ? "off" : "soft"}
        value={text}
      />
      <div class="row">
        <Button onPress={copy}>{say(words.copy[kind])}</Button>
        {children}
        {outcome}
      </div>
    </>
  );
}

export function CopyLink({ link, label }: { link: string; label: Message }) {
  const say = useSay();
  const { box, copy, outcome } = useCopy<HTMLInputElement>(link, (field) => field.select());
  return (
    <div class="paste-box">
      <input
        ref={box}
        type="text"
        readOnly
        aria-label={say(label)}
        value={link}
        onFocus={() => box.current?.select()}
      />
      <Button kind="primary" onPress={copy}>
        {say(pageWords.copyLink)}
      </Button>
      {outcome}
    </div>
  );
}

/** Formatted text, for editors that take no markup. */
export function CopyRich({ html, children }: { html: string; children: ComponentChildren }) {
  const say = useSay();
  const { box, copy, outcome } = useCopy<HTMLElement>(html, (shown) => getSelection()?.selectAllChildren(shown), true);
  return (
    <>
      <section
        ref={box}
        class="share-rich"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        aria-label={say(words.boxes.post)}
        dangerouslySetInnerHTML={{ __html: html }}
      />
      <div class="row">
        <Button onPress={copy}>{say(words.copy.post)}</Button>
        {children}
        {outcome}
      </div>
    </>
  );
}

type DownloadProps = { name: string; make(): Blob | Promise<Blob>; children: ComponentChildren };

export function Download({ name, make, children }: DownloadProps) {
  const [failure, setFailure] = useState<Message>();
  const say = useSay();

  async function save() {
    try {
      setFailure(undefined);
      download(name, await make());
    } catch (error) {
      setFailure(words.notSaved({ cause: wordsOf(error) }));
    }
  }

  return (
    <>
      <Button onPress={save}>{children}</Button>
      {failure && <strong role="alert">{say(failure)}</strong>}
    </>
  );
}

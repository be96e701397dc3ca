import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import * as pageWords from "../../../generated/words/page";
import * as words from "../../../generated/words/page-share";
import { type Message, wordsOf } from "../../../words";
import { useSay } from "../../../words/context";
import { useCopy } from "../../ui/use-copy";
import { download } from "./files";

type CopyProps = {
  kind: keyof typeof words.boxes;
  text: string;
  unwrapped?: boolean;
  children?: ComponentChildren;
};

export function CopyBox({ kind, text, unwrapped, children }: CopyProps) {
  const say = useSay();
  const { field, copy, outcome } = useCopy<HTMLTextAreaElement>(text);
  return (
    <>
      <textarea
        ref={field}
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
        <strong role="status">{outcome}</strong>
      </div>
    </>
  );
}

export function CopyLink({ link, label }: { link: string; label: Message }) {
  const say = useSay();
  const { field, copy, outcome } = useCopy<HTMLInputElement>(link);
  return (
    <div class="paste-box">
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={say(label)}
        value={link}
        onFocus={() => field.current?.select()}
      />
      <Button kind="primary" onPress={copy}>
        {say(pageWords.copyLink)}
      </Button>
      <strong role="status">{outcome}</strong>
    </div>
  );
}

/** Formatted text, for editors that take no markup. It is selected first, for browsers that refuse the clipboard. */
export function CopyRich({ html, children }: { html: string; children: ComponentChildren }) {
  const say = useSay();
  const box = useRef<HTMLElement>(null);
  const [last, setLast] = useState<{ html: string; outcome: Message }>();

  async function copy() {
    const shown = box.current as HTMLElement;
    getSelection()?.selectAllChildren(shown);
    const typed = (type: string, text: string) => ({ [type]: new Blob([text], { type }) });
    try {
      await navigator.clipboard.write([
        new ClipboardItem({ ...typed("text/html", html), ...typed("text/plain", shown.textContent ?? "") }),
      ]);
      setLast({ html, outcome: pageWords.copied });
    } catch {
      setLast({ html, outcome: pageWords.copyByHand });
    }
  }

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
        <strong role="status">{last?.html === html && say(last.outcome)}</strong>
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

import type { ComponentChildren } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/buttons";
import { blankGame } from "../../game";
import * as words from "../../generated/words/page-open";
import type { Value } from "../../words";
import { useSay } from "../../words/context";
import { usePage } from "../session/context";
import { tryToOpen } from "./open";

/** A place to paste or type a puzzle. Text that can't be read stays in it, beside the reason. */
export function PasteBox({ roomy = false, children }: { roomy?: boolean; children?: ComponentChildren }) {
  const page = usePage();
  const { session, draft: text, saved } = page;
  const say = useSay();
  const [failure, setFailure] = useState<{ text: string; reason: Value } | null>(null);
  const error = failure?.text === text ? say(failure.reason) : null;
  const pastedWhole = useRef(false);
  const errorId = useId();

  async function submit(value: string) {
    const reason = value.trim() ? await tryToOpen(page, value) : words.pasteFirst;
    setFailure(reason ? { text: value, reason } : null);
    if (!reason) session.update({ draft: "" });
  }

  return (
    <form
      class={roomy ? "paste-box roomy" : "paste-box"}
      onSubmit={(event) => {
        event.preventDefault();
        submit(text);
      }}
    >
      <textarea
        aria-label={say(words.pasteLabel)}
        aria-invalid={error !== null}
        aria-describedby={errorId}
        placeholder={say(roomy ? words.pasteFormats : words.pastePrompt)}
        rows={roomy ? 3 : Math.min(text.split("\n").length, 6)}
        wrap={roomy && !text ? "soft" : "off"}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text}
        onPaste={({ currentTarget }) => {
          pastedWhole.current =
            currentTarget.selectionEnd - currentTarget.selectionStart === currentTarget.value.length;
        }}
        onInput={(event) => {
          session.update({ draft: event.currentTarget.value });
          if (pastedWhole.current && event.inputType === "insertFromPaste") submit(event.currentTarget.value);
          pastedWhole.current = false;
        }}
        onKeyDown={(event) => {
          const submits = roomy ? event.ctrlKey || event.metaKey : !event.shiftKey;
          if (event.key !== "Enter" || !submits) return;
          event.preventDefault();
          submit(text);
        }}
      />
      {text || roomy ? (
        <button type="submit" class={text ? "sw-button sw-primary" : "sw-button"}>
          {say(words.load)}
        </button>
      ) : (
        <Button onPress={() => (saved.game.entering ? session.showView("play") : session.start(blankGame()))}>
          {say(words.orTypeIn)}
        </Button>
      )}
      {children}
      <p id={errorId} class="field-error" role="alert">
        {error}
      </p>
    </form>
  );
}

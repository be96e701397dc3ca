import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "../../generated/words/page-open";
import { useSay } from "../../words/context";
import { usePage } from "../session/context";
import { openOrTell } from "./open";

const isTextField = (target: EventTarget | null): boolean =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && /text|number/.test(target.type));

/** Spreadsheets copy a picture beside their text, and file managers a name beside their file. */
function contentOf(data: DataTransfer | null): File | string | undefined {
  const file = data?.files[0];
  if (file && !file.type.startsWith("image/")) return file;
  const text = data?.getData("text/plain");
  return text?.trim() ? text : file;
}

/** Takes a puzzle that is pasted or dropped anywhere on the page. */
export function PasteAnywhere() {
  const page = usePage();
  const say = useSay();
  const [dragging, setDragging] = useState(false);

  useLayoutEffect(() => {
    function take(event: Event, content: File | string | undefined) {
      if (!content || (typeof content === "string" && isTextField(event.target))) return;
      event.preventDefault();
      openOrTell(page, content);
    }
    const onPaste = (event: ClipboardEvent) => take(event, contentOf(event.clipboardData));
    const onDragOver = (event: DragEvent) => {
      const hasFile = Boolean(event.dataTransfer?.types.includes("Files"));
      if (hasFile || !isTextField(event.target)) event.preventDefault();
      setDragging(hasFile);
    };
    const onDragLeave = (event: DragEvent) => event.relatedTarget || setDragging(false);
    const onDrop = (event: DragEvent) => {
      setDragging(false);
      take(event, event.dataTransfer?.files[0] ?? contentOf(event.dataTransfer));
    };
    // The page lives as long as its document, so these are never removed.
    document.addEventListener("paste", onPaste);
    document.addEventListener("dragover", onDragOver);
    document.addEventListener("dragleave", onDragLeave);
    document.addEventListener("drop", onDrop);
  }, []);

  return dragging ? <div class="drop-target">{say(words.dropHere)}</div> : null;
}

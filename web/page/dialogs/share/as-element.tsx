// The ways to share the element itself.
import { h } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as words from "../../../generated/words/page-share";
import type { Mode } from "../../../post/settings";
import { defineElement } from "../../../widget/element";
import { useSay } from "../../../words/context";
import { Choice } from "../../ui/fields";
import { CopyBox, Download } from "./copy";
import { fileName, scriptsFor } from "./files";
import { usePublicAddress } from "./public-address";
import { elementSnippet, iframeSnippet, markdownBlock, wholeFile } from "./snippets";
import { attributesOf, modesFor, type Subject } from "./subject";

export type ElementWay = "scripts" | "frames" | "plugin" | "file";

export function AsElement({ subject, way }: { subject: Subject; way: ElementWay }) {
  const { step, question, view, warning } = subject;
  const say = useSay();
  const { folder } = usePublicAddress();
  useLayoutEffect(() => defineElement([() => import("../../../generated/wasm")]), []);
  const modes = modesFor(subject);
  const [chosen, choose] = useState<Mode>(view === "play" && !step && !question ? "play" : "diagram");
  const mode = modes.includes(chosen) ? chosen : modes[0];
  const attributes = useMemo(() => attributesOf(subject, mode), [subject, mode]);
  const labels = Object.fromEntries(modes.map((offered) => [offered, words.modes[offered]]));
  const script = async () => new Blob([(await scriptsFor(attributes.lang)).join(";\n")], { type: "text/javascript" });
  const file = async () =>
    new Blob([wholeFile(attributes, await scriptsFor(attributes.lang, true))], { type: "text/html" });
  const theme = document.documentElement.dataset.theme;
  return (
    <>
      {modes.length > 1 && <Choice legend={words.readersGet} labels={labels} value={mode} onChange={choose} />}
      {way === "scripts" && (
        <CopyBox kind="snippet" text={elementSnippet(attributes, folder)}>
          <Download name="sudoku-wings.js" make={script}>
            {say(words.downloadScript)}
          </Download>
        </CopyBox>
      )}
      {way === "frames" && !folder && <p class="callout warning">{say(words.frameNeedsAddress)}</p>}
      {way === "frames" && folder && <CopyBox kind="snippet" text={iframeSnippet(attributes, folder)} />}
      {way === "plugin" && (
        <CopyBox kind="block" text={markdownBlock(attributes, Boolean(warning || (question && !step)))} />
      )}
      {way === "file" && (
        <div class="row">
          <Download name={fileName(subject, "html")} make={file}>
            {say(words.downloadFile)}
          </Download>
        </div>
      )}
      {mode === "play" && <p class="muted">{say(words.gameIsKept)}</p>}
      {mode === "walkthrough" && <p class="muted">{say(words.aboutWalkthrough)}</p>}
      <h3>{say(words.preview)}</h3>
      {h("sudoku-wings", { ...attributes, "storage-key": undefined, theme, key: mode })}
    </>
  );
}

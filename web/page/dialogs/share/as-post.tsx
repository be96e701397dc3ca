// The ways to share that need no script at all.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as ruleWords from "../../../generated/words/page-rules";
import * as words from "../../../generated/words/page-share";
import type { Slide } from "../../../slides/slide";
import { useSay } from "../../../words/context";
import { Checkbox, Choice } from "../../ui/fields";
import { folderNamed } from "./addresses";
import { altOf, articleOf, picturesIn, svgOf } from "./article";
import { CopyBox, CopyRich, Download } from "./copy";
import { fileName, pngOf, zipOf } from "./files";
import { type MarkupName, writeArticle } from "./markups";
import { AddressField, usePublicAddress } from "./public-address";
import { type Subject, slidesFor } from "./subject";

export function OnePicture({ subject }: { subject: Subject }) {
  const say = useSay();
  const [content, setContent] = useState<keyof typeof words.contents>("step");
  const [candidates, setCandidates] = useState(true);
  const shown = content === "board" ? { ...subject, step: null, question: undefined } : subject;
  const [slide] = slidesFor(shown) as [Slide];
  const draw = () => svgOf(slide, shown, { candidates, caption: content === "explained" });

  // Inline, since a strict Content-Security-Policy blocks an <img> with a data: address.
  const preview = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    preview.current?.replaceChildren(new DOMParser().parseFromString(draw(), "image/svg+xml").documentElement);
  }, [subject, content, candidates]);

  return (
    <>
      {(subject.step || subject.question) && (
        <Choice legend={words.itShows} labels={words.contents} value={content} onChange={setContent} />
      )}
      <div class="row">
        <Download name={fileName(shown, "png")} make={() => pngOf(draw())}>
          {say(words.downloadAs({ format: "PNG" }))}
        </Download>
        <Download name={fileName(shown, "svg")} make={() => new Blob([draw()], { type: "image/svg+xml" })}>
          {say(words.downloadAs({ format: "SVG" }))}
        </Download>
        <Checkbox label={words.allCandidates} checked={candidates} onChange={setCandidates} />
      </div>
      <div ref={preview} class="share-picture" />
      <CopyBox kind="alt" text={altOf(slide, shown)} />
    </>
  );
}

export function WholePost({ subject, markup }: { subject: Subject; markup: MarkupName }) {
  const say = useSay();
  const { page, reaches } = usePublicAddress();
  const [uploaded, setUploaded] = useState("");
  const passages = useMemo(() => articleOf(subject, reaches ? page : undefined), [subject, page, reaches]);
  const folder = folderNamed(uploaded) ?? "";
  const text = writeArticle(passages, markup, folder);
  const download = (
    <Download name={fileName(subject, "zip")} make={() => zipOf(passages, folder)}>
      {say(words.downloadPictures({ count: picturesIn(passages).length }))}
    </Download>
  );
  if (markup === "rich") return <CopyRich html={text}>{download}</CopyRich>;
  const hasGrids = markup === "forum" || markup === "reddit";
  const pictures = (
    <>
      <div class="row">{download}</div>
      {markup !== "reddit" && (
        <AddressField
          label={words.uploadedAt}
          example="https://example.org/uploads/"
          value={uploaded}
          onChange={setUploaded}
        />
      )}
    </>
  );
  // In the order of the work: a post with pictures needs their address before it is copied.
  return (
    <>
      {hasGrids ? subject.position.rules && <p class="muted">{say(ruleWords.gridHasNoRules)}</p> : pictures}
      <CopyBox kind="post" unwrapped={hasGrids} text={text} />
      {hasGrids && pictures}
    </>
  );
}

// The dialog for a picture. The game stays as it was until the player goes on from here.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import * as words from "../../../generated/words/page-picture";
import { refusalWords } from "../../../scan/refusals";
import type { Corners, Refusal, Scan } from "../../../scan/types";
import { type Value, wordsOf } from "../../../words";
import { useSay } from "../../../words/context";
import { FileButton } from "../../input/file-button";
import { useCloseGuard, usePage } from "../../session/context";
import { CornerPicker } from "./corners";
import { pixelsOf, scanPicture } from "./read";
import { Review } from "./review";

type Outcome = { picture: ImageData; result: Scan | Refusal } | { failure: Value };

const AnotherPicture = () => <FileButton label={words.another} accept="image/*" />;

function DiscardQuestion({ onKeep, onDiscard }: { onKeep(): void; onDiscard(): void }) {
  const say = useSay();
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const earlier = document.activeElement as HTMLElement | null;
    card.current?.querySelector("button")?.focus();
    return () => void setTimeout(() => earlier?.focus({ preventScroll: true }));
  }, []);
  return (
    <div class="stack picture-question" role="alertdialog" aria-label={say(words.discardQuestion)} ref={card}>
      <p>{say(words.discardQuestion)}</p>
      <div class="row">
        <Button kind="primary" onPress={onKeep}>
          {say(words.keep)}
        </Button>
        <Button onPress={onDiscard}>{say(words.discard)}</Button>
      </div>
    </div>
  );
}

function Reading({ file }: { file: File }) {
  const say = useSay();
  const [corners, setCorners] = useState<Corners>();
  const [outcome, setOutcome] = useState<Outcome>();
  /** Every reading and every correction so far, for Undo. */
  const [scans, setScans] = useState<Scan[]>([]);
  const [picksCorners, setPicksCorners] = useState(false);
  const [leaving, setLeaving] = useState<{ close(): void }>();
  const scan = scans[scans.length - 1];
  const add = (next: Scan) => setScans((all) => [...all, next]);

  useCloseGuard(outcome && "failure" in outcome ? null : (close) => setLeaving(leaving ? undefined : { close }));

  useEffect(() => {
    const run = new AbortController();
    async function read(picture: ImageData) {
      const result = await scanPicture(picture, run.signal, corners);
      if (!("reason" in result)) add(result);
      setPicksCorners("reason" in result);
      setOutcome({ picture, result });
    }
    setOutcome(undefined);
    pixelsOf(file)
      .then(read)
      .catch((error) => setOutcome({ failure: wordsOf(error) }));
    return () => run.abort();
  }, [corners]);

  const refusal = (reason: Value) => (
    <p class="field-error" role="alert">
      {say(reason)}
    </p>
  );

  function view() {
    if (!outcome) return <p role="status">{say(words.working)}</p>;
    if (scan && (!picksCorners || "failure" in outcome)) {
      const undo = scans.length > 1 && (() => setScans(scans.slice(0, -1)));
      return <Review scan={scan} onChange={add} onUndo={undo} onCorners={() => setPicksCorners(true)} />;
    }
    if ("failure" in outcome) {
      return (
        <>
          {refusal(outcome.failure)}
          <div class="row">
            <AnotherPicture />
          </div>
        </>
      );
    }
    const { picture, result } = outcome;
    const reason = "reason" in result && result.reason;
    return (
      <>
        {reason && refusal(corners && reason === "no-grid" ? words.offTheLines : refusalWords(reason))}
        <CornerPicker
          picture={picture}
          start={reason ? (corners ?? result.corners) : scan?.corners}
          onRead={(dragged) => setCorners([...dragged])}
        >
          {scan && <Button onPress={() => setPicksCorners(false)}>{say(words.backToReading)}</Button>}
          <AnotherPicture />
        </CornerPicker>
      </>
    );
  }

  return (
    <>
      {leaving && <DiscardQuestion onKeep={() => setLeaving(undefined)} onDiscard={leaving.close} />}
      <div class="stack" hidden={Boolean(leaving)}>
        {view()}
      </div>
    </>
  );
}

export function PictureDialog() {
  const { picture, session } = usePage();
  useEffect(() => () => session.update({ picture: null }), []);
  // A second picture starts afresh.
  return picture && <Reading key={picture} file={picture} />;
}

// Asks where the author is posting, and gives the one thing that works there.

import { useId, useMemo, useState } from "preact/hooks";
import type { ShownStep } from "../../../coach/path";
import * as words from "../../../generated/words/page-share";
import type { Message } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { pageEngine } from "../../jobs/page-engine";
import { Select } from "../../ui/fields";
import { AsElement } from "./as-element";
import { OnePicture, WholePost } from "./as-post";
import { PublicAddress } from "./public-address";
import { pathSubject, type Subject } from "./subject";

export type Destination = keyof typeof words.places;

/** An author mostly posts in the same place again. */
let lastPlace: Destination | "" = "";

export function usePlace() {
  const [place, setPlace] = useState(lastPlace);
  lastPlace = place;
  return { place, onPlace: setPlace };
}

export function PlacePicker({ place, onPlace, isPath }: ReturnType<typeof usePlace> & { isPath?: boolean }) {
  const [say, id] = [useSay(), useId()];
  const places = (Object.entries(words.places) as [Destination, Message][]).filter(
    ([key]) => !(isPath && key === "picture"),
  );
  return (
    <div class="stack share-field share-where">
      <label for={id}>{say(words.where)}</label>
      <Select id={id} class="share-place" value={place} prompt={words.choose} options={places} onChange={onPlace} />
    </div>
  );
}

export function ForPlace({ place, subject }: { place: Destination; subject: Subject }) {
  const isLive = place === "scripts" || place === "frames" || place === "plugin" || place === "file";
  return (
    <>
      <p class="muted">{useSay()(words.howTo[place])}</p>
      {isLive && <AsElement subject={subject} way={place} />}
      {place === "picture" && <OnePicture subject={subject} />}
      {!isLive && place !== "picture" && <WholePost subject={subject} markup={place} />}
    </>
  );
}

function PathPanel({ steps }: { steps: [ShownStep, ...ShownStep[]] }) {
  const [engine, wording] = [pageEngine(), useWording()];
  const { place: last, onPlace } = usePlace();
  const place = last === "picture" ? "" : last;
  // The list is a new array at each render, but its steps stay the same for as long as the path does.
  const subject = useMemo(() => pathSubject(engine, wording, steps), [steps[0], wording]);
  return (
    <div class="stack share">
      <PlacePicker isPath {...{ place, onPlace }} />
      {place && <ForPlace {...{ place, subject }} />}
      {place && <PublicAddress />}
    </div>
  );
}

/** The solution path that is on screen, as a post. */
export function WalkthroughExport(props: Parameters<typeof PathPanel>[0]) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="share-walkthrough" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{useSay()(words.asWalkthrough)}</summary>
      {isOpen && <PathPanel {...props} />}
    </details>
  );
}

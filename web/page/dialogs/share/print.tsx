import { useState } from "preact/hooks";
import { Board } from "../../../board/board";
import { StepExplanation } from "../../../board/text/worded-step";
import { Button } from "../../../controls/buttons";
import * as words from "../../../generated/words/page";
import type { Slide } from "../../../slides/slide";
import { useSay } from "../../../words/context";
import { Checkbox } from "../../ui/fields";
import { Paper } from "../../ui/paper";
import { type Subject, slidesFor } from "./subject";

function Printed({ subject, isBare }: { subject: Subject; isBare: boolean }) {
  const [{ position, overlays, remarks }] = slidesFor(subject) as [Slide];
  const { title, warning, step } = subject;
  return (
    <>
      {title && <h2>{title}</h2>}
      {warning && <p>{warning}</p>}
      <Board position={position} {...(isBare ? { candidates: false } : overlays)} />
      {!isBare && remarks?.map(({ text }) => <p key={text}>{text}</p>)}
      {!isBare && step && <StepExplanation position={position} step={step} />}
    </>
  );
}

/** A step is made of candidates, so it is printed only with them. */
export function PrintRow({ subject }: { subject: Subject }) {
  const say = useSay();
  const [hasCandidates, setHasCandidates] = useState(true);
  const [prints, setPrints] = useState(0);
  return (
    <div class="row print-row">
      <Button onPress={() => setPrints(prints + 1)}>{say(words.print)}</Button>
      <Checkbox
        label={subject.step ? words.withStep : words.withCandidates}
        checked={hasCandidates}
        onChange={setHasCandidates}
      />
      {prints > 0 && (
        <Paper key={prints}>
          <Printed subject={subject} isBare={!hasCandidates} />
        </Paper>
      )}
    </div>
  );
}

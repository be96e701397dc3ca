// Makes new puzzles or exercises for a sheet, and prints them.

import { useMemo, useState } from "preact/hooks";
import { Board } from "../../../board/board";
import { generateEach, type SheetBoard } from "../../../coach/generate";
import { useJob } from "../../../coach/use-job";
import { Button } from "../../../controls/buttons";
import { type Family, isTechniqueId } from "../../../engine/techniques";
import { nameOf, oneOf } from "../../../explain";
import { LEVELS } from "../../../generated/names";
import * as pageWords from "../../../generated/words/page";
import * as opening from "../../../generated/words/page-open";
import { families } from "../../../generated/words/page-settings";
import * as words from "../../../generated/words/page-sheet";
import { levels } from "../../../generated/words/results";
import type { Message } from "../../../words";
import { useSay } from "../../../words/context";
import { Checkbox, Choice, LabelledSelect } from "../../ui/fields";
import { JobStatus } from "../../ui/job-status";
import { CopyLink } from "../share/copy";
import { PublicAddress, usePublicAddress } from "../share/public-address";
import {
  checkOf,
  drilledIn,
  familyOfKind,
  isLevel,
  newSeed,
  readSheetFragment,
  SHEET_COUNTS,
  type SheetOrder,
  sheetFragment,
  wishesOf,
} from "./order";
import { PrintedSheet } from "./printed-sheet";

type Kind = SheetOrder["kind"];

/** A family and then a technique, so that neither menu is long. */
function KindMenus({ kind, onChange }: { kind: Kind; onChange(kind: Kind): void }) {
  const family = familyOfKind(kind);
  if (!family) {
    const options = LEVELS.map((level): [Kind, Message] => [level, levels[level]]);
    return (
      <LabelledSelect<Kind>
        class="stack share-field"
        label={words.level}
        value={kind}
        options={options}
        onChange={onChange}
      />
    );
  }
  const techniques = drilledIn(family).map((id): [Kind, Message] => [id, nameOf(id)]);
  return (
    <>
      <LabelledSelect<Kind>
        class="stack share-field"
        label={words.family}
        value={family}
        options={Object.entries(families) as [Family, Message][]}
        onChange={onChange}
      />
      <LabelledSelect<Kind>
        class="stack share-field"
        label={words.technique}
        value={kind}
        options={[[family, words.mixed], ...techniques]}
        onChange={onChange}
      />
    </>
  );
}

function Made({ order, boards, prints }: { order: SheetOrder; boards: SheetBoard[]; prints: number }) {
  const { kind, title, candidates } = order;
  const say = useSay();
  const { page, reaches } = usePublicAddress();
  const check = checkOf(boards);
  const link = page + sheetFragment({ ...order, check });
  const isOther = order.check !== undefined && order.check !== check;
  const task = isLevel(kind)
    ? levels[kind]
    : isTechniqueId(kind)
      ? words.find({ technique: oneOf(kind) })
      : words.findOneOf({ family: families[kind] });
  return (
    <>
      {isOther && <p class="callout warning">{say(words.otherBoards)}</p>}
      <p class="muted">{say(words.aboutLink)}</p>
      <CopyLink link={link} label={words.linkLabel} />
      <PublicAddress />
      <div class="sheet-preview">
        {boards.map(({ position }, index) => (
          <Board key={index} position={position} candidates={false} coordinates={false} />
        ))}
      </div>
      {prints > 0 && (
        <PrintedSheet
          key={prints}
          items={boards.map((board) => ({ ...board, title: task }))}
          candidates={candidates || !isLevel(kind)}
          title={title.trim() || say(isLevel(kind) ? words.puzzles : words.exercises)}
          link={reaches ? link : undefined}
        />
      )}
    </>
  );
}

export function SheetDialog() {
  const say = useSay();
  const [linked] = useState(() => readSheetFragment(location.hash));
  const [order, setOrder] = useState<SheetOrder>(
    linked ?? { kind: LEVELS[1], count: 6, seed: newSeed(), title: "", candidates: false },
  );
  const [prints, setPrints] = useState(0);
  const { kind, count, seed, title, candidates } = order;
  const wishes = useMemo(() => wishesOf(order), [kind, count, seed]);
  const job = useJob(prints || (linked && seed === linked.seed) ? generateEach : null, wishes);
  const retouch = (part: Partial<SheetOrder>) => setOrder((before) => ({ ...before, ...part }));
  function reorder(part: Partial<SheetOrder>) {
    retouch({ ...part, check: undefined });
    setPrints(0);
  }
  function print() {
    if (job.status === "cancelled") job.restart();
    setPrints(prints + 1);
  }
  return (
    <div class="stack share">
      {!linked && location.hash.startsWith("#sheet=") && <p class="callout warning">{say(words.badLink)}</p>}
      <Choice
        legend={words.kind}
        labels={{ puzzles: words.puzzles, exercises: words.exercises }}
        value={isLevel(kind) ? "puzzles" : "exercises"}
        onChange={(chosen) => reorder({ kind: chosen === "puzzles" ? LEVELS[1] : "wings" })}
      />
      <div class="sheet-fields">
        <KindMenus kind={kind} onChange={(kind) => reorder({ kind })} />
        <LabelledSelect
          class="stack share-field"
          label={words.howMany}
          value={count}
          options={SHEET_COUNTS.map((count) => [count, words.boards({ count })])}
          onChange={(count) => reorder({ count })}
        />
        <label class="stack share-field">
          {say(words.heading)}
          <input
            type="text"
            maxLength={80}
            value={title}
            onInput={({ currentTarget }) => retouch({ title: currentTarget.value })}
          />
        </label>
      </div>
      <div class="row">
        <Button kind="primary" once onPress={print}>
          {say(pageWords.print)}
        </Button>
        {(job.result || seed === linked?.seed) && (
          <Button onPress={() => reorder({ seed: newSeed() })}>{say(words.others)}</Button>
        )}
        {isLevel(kind) && (
          <Checkbox
            label={pageWords.withCandidates}
            checked={candidates}
            onChange={(candidates) => retouch({ candidates })}
          />
        )}
      </div>
      {!prints && <p class="muted">{say(words.about)}</p>}
      {prints > 0 && job.result === undefined && <JobStatus job={job} label={opening.making} />}
      {job.result === null && <p role="status">{say(opening.noneMade)}</p>}
      {job.result && <Made {...{ order, prints }} boards={job.result} />}
    </div>
  );
}

import type { ShownStep } from "../../../coach/path";
import type { Unlocks } from "../../../engine/results";
import type { Step } from "../../../engine/step";
import { isAnyWing } from "../../../engine/techniques";
import { describeEffect, symbolOf, tallyOf, titleOf } from "../../../explain";
import * as words from "../../../generated/words/page-lists";
import { cellName } from "../../../words";
import { useSay, useWording } from "../../../words/context";
import { Pager, usePaged } from "../../ui/pager";
import type { Lists } from "./use-lists";
import { type Fold, isShown } from "./use-path";

const PAGE_SIZE = 10;

function UnlocksBadge({ unlocks }: { unlocks: Unlocks | undefined }) {
  const say = useSay();
  if (unlocks?.solved) return <span class="badge">{say(words.singlesFinish)}</span>;
  return unlocks ? <span class="muted">{say(words.unlocks({ count: unlocks.cells }))}</span> : null;
}

/** Whether two steps would have the same words in the list. */
const readAlike = (a: Step, b: Step): boolean =>
  a.technique === b.technique &&
  `${a.digits}` === `${b.digits}` &&
  JSON.stringify([a.eliminations, a.placements]) === JSON.stringify([b.eliminations, b.placements]);

type Props = { lists: Lists; current: ShownStep | undefined; onChoose(item: ShownStep): void };

function StepRow({ item, lists: { filtered, numbered }, current, onChoose }: Props & { item: ShownStep }) {
  const wording = useWording();
  const say = useSay();
  const { position, step } = item;
  const hasTwin = numbered.some((other) => other !== item && readAlike(other.step, step));
  return (
    <button type="button" class="choice" aria-current={item === current} onClick={() => onChoose(item)}>
      <span class="muted step-number">{numbered.indexOf(item) + 1}</span>
      <span class="choice-text">
        <span class="step-heading">
          <strong>{say(titleOf(step))}</strong>
          {filtered ? (
            !step.placements.length && <UnlocksBadge unlocks={filtered.unlocked.get(item)} />
          ) : (
            <span class="muted">{say(words.difficulty({ difficulty: step.difficulty }))}</span>
          )}
        </span>
        <span class="muted">
          {isAnyWing(step) && `${step.digits.map((digit) => symbolOf(position, digit)).join("/")} · `}
          {describeEffect(position, step, wording)}
          {hasTwin && ` · ${step.cells.map((cell) => cellName(cell, wording.notation)).join(" ")}`}
        </span>
      </span>
    </button>
  );
}

/** Opening it shows its first step, which keeps the list on this page. */
function FoldRow({ fold: { run, open, toggle }, onChoose }: Pick<Props, "onChoose"> & { fold: Fold }) {
  const say = useSay();
  function press() {
    toggle();
    if (!open && run[0]) onChoose(run[0]);
  }
  return (
    <button type="button" class="choice fold muted" aria-expanded={open} onClick={press}>
      <span class="choice-text">
        <span>{say(words.basicSteps({ count: run.length, kinds: tallyOf(run.map(({ step }) => step)) }))}</span>
      </span>
    </button>
  );
}

export function StepList(props: Props) {
  const { rows, filtered, numbered, tab } = props.lists;
  const paged = usePaged(rows, PAGE_SIZE, props.current ? rows.indexOf(props.current) : -1, numbered);
  const onPage = rows.slice(paged.first, paged.end);
  const steps = filtered
    ? []
    : onPage.flatMap((row) => (isShown(row) ? row : row.run.slice(0, row.open ? 1 : undefined)));
  const numberOf = (item: ShownStep | undefined) => (item ? numbered.indexOf(item) + 1 : 0);
  const pathRange = () =>
    words.stepsRange({ first: numberOf(steps[0]), last: numberOf(steps[steps.length - 1]), total: numbered.length });
  return (
    <>
      <ol class="choices step-list">
        {onPage.map((row, offset) => (
          <li key={paged.first + offset}>
            {isShown(row) ? <StepRow {...props} item={row} /> : <FoldRow fold={row} onChoose={props.onChoose} />}
          </li>
        ))}
      </ol>
      <Pager paged={paged} range={{ wings: words.wingsRange, steps: words.stepsRange, path: pathRange }[tab]} />
    </>
  );
}

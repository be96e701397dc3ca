// The card: a hint's words and buttons, or the question that comes before one.
import { StepExplanation } from "../../board/text/worded-step";
import type { Hint } from "../../coach/coach";
import { DIGITS } from "../../common/grid";
import * as words from "../../generated/words/attach";
import * as hintWords from "../../generated/words/play-hint";
import { useSay } from "../../words/context";
import type { HintObstacle } from "../types";

export type CardActions = {
  next(): void;
  confirm(): void;
  apply(): void;
  close(): void;
  startPointing(): void;
  showCase(index: number | null): void;
};

type Props = {
  shown: Hint | HintObstacle;
  values?: readonly number[];
  canApply: boolean;
  proofCase: number | null;
  actions: CardActions;
};

function Reading({ values }: { values: readonly number[] }) {
  return (
    <table class="sw-reading" aria-label={useSay()(words.reading)}>
      {DIGITS.map((row) => (
        <tr key={row}>
          {values.slice(9 * row - 9, 9 * row).map((value, column) => (
            <td key={column}>{value || ""}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

const button = (kind: string, label: string, press: () => void) => (
  <button type="button" class={kind} onClick={press}>
    {label}
  </button>
);

export function HintsCard({ shown, values, canApply, proofCase, actions }: Props) {
  const say = useSay();
  const hint = "view" in shown ? shown : undefined;
  const explained = hint && !hint.more ? hint.step : null;

  function onward(): [string, () => void] | undefined {
    if (shown.kind === "unconfirmed") return [say(words.confirm), actions.confirm];
    if (shown.kind === "no-board") return [say(words.point), actions.startPointing];
    if (hint?.more) return [hint.more, actions.next];
    if (canApply) return [say(hintWords.apply), actions.apply];
    return explained && !explained.placements.length ? [say(words.nextHint), actions.next] : undefined;
  }
  const main = onward();

  return (
    <>
      <div class="sw-bar">
        <strong>{hint?.title ?? say(hintWords.title)}</strong>
        {main && button("sw-main", ...main)}
        {button("sw-quiet", say(hintWords.close), actions.close)}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, and must do so by keyboard */}
      <div class="sw-text" tabIndex={0} key={shown.message}>
        {explained && hint?.earlier && <p class="sw-earlier">{hint.earlier}</p>}
        {hint && explained ? (
          <StepExplanation
            position={hint.position}
            step={explained}
            proofCase={proofCase}
            onProofCase={actions.showCase}
          />
        ) : (
          <p>{shown.message}</p>
        )}
        {shown.kind === "unconfirmed" && values && <Reading values={values} />}
      </div>
    </>
  );
}

import * as words from "../../generated/words/page-rules";
import type { Rules } from "../../rules";
import { cluesOf, meaningOf } from "../../rules/rule";
import { RULE_TABLE } from "../../rules/table";
import { useSay } from "../../words/context";
import { Checkbox } from "../ui/fields";
import { withSwitched } from "./edits";

const SWITCHES = RULE_TABLE.flatMap((rule) => rule.switches?.map((each) => ({ ...each, rule })) ?? []);

/** The rules that need no drawing. */
export function Switches({ rules, onChange }: { rules: Rules; onChange(rules: Rules): void }) {
  const say = useSay();
  return (
    <fieldset class="row rule-switches">
      <legend>{say(words.everywhere)}</legend>
      {SWITCHES.map(({ rule, label, clue }, index) => (
        <Checkbox
          key={index}
          label={label}
          checked={cluesOf(rule, rules).includes(clue)}
          onChange={() => onChange(withSwitched(rules, rule, clue))}
        >
          {rule.single && <small>{say(meaningOf(rule, clue) ?? "")}</small>}
        </Checkbox>
      ))}
    </fieldset>
  );
}

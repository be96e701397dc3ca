// The element's `hint()`.
import { adviseOn } from "../coach/advice";
import type { Position } from "../engine/position";
import { describeCheck, explain, hintStages, techniqueHint } from "../explain";
import { withParts } from "../parts";
import { readPostSettings } from "../post/settings";
import type { Locale } from "../words";
import { loadLocale } from "../words/languages";
import { langOf, sourceOf } from "./host";
import { runnerOver } from "./runner";
import type { ElementLink } from "./state";
import type { ElementHint } from "./types";

export const findHint = ({ host, cores }: ElementLink, position: Position, locale?: Locale): Promise<ElementHint> =>
  withParts(async () => {
    const { notation, search } = readPostSettings(sourceOf(host));
    const wording = { notation, locale: locale ?? (await loadLocale(langOf(host))) };
    const { check, step } = await runnerOver(cores, 0).run(adviseOn, [position, search]);
    return {
      check,
      step,
      explanation: step && explain(position, step, wording),
      stages: step && hintStages(position, step, wording),
      message: step ? techniqueHint(step, wording) : describeCheck(position, check, wording),
    };
  });

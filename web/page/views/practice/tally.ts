import * as words from "../../../generated/words/page-learn";
import type { Message } from "../../../words";
import type { Tally } from "../../storage/progress";

export function describeTally({ solved, unaided, shown, streak, best }: Tally): Message {
  if (!solved) return shown ? words.noneSolved : words.notTried;
  return best > 1 ? words.tallyWithRun({ solved, unaided, streak, best }) : words.tally({ solved, unaided });
}

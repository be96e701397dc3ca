import * as words from "../../../generated/words/page-learn";
import { useSay, useWording } from "../../../words/context";

/** Tells a reader of another language that the lessons' prose is not translated. */
export function EnglishOnly() {
  const say = useSay();
  const lang = useWording().locale?.lang ?? "en";
  return /^en\b/.test(lang) ? null : <p class="muted">{say(words.inEnglish)}</p>;
}

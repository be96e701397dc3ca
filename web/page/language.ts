// The page's language: the reader's choice, or else the browser's.
import { useEffect, useState } from "preact/hooks";
import { LANGUAGES } from "../generated/languages";
import type { Locale } from "../words";
import { loadLocale, ownLanguage, siteTags, siteTagsFor } from "../words/languages";

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i;

/** Ours, and those that the site adds. */
export const languages = (): string[] => [
  ...new Set(["en", ...LANGUAGES, ...siteTags().flatMap(({ lang }) => (LANGUAGE_TAG.test(lang) ? lang : []))]),
];

const isSpoken = (lang: string): boolean => Boolean(/^en\b/.test(lang) || ownLanguage(lang) || siteTagsFor(lang)[0]);

/** `choice` is a language tag, or "auto". */
export const localeFor = (choice: string): Promise<Locale | undefined> =>
  loadLocale([choice, ...navigator.languages].find(isSpoken) ?? "en");

/** A language's name for itself, by which a reader can find it whatever the page speaks. */
export function ownName(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Keeps the last language until the next has loaded. One that can't be had is `missing`, until it loads once online. */
export function useLocale(choice: string, first: Locale | undefined) {
  const [locale, setLocale] = useState(first);
  const [missing, setMissing] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    async function follow() {
      const loaded = await localeFor(choice);
      if (!isWanted) return;
      const isMissing = !loaded && ownLanguage(choice);
      setMissing(isMissing ? choice : undefined);
      if (!isMissing) setLocale(loaded);
    }
    const events = ["languagechange", "online"];
    follow();
    for (const event of events) addEventListener(event, follow);
    return () => {
      isWanted = false;
      for (const event of events) removeEventListener(event, follow);
    };
  }, [choice]);
  return { locale, missing };
}

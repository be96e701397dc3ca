import { render } from "preact";
import { guardDoubleTaps } from "../controls/double-taps";
import * as words from "../generated/words/page";
import { Store } from "../store/store";
import { say, wordsOf } from "../words";
import { openOrTell } from "./input/open";
import { JobClient } from "./jobs/client";
import { loadPageEngine } from "./jobs/page-engine";
import { localeFor } from "./language";
import { keepPictureReader, workOffline } from "./offline/register";
import { SHARED_FRAGMENT, takeShared } from "./offline/share-target";
import { Session } from "./session/session";
import { App, LazyPlayView } from "./shell/app";
import { assetUrl, isHosted } from "./site";
import { readSettings } from "./storage/settings";

/** Where the page was opened as a file. Loaded as a script, the worker's file only hands over its own text. */
async function workerText(src: string): Promise<string> {
  await new Promise((done) =>
    document.head.append(Object.assign(document.createElement("script"), { src, onload: done, onerror: done })),
  );
  return Reflect.get(globalThis, "sudokuWingsWorker") ?? "throw new Error('the worker is missing')";
}

/** A page opened as a file can start a worker only from a blob. */
async function workerStarter(): Promise<() => Worker> {
  const name = assetUrl("page-worker.js");
  const url = isHosted ? name : URL.createObjectURL(new Blob([await workerText(name)], { type: "text/javascript" }));
  return () => new Worker(url, { name });
}

async function start(root: HTMLElement): Promise<void> {
  const store = new Store(() => localStorage);
  const { theme, language } = readSettings(store);
  // Before anything is waited for, or a dark page would flash light.
  document.documentElement.dataset.theme = theme;
  const loadingLocale = localeFor(language);
  // Side by side with the link's reader, and not after it.
  if (location.hash.startsWith("#play=")) LazyPlayView.load();
  const jobs = new JobClient(loadPageEngine, await workerStarter());
  const session = new Session(store, jobs);
  await session.ready;
  const [locale] = await Promise.all([loadingLocale, session.state.view === "play" && LazyPlayView.load()]);

  guardDoubleTaps(document);
  root.textContent = "";
  const services = { store, session, jobs };
  render(<App firstLocale={locale} services={services} />, root);
  workOffline(() => session.update({ updateReady: true }));
  // An installed app must be able to read its first picture offline.
  if (matchMedia("(display-mode: standalone)").matches) keepPictureReader(true);
  const shared = location.hash === SHARED_FRAGMENT && isHosted && (await takeShared());
  if (shared) await openOrTell(services, shared);
}

const root = document.getElementById("page") as HTMLElement;
start(root).catch(async (error) => {
  root.textContent = say(words.cannotStart({ reason: wordsOf(error) }), { locale: await localeFor("auto") });
});

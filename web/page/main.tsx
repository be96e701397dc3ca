import { render } from "preact";
import { guardDoubleTaps } from "../controls/double-taps";
import * as words from "../generated/words/page";
import { Store } from "../store";
import { say, wordsOf } from "../words";
import { PLAIN_READER_SCRIPT, READER_SCRIPT } from "./dialogs/picture/messages";
import { bringOrTell } from "./input/bring";
import { JobClient } from "./jobs/client";
import { loadPageEngine } from "./jobs/page-engine";
import { localeFor } from "./language";
import { keepOffline, workOffline } from "./offline/register";
import { SHARED_FRAGMENT, takeShared } from "./offline/share-target";
import { Session } from "./session/session";
import { App, LazyPlayView } from "./shell/app";
import { assetUrl, isHosted } from "./site";
import { readSettings } from "./storage/settings";
import "./styles/index.css";

/** A page opened as a file can start a worker only from a blob. */
async function workerStarter(): Promise<() => Worker> {
  const name = assetUrl("page-worker.js");
  const source = !isHosted && (await import("text:page-worker.js")).default;
  const url = source ? URL.createObjectURL(new Blob([source], { type: "text/javascript" })) : name;
  return () => new Worker(url, { name });
}

async function start(root: HTMLElement): Promise<void> {
  const store = new Store(() => localStorage);
  const { theme, language } = readSettings(store);
  // Before anything is waited for, or a dark page would flash light.
  document.documentElement.dataset.theme = theme;
  const loadingLocale = localeFor(language);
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
  if (matchMedia("(display-mode: standalone)").matches)
    for (const file of [READER_SCRIPT, PLAIN_READER_SCRIPT]) keepOffline(file);
  const shared = location.hash === SHARED_FRAGMENT && isHosted && (await takeShared());
  if (shared) await bringOrTell(services, shared);
}

const root = document.getElementById("page") as HTMLElement;
start(root).catch(async (error) => {
  root.textContent = say(words.cannotStart({ reason: wordsOf(error) }), { locale: await localeFor("auto") });
});

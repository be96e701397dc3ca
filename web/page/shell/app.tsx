import type { ComponentType } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { RunnerContext } from "../../coach/use-job";
import * as words from "../../generated/words/page";
import * as pictureWords from "../../generated/words/page-picture";
import * as sheetWords from "../../generated/words/page-sheet";
import type { Locale, Message } from "../../words";
import { WordingContext } from "../../words/context";
import { PasteAnywhere } from "../input/paste-anywhere";
import { withEngine } from "../jobs/page-engine";
import { ownName, useLocale } from "../language";
import { PageContext, type Services, usePage } from "../session/context";
import type { DialogName, Notice } from "../session/state";
import { lazy } from "../ui/lazy";
import { WingsView } from "../views/wings/wings-view";
import { Dialog } from "./dialog";
import { Header } from "./header";
import { StorageWarning, Toast, UpdateNotice } from "./notices";

// The first screen is Wings. Every other view and dialog is a part, which is downloaded when it is first needed.
export const LazyPlayView = lazy(async () => (await import("../views/play/play-view")).PlayView);
const Learn = lazy(async () => (await withEngine(import("../views/learn/learn-view"))).Learn);

const panel = (title: Message, get: () => Promise<ComponentType>) => ({ title, Panel: lazy(get) });

const DIALOGS: Record<DialogName, { title: Message; Panel: ComponentType }> = {
  new: panel(words.newPuzzle, async () => (await import("../dialogs/new/new-dialog")).NewDialog),
  daily: panel(words.daily, async () => (await import("../dialogs/new/daily")).CalendarDialog),
  sheet: panel(sheetWords.title, async () => (await withEngine(import("../dialogs/sheet/sheet-dialog"))).SheetDialog),
  open: panel(words.openTitle, async () => (await import("../dialogs/open/open-dialog")).OpenDialog),
  collection: panel(
    words.chooseTitle,
    async () => (await withEngine(import("../dialogs/open/collection"))).CollectionDialog,
  ),
  picture: panel(
    pictureWords.title,
    async () => (await withEngine(import("../dialogs/picture/picture-dialog"))).PictureDialog,
  ),
  share: panel(words.share, async () => (await withEngine(import("../dialogs/share/share-dialog"))).ShareDialog),
  statistics: panel(words.statistics, async () => (await import("../dialogs/new/statistics")).StatisticsDialog),
  settings: panel(words.settings, async () => (await import("../dialogs/settings")).SettingsDialog),
};

function CurrentView() {
  const { learnRoute, view, opening } = usePage();
  if (learnRoute !== null) return <Learn route={learnRoute} />;
  return view === "play" ? <LazyPlayView key={opening} /> : <WingsView key={opening} />;
}

function CurrentDialog({ name }: { name: DialogName }) {
  const { title, Panel } = DIALOGS[name];
  return (
    <Dialog kind={name} title={title}>
      <Panel />
    </Dialog>
  );
}

export function App({ services, firstLocale }: { services: Services; firstLocale?: Locale }) {
  const { session } = services;
  const [state, setState] = useState(session.state);
  const { opening, learnRoute, dialog, notice, settings } = state;
  const page = useMemo(() => ({ ...services, ...state }), [services, state]);
  const { locale, missing } = useLocale(settings.language, firstLocale);
  const wording = useMemo(() => ({ locale, notation: settings.notation }), [locale, settings.notation]);

  useLayoutEffect(() => {
    session.onChange = () => setState(session.state);
    session.onChange();
  }, [session]);
  useLayoutEffect(() => {
    if (!missing) return;
    const told: Notice = { tone: "error", text: words.languageMissing({ language: ownName(missing) }) };
    session.notify(told);
    return () => session.state.notice === told && session.notify(null);
  }, [missing]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [opening, learnRoute]);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = settings.theme;
  }, [settings.theme]);
  useLayoutEffect(() => {
    document.documentElement.lang = locale?.lang ?? "en";
  }, [locale]);

  return (
    <PageContext.Provider value={page}>
      <WordingContext.Provider value={wording}>
        <RunnerContext.Provider value={services.jobs}>
          <Header />
          <main class="main">
            <Toast notice={dialog ? null : notice} />
            <StorageWarning />
            <CurrentView />
            <UpdateNotice />
            <PasteAnywhere />
          </main>
          {dialog && <CurrentDialog key={dialog} name={dialog} />}
        </RunnerContext.Provider>
      </WordingContext.Provider>
    </PageContext.Provider>
  );
}

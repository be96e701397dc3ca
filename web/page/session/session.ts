import type { Question } from "../../coach/advice";
import type { Runner } from "../../coach/jobs";
import { call } from "../../coach/jobs";
import type { Shared } from "../../formats/share-link";
import type { StepName } from "../../formats/step-name";
import { type Action, type Game, importedGame, newGame, puzzleOf, reduce } from "../../game";
import * as words from "../../generated/words/page";
import { localDay } from "../../post/prepare";
import { type SavedGame, unsavedGame } from "../../store/games";
import { type Store, watchStorage } from "../../store/store";
import { WordedError, wordsOf } from "../../words";
import { addDays } from "../storage/finishes";
import { Library } from "../storage/library";
import { readSettings, type Settings, saveSettings, searchOptionsOf, type View } from "../storage/settings";
import { dayOfTitle, storedTitle } from "../storage/titles";
import { currentVisit, dayOf, hasPosition, learnRouteOf, TabHistory } from "./address";
import { exampleGame } from "./example";
import type { CloseGuard, Notice, PageState } from "./state";

/** How a game is first shown. */
type Opening = { view?: View; step?: StepName | null; question?: PageState["question"] };

/** Our own share links say what their marks mean, and other text may not. */
const gameOf = ({ position, drawing }: Shared, fragment: string): Game =>
  fragment.startsWith("#s=") ? newGame(position, "auto", drawing) : importedGame(position);

/** This tab's state, and the changes to it that involve the address, the browser's history or the store. */
export class Session {
  state: PageState;
  onChange = (): void => {};
  /** Set by a dialog that has something to lose. */
  closeGuard: CloseGuard | null = null;
  readonly library: Library;
  /** Resolves once what the address asks for is on the board. */
  readonly ready: Promise<void>;
  /** It is saved only once it is played. */
  private readonly example = unsavedGame(exampleGame());
  private readonly history = new TabHistory({
    onAddress: () => this.followAddress(this.visitedGame()),
    onBackFromDialog: () => this.closeDialog(),
  });
  private askedToPersist = false;

  constructor(
    private readonly store: Store,
    private readonly jobs: Runner,
  ) {
    this.library = new Library(store);
    const settings = readSettings(store);
    const visited = this.visitedGame();
    this.state = {
      saved: visited ?? this.library.latest() ?? this.example,
      opening: 0,
      view: settings.view,
      learnRoute: null,
      namedStep: null,
      question: null,
      shown: null,
      settings,
      search: searchOptionsOf(settings.techniquesOff),
      dialog: null,
      collection: null,
      picture: null,
      draft: "",
      notice: null,
      storeChanges: 0,
      storageProblem: store.problem,
      updateReady: false,
    };
    this.ready = this.followAddress(visited).then(() => {
      if (store.foundUnreadable) this.notify({ text: words.foundUnreadable });
    });
    watchStorage(() => this.followStore());
  }

  update(changes: Partial<PageState>): void {
    this.state = { ...this.state, ...changes, storageProblem: this.store.problem };
    const { saved, view, dialog } = this.state;
    this.history.show({ game: saved.id, view }, dialog !== null);
    this.onChange();
  }

  notify = (notice: Notice | null): void => this.update({ notice });

  closeDialog = (): void => {
    const close = () => this.update({ dialog: null });
    if (this.closeGuard) {
      // Back has taken the dialog's entry, which it needs again if it stays.
      this.update({});
      this.closeGuard(close);
    } else close();
  };

  dispatch = (action: Action): void => {
    const before = this.state.saved;
    const game = reduce(before.game, action);
    if (game === before.game) return;
    if (action.type === "note-style") this.changeSettings({ noteStyle: action.style });
    this.goOnWith(this.library.save(before, game));
    // Firefox puts the question to the player, so this waits until there is a move to lose, and asks once.
    if (!this.askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.askedToPersist = true;
  };

  /** Changes that depend on the settings are worked out from what is stored now, so that another tab's choices stand. */
  changeSettings(change: Partial<Settings> | ((settings: Settings) => Partial<Settings>)): void {
    saveSettings(this.store, typeof change === "function" ? change(readSettings(this.store)) : change);
    this.update(this.storedSettings());
  }

  /** Takes in what has been stored meanwhile, as by another tab. */
  followStore(): void {
    this.goOnWith(this.library.games.follow(this.state.saved));
    this.update({ ...this.storedSettings(), storeChanges: this.state.storeChanges + 1 });
  }

  showView(view: View): void {
    if (this.state.learnRoute !== null) this.history.moveOn();
    saveSettings(this.store, { view });
    this.update({ view, learnRoute: null, question: null });
  }

  /** Starts a game. The one before it stays among the recent ones. */
  async start(game: Game, opening: Opening = {}): Promise<void> {
    const settled = await this.settled(game);
    this.history.moveOn();
    this.begin(settled, opening);
    saveSettings(this.store, { view: this.state.view });
  }

  /** Opens a day's puzzle, or goes on with the game of it. */
  async startDaily(day: string): Promise<void> {
    const game = await this.dailyGame(day);
    this.history.moveOn();
    this.beginDaily(game);
  }

  /** Play answers it about the game in hand. */
  ask(question: Question): void {
    if (this.state.learnRoute !== null) this.history.moveOn();
    this.show(this.state.saved, { view: "play", question });
  }

  resume(id: string): void {
    const saved = this.library.games.load(id);
    if (saved) {
      this.history.moveOn();
      this.show(this.library.save(saved), {});
    } else this.notify({ tone: "error", text: words.gameIsGone });
  }

  private storedSettings(): Pick<PageState, "settings" | "search"> {
    const settings = readSettings(this.store);
    const isSame = `${settings.techniquesOff}` === `${this.state.settings.techniquesOff}`;
    return { settings, search: isSame ? this.state.search : searchOptionsOf(settings.techniquesOff) };
  }

  private goOnWith(saved: SavedGame): void {
    const before = this.state.saved;
    if (saved === before) return;
    // The clock and the pen are saved too, but they are no moves.
    const hasMoved = saved.game.past !== before.game.past;
    this.update({ saved, ...(hasMoved && { namedStep: null, question: null }) });
    if (saved.id !== before.id) this.notify({ text: words.forked });
  }

  private async settled(game: Game): Promise<Game> {
    if (!game.rules) return game;
    const puzzle = puzzleOf(game);
    // If the engine fails, the doubts stay, and the view says what went wrong.
    const { rules = null } = await this.jobs.run(call<"settle">, ["settle", puzzle]).catch(() => puzzle);
    return { ...game, rules };
  }

  private async dailyGame(day: string): Promise<Game> {
    const { puzzle } = await this.jobs.run(call<"daily">, ["daily", day]);
    // Someone further east may send a link to what is tomorrow's here.
    if (day > addDays(localDay(), 1)) throw new WordedError(words.noSuchDay({ day }));
    return newGame({ ...puzzle, title: storedTitle(words.dailyTitle({ day })) });
  }

  private beginDaily(game: Game): void {
    const saved = this.library.latestLike(game);
    if (saved) this.show(this.library.save(saved), { view: "play" });
    else this.begin(game, { view: "play" });
  }

  private begin(game: Game, opening: Opening): void {
    // A game that comes with own marks needs that style to show them.
    const noteStyle = game.noteStyle === "own" ? "own" : (this.state.settings.noteStyle ?? "auto");
    const { saved, inProgress } = this.library.start({ ...game, noteStyle });
    this.show(saved, opening);
    if (inProgress)
      this.notify({ text: words.inProgress, action: { label: words.goOn, run: () => this.resume(inProgress.id) } });
  }

  private show(saved: SavedGame, { view: wanted = this.state.view, step = null, question = null }: Opening): void {
    const view = saved.game.entering ? "play" : wanted;
    const opening = this.state.opening + 1;
    // A new tab opens this game, and Wings would give away what is being played.
    if (view === "play") saveSettings(this.store, { view });
    this.update({ saved, opening, view, namedStep: step, question, learnRoute: null, dialog: null, notice: null });
  }

  private visitedGame(): SavedGame | null {
    const id = currentVisit()?.game;
    return id ? (this.library.games.load(id) ?? (id === this.example.id ? this.example : null)) : null;
  }

  private async followAddress(visited: SavedGame | null): Promise<void> {
    const { hash } = location;
    const { view = this.state.view } = currentVisit() ?? {};
    const dialog = hash.startsWith("#sheet=") && !visited ? "sheet" : null;
    const returned = visited && { saved: visited, view, namedStep: null, opening: this.state.opening + 1 };
    this.update({ learnRoute: learnRouteOf(hash), dialog, question: null, ...returned });
    const day = dayOf(hash, localDay());
    try {
      if (!day) await this.followLink(hash, visited);
      else if (day !== dayOfTitle(visited?.game.about.title)) {
        const game = await this.dailyGame(day);
        if (hash === location.hash) this.beginDaily(game);
      }
    } catch (error) {
      // On a return, the bad link has been reported before.
      if (!visited) this.notify({ tone: "error", text: words.badLink({ reason: wordsOf(error) }) });
    }
  }

  private async followLink(hash: string, visited: SavedGame | null): Promise<void> {
    if (!hasPosition(hash)) return;
    const { readFragment } = await import("./link");
    let link = readFragment(hash);
    if (link === undefined && !visited) link = readFragment(hash, (await import("../../import")).parse);
    const game = link && !visited && (await this.settled(gameOf(link, hash)));
    if (!link || hash !== location.hash) return;
    if (game) this.begin(game, link);
    else if (!visited?.game.past.length) this.update({ namedStep: link.step, question: link.question ?? null });
  }
}

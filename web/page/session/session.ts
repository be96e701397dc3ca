import type { Question } from "../../coach";
import type { Shared } from "../../formats/share-link";
import type { StepName } from "../../formats/step-name";
import { type Action, type Game, importedGame, newGame, reduce } from "../../game";
import * as words from "../../generated/words/page";
import { type SavedGame, type Store, unsavedGame } from "../../store";
import { wordsOf } from "../../words";
import { Library } from "../storage/library";
import { askToPersist } from "../storage/persistence";
import { readSettings, type Settings, saveSettings, type View } from "../storage/settings";
import { currentVisit, learnRouteOf, readFragment, rememberVisit } from "./address";
import { exampleGame } from "./example";
import type { Notice, PageState } from "./state";

/** How a game is first shown. */
type Opening = { view?: View; step?: StepName | null; question?: PageState["question"] };

/** Our own share links say what their marks mean, and other text may not. */
const gameOf = ({ position, drawing }: Shared, fragment: string): Game =>
  fragment.startsWith("#s=") ? newGame(position, "auto", drawing) : importedGame(position);

/** This tab's state, and the changes to it that involve the address, the browser's history or the store. */
export class Session {
  state: PageState;
  onChange = (): void => {};
  readonly library: Library;
  /** It is saved only once it is played. */
  private readonly example = unsavedGame(exampleGame());

  constructor(private readonly store: Store) {
    this.library = new Library(store);
    const settings = readSettings(store);
    this.state = {
      saved: this.visitedGame() ?? this.library.latest() ?? this.example,
      opening: 0,
      view: settings.view,
      learnRoute: null,
      namedStep: null,
      question: null,
      shown: null,
      settings,
      dialog: null,
      collection: null,
      picture: null,
      draft: "",
      notice: null,
      storeChanges: 0,
      storageProblem: store.problem,
      updateReady: false,
    };
    this.followAddress(currentVisit()?.game === this.state.saved.id ? this.state.saved : null);
    if (store.foundUnreadable) this.notify({ text: words.foundUnreadable });
    addEventListener("popstate", () => this.followAddress(this.visitedGame()));
    addEventListener("storage", () => this.followStore());
  }

  update(changes: Partial<PageState>): void {
    this.state = { ...this.state, ...changes, storageProblem: this.store.problem };
    this.onChange();
  }

  notify = (notice: Notice | null): void => this.update({ notice });

  dispatch = (action: Action): void => {
    const before = this.state.saved;
    const game = reduce(before.game, action);
    if (game === before.game) return;
    const saved = this.library.save(before, game);
    this.update({ saved, namedStep: null, question: null });
    if (saved.id !== before.id) {
      this.notify({ text: words.forked });
      this.remember();
    }
    askToPersist();
  };

  /** The changes are worked out from what is stored now, so that another tab's choices stand. */
  changeSettings(change: (settings: Settings) => Partial<Settings>): void {
    saveSettings(this.store, change(readSettings(this.store)));
    this.followStore();
  }

  /** Takes in what has been stored meanwhile, as by another tab. */
  followStore(): void {
    const { settings: old, storeChanges } = this.state;
    const settings = readSettings(this.store);
    // An equal list keeps its identity, or every move in another tab would start this one's searches again.
    if (`${settings.techniquesOff}` === `${old.techniquesOff}`) settings.techniquesOff = old.techniquesOff;
    this.update({ settings, storeChanges: storeChanges + 1 });
  }

  showView(view: View): void {
    const leavesLearn = this.state.learnRoute !== null;
    saveSettings(this.store, { view });
    this.update({ view, learnRoute: null, question: null });
    this.remember(leavesLearn);
  }

  /** Starts a game. The one before it stays among the recent ones. */
  start(game: Game, opening: Opening = {}): void {
    this.begin(game, opening);
    this.remember(true);
  }

  /** Play answers it about the game in hand. */
  ask(question: Question): void {
    const leavesLearn = this.state.learnRoute !== null;
    this.show(this.state.saved, { view: "play", question });
    this.remember(leavesLearn);
  }

  resume(id: string): void {
    const saved = this.library.games.load(id);
    if (saved) {
      this.show(this.library.save(saved), {});
      this.remember(true);
    } else this.notify({ tone: "error", text: words.gameIsGone });
  }

  private begin(game: Game, opening: Opening): void {
    const { saved, inProgress } = this.library.start(game);
    this.show(saved, opening);
    if (inProgress)
      this.notify({ text: words.inProgress, action: { label: words.goOn, run: () => this.resume(inProgress.id) } });
  }

  private show(saved: SavedGame, { view: wanted = this.state.view, step = null, question = null }: Opening): void {
    const view = saved.game.entering ? "play" : wanted;
    saveSettings(this.store, { view });
    const opening = this.state.opening + 1;
    this.update({ saved, opening, view, namedStep: step, question, learnRoute: null, dialog: null, notice: null });
  }

  private visitedGame(): SavedGame | null {
    const id = currentVisit()?.game;
    return id ? (this.library.games.load(id) ?? (id === this.example.id ? this.example : null)) : null;
  }

  private followAddress(visited: SavedGame | null): void {
    this.update({ learnRoute: learnRouteOf(location.hash), dialog: null, question: null });
    if (visited) {
      const view = currentVisit()?.view ?? this.state.view;
      this.update({ saved: visited, view, namedStep: null, opening: this.state.opening + 1 });
    }
    try {
      const link = readFragment(location.hash);
      if (link && !visited) this.begin(gameOf(link, location.hash), link);
      else if (link && !visited?.game.past.length) this.update({ namedStep: link.step });
    } catch (error) {
      // On a return, the bad link has been reported before.
      if (!visited) this.notify({ tone: "error", text: words.badLink({ reason: wordsOf(error) }) });
    }
    this.remember();
  }

  private remember(asNewEntry = false): void {
    rememberVisit({ game: this.state.saved.id, view: this.state.view }, asNewEntry);
  }
}

import type { View } from "../storage/settings";

export const hasPosition = (fragment: string): boolean => /^#(p|play|s)=/.test(fragment);

/** The fragment without its `#`, if it leads to a lesson or to practice. */
export const learnRouteOf = (fragment: string): string | null => /^#((?:learn|practice).*)/.exec(fragment)?.[1] ?? null;

/** The date that `#daily/2027-01-31` asks for, or for `#daily` today's. */
export function dayOf(fragment: string, today: string): string | null {
  const [found, day = today] = /^#daily(?:\/(.+))?$/.exec(fragment) ?? [];
  return found ? day : null;
}

/** What a history entry remembers. It is why a reload resumes a linked game and doesn't start it again. */
export type Visit = { game: string; view: View };

export function currentVisit(): Visit | null {
  const { game, view } = history.state ?? {};
  return typeof game === "string" ? { game, view: view === "play" ? "play" : "wings" } : null;
}

type Listeners = { onAddress(): void; onBackFromDialog(): void };

/** Keeps the browser's history in step with the page. A dialog has an entry of its own, so that Back only closes it. */
export class TabHistory {
  private visit: Visit | null = null;
  private hasDialog = false;
  private wantsEntry = false;
  /** Names the entry beneath a dialog's. */
  private beneath: number | null = null;
  /** Going back takes a moment, and nothing may be written meanwhile. */
  private isReturning = false;

  constructor({ onAddress, onBackFromDialog }: Listeners) {
    addEventListener("popstate", () => {
      const leftDialog = history.state?.beneath === this.beneath;
      const wasAsked = this.isReturning;
      this.beneath = null;
      this.isReturning = false;
      if (leftDialog && wasAsked) return this.write();
      this.visit = null;
      if (leftDialog) onBackFromDialog();
      else onAddress();
    });
  }

  /** What is shown next gets an entry of its own. It has no fragment: the link that led here no longer holds. */
  moveOn(): void {
    this.wantsEntry = true;
  }

  show(visit: Visit, hasDialog: boolean): void {
    const isSame = visit.game === this.visit?.game && visit.view === this.visit.view && hasDialog === this.hasDialog;
    if (isSame && !this.wantsEntry) return;
    this.visit = visit;
    this.hasDialog = hasDialog;
    if (!this.isReturning) this.write();
  }

  private write(): void {
    const { visit, hasDialog } = this;
    try {
      if (this.wantsEntry) {
        history[this.beneath ? "replaceState" : "pushState"](visit, "", location.href.replace(/#.*/, ""));
        this.wantsEntry = false;
        this.beneath = null;
      } else history.replaceState(visit, "");
      if (hasDialog && !this.beneath) {
        const beneath = Date.now();
        history.replaceState({ ...visit, beneath }, "");
        history.pushState(visit, "");
        this.beneath = beneath;
      } else if (!hasDialog && this.beneath) {
        history.back();
        this.isReturning = true;
      }
    } catch {
      // Some sandboxes have no history, and a reload then opens the latest game.
    }
  }
}

import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Question } from "../../coach/advice";
import type { Position } from "../../engine/position";
import type { Step } from "../../engine/step";
import type { Store } from "../../store/store";
import type { JobClient } from "../jobs/client";
import type { Session } from "./session";
import type { CloseGuard, PageState } from "./state";

export type Services = {
  jobs: JobClient;
  store: Store;
  session: Session;
};

export const PageContext = createContext<(Services & PageState) | null>(null);

export function usePage(): Services & PageState {
  const page = useContext(PageContext);
  if (!page) throw new Error("usePage needs the page's context");
  return page;
}

/** For a dialog that has something to lose, however it is closed. */
export function useCloseGuard(guard: CloseGuard | null): void {
  const { session } = usePage();
  useLayoutEffect(() => {
    session.closeGuard = guard;
    return () => {
      session.closeGuard = null;
    };
  });
}

/** Tells the page which step, or whose failed attempt, a view has on its board, for Share and Print. */
export function useShown(position: Position | null | undefined, step?: Step | null, question?: Question): void {
  const { session } = usePage();
  useLayoutEffect(() => {
    if (!position || !(step || question)) return;
    session.update({ shown: { position, step: step ?? null, question } });
    return () => session.update({ shown: null });
  }, [position, step, question]);
}

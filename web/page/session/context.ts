import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Question } from "../../coach";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import type { Step } from "../../engine/step";
import type { Store } from "../../store";
import type { JobClient } from "../jobs/client";
import type { Session } from "./session";
import type { PageState } from "./state";

export type Services = {
  jobs: JobClient;
  store: Store;
  session: Session;
};

export type Page = Services &
  PageState & {
    /** For quick calls, in a part that is loaded `withEngine`. Anything that may take long goes through `jobs`. */
    readonly engine: Engine;
  };

export const PageContext = createContext<Page | null>(null);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (!page) throw new Error("usePage needs the page's context");
  return page;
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

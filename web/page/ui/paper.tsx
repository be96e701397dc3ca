import { type ComponentChildren, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useWording, WordingContext } from "../../words/context";

/**
 * Prints its children in place of the page: give it a new `key` for each print. They stay for as long as it does,
 * since a phone's browser lays the paper out long after `print` has returned.
 */
export function Paper({ wide, children }: { wide?: boolean; children: ComponentChildren }) {
  const wording = useWording();
  useLayoutEffect(() => {
    const paper = Object.assign(document.createElement("div"), { className: wide ? "paper wide" : "paper" });
    document.body.prepend(paper);
    render(<WordingContext.Provider value={wording}>{children}</WordingContext.Provider>, paper);
    print();
    return () => {
      render(null, paper);
      paper.remove();
    };
  }, []);
  return null;
}

import type { ComponentChildren } from "preact";
import type { Value } from "../words";
import { useSay } from "../words/context";

type ButtonProps = {
  onPress: (() => unknown) | false | undefined;
  pressed?: boolean;
  /** Whether what it unfolds is in view. */
  expanded?: boolean;
  kind?: "primary" | "quiet";
  class?: string;
  label?: string;
  /** A double tap counts as one. Primary buttons and toggles are like that anyway. */
  once?: boolean;
  "aria-description"?: string;
  children: ComponentChildren;
};

/** Without an action it is disabled, but keeps the focus, so that a keyboard user keeps their place. */
export function Button({ onPress, pressed, expanded, kind, class: extra, label, once, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={["sw-button", kind && `sw-${kind}`, once && "sw-once", extra].filter(Boolean).join(" ")}
      aria-pressed={pressed}
      aria-expanded={expanded}
      aria-disabled={!onPress || undefined}
      aria-label={label}
      onClick={onPress ? () => onPress() : undefined}
      {...rest}
    />
  );
}

/** A row of buttons. A click on one leaves the focus on the board, where the arrow keys work. */
export function Buttons({ kind, label, children }: { kind: string; label: Value; children: ComponentChildren }) {
  const say = useSay();
  return (
    // biome-ignore lint/a11y/useSemanticElements: older browsers can't lay out a fieldset as a grid
    <div class={kind} role="group" aria-label={say(label)} onMouseDown={(event) => event.preventDefault()}>
      {children}
    </div>
  );
}

/** Read out by a screen reader whenever it changes, and not shown. */
export const Announcer = ({ text }: { text: Value }) => (
  <p class="sw-unseen" role="status">
    {useSay()(text)}
  </p>
);

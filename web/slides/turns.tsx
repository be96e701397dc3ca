// Previous and Next, through any number of slides.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../controls/buttons";
import * as words from "../generated/words/player";
import { sayWith } from "../words";
import { useSay, useWording } from "../words/context";
import type { Slide } from "./slide";

type TurnsProps = { slides: Slide[]; index: number; onTurn?: (index: number) => void };

/** Without `onTurn` it only tells which step this is. */
export function Turns({ slides, index, onTurn }: TurnsProps) {
  const [say, wording] = [useSay(), useWording()];
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => bar.current?.parentElement?.scrollTo(0, 0), [index]);
  if (slides.length < 2) return null;
  const heard = words.stepHeard({
    number: index + 1,
    count: slides.length,
    title: slides[index]?.explanation?.title ?? "",
  });
  const unseen = (text: ComponentChildren) => onTurn && <span class="sw-unseen">{text}</span>;
  const turnTo = (next: number) => next in slides && (() => onTurn?.(next));
  return (
    <div ref={bar} class="sw-turns">
      {onTurn && <Button onPress={turnTo(index - 1)}>{say(words.previous)}</Button>}
      <span aria-live={onTurn && "polite"}>{sayWith(heard, wording, { unseen })}</span>
      {onTurn && (
        <Button class="sw-run" kind="primary" onPress={turnTo(index + 1)}>
          {say(words.next)}
        </Button>
      )}
    </div>
  );
}

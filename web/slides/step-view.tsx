import type { Overlays } from "../board/scene/overlays";
import { altText } from "../board/text/labels";
import type { Position } from "../engine/position";
import type { Step } from "../engine/step";
import { explain } from "../explain";
import type { Wording } from "../words";
import { useWording } from "../words/context";
import type { Slide } from "./slide";
import { type SlideProps, SlideView } from "./slide";

export function slideOf(position: Position, overlays: Overlays, wording: Wording): Slide {
  const { step, drawing } = overlays;
  return {
    position,
    overlays,
    alt: altText(position, step, wording, drawing),
    explanation: step && explain(position, step, wording),
  };
}

type Props = Omit<SlideProps, "slide"> & {
  position: Position;
  step?: Step | null;
  /** What else the board shows. */
  overlays?: Overlays;
};

/** A step as a slide, worded on the spot. */
export function StepView({ position, step, overlays, ...rest }: Props) {
  return <SlideView {...rest} slide={slideOf(position, { ...overlays, step }, useWording())} />;
}

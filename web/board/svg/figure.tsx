import type { SVGAttributes } from "preact";
import type { Position } from "../../engine/position";
import { withParts } from "../../parts";
import { nameRules } from "../../rules";
import { useSay } from "../../words/context";
import { type Overlays, sceneOf } from "../scene/overlays";
import { LIVE_PALETTE } from "../theme";
import { glyphsOf } from "./glyphs";
import { BoardPicture, type PictureProps, viewOf } from "./picture";

type Props = Omit<PictureProps, "palette" | "live" | "legend"> &
  Omit<SVGAttributes<SVGSVGElement>, "cursor"> & { label: string };

/** A script may leave out of its first part what few boards need. This calls all that a board will, and so loads it. */
export const loadBoardParts = (position: Position, overlays: Overlays): Promise<unknown> =>
  withParts(() => glyphsOf(sceneOf(position, overlays)));

/** A scene in a page, in the page's colours. It is a picture, unless it is given another role and cells to press. */
export function BoardFigure({ scene, coordinates, notation, cursor, playing, label, children, ...attributes }: Props) {
  const legend = useSay()(nameRules(scene.position.rules, true));
  const { x, y, width, height } = viewOf(scene, coordinates, legend);
  return (
    <svg class="sw-board" viewBox={`${x} ${y} ${width} ${height}`} role="img" aria-label={label} {...attributes}>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in the picture takes the focus */}
      <g aria-hidden="true">
        <BoardPicture live palette={LIVE_PALETTE} {...{ scene, coordinates, notation, legend, cursor, playing }} />
      </g>
      {children}
    </svg>
  );
}

// A hint, drawn over the game's own cells.

import { sceneOf } from "../../board/scene/overlays";
import { StepLayer } from "../../board/svg/layer";
import type { Hint } from "../../coach/coach";
import { CELLS, columnOf, rowOf } from "../../common/grid";
import { CELL } from "../../rules/plane";
import { around, middleX, middleY, ninthsOf, type Rect } from "../read/rects";

/** How far a cell may be from its place in an even grid, in cells, before we draw box by box. */
const EVEN = 0.05;

/** The fewest squares of cells that are each an even grid: the board, or its boxes where they stand apart. */
function evenSquares(cells: readonly Rect[]): { corner: number; side: number; rect: Rect }[] {
  const squaresOf = (side: number) =>
    CELLS.filter((cell) => rowOf(cell) % side === 0 && columnOf(cell) % side === 0).map((corner) => {
      const [first, last] = [cells[corner], cells[corner + 10 * (side - 1)]] as [Rect, Rect];
      // From the cells' middles, since there may be gaps between them.
      const [across, down] = [middleX(last) - middleX(first), middleY(last) - middleY(first)].map(
        (span) => span / (side - 1),
      ) as [number, number];
      const [left, top] = [middleX(first) - across / 2, middleY(first) - down / 2];
      return { corner, side, rect: { left, top, width: across * side, height: down * side } };
    });
  const whole = squaresOf(9);
  const isEven = ninthsOf(whole[0]?.rect ?? around(cells)).every((even, cell) => {
    const own = cells[cell] as Rect;
    return Math.hypot(middleX(own) - middleX(even), middleY(own) - middleY(even)) < EVEN * even.width;
  });
  return isEven ? whole : squaresOf(3);
}

type Props = { hint: Hint; cells: readonly Rect[]; frame: Rect; proofCase: number | null };

/** `frame` is the part of the viewport that the picture takes up. */
export function HintOverlay({ hint: { position, view, step }, cells, frame, proofCase }: Props) {
  const scene = sceneOf(position, { ...view, proofCase, candidates: false });
  // Our candidates take the place of the game's in each cell that the step is about.
  const covered = CELLS.filter((cell) => scene.shown[cell]);
  for (const cell of step ? covered : []) {
    scene.shown[cell] = (scene.shown[cell] ?? 0) | (scene.position.candidates[cell] ?? 0);
  }
  const squares = evenSquares(cells);
  return (
    <svg class="sw-board" viewBox={`${frame.left} ${frame.top} ${frame.width} ${frame.height}`} aria-hidden="true">
      {squares.map(({ corner, side, rect }) => (
        <svg
          key={corner}
          aria-hidden="true"
          x={rect.left}
          y={rect.top}
          width={rect.width}
          height={rect.height}
          viewBox={`${columnOf(corner) * CELL} ${rowOf(corner) * CELL} ${side * CELL} ${side * CELL}`}
          preserveAspectRatio="none"
        >
          <StepLayer scene={scene} covered={covered} playing={proofCase} />
        </svg>
      ))}
    </svg>
  );
}

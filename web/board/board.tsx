import type { Position } from "../engine/position";
import * as words from "../generated/words/board";
import { nameRules } from "../rules";
import { commas, say } from "../words";
import { useWording } from "../words/context";
import { type BoardEvents, Cells } from "./cells";
import { type Overlays, sceneOf } from "./scene/overlays";
import { BoardFigure } from "./svg/figure";
import { altText, cellLabel } from "./text/labels";

export type BoardProps = Overlays &
  BoardEvents & {
    position: Position;
    /** What a screen reader calls the board. */
    label?: string;
    /** Whether rows and columns are labelled along the edges. */
    coordinates?: boolean;
  };

/** The live board: a picture, and with `onCell` also a grid that can be played. */
export function Board(props: BoardProps) {
  const { position, label, coordinates = true, step, stage = "full", cursor, selected = [], onCell } = props;
  const wording = useWording();
  const scene = sceneOf(position, props);
  const told = stage === "full" ? step : null;
  return (
    <BoardFigure
      {...{ scene, coordinates, cursor }}
      {...(onCell && { role: "grid", "aria-multiselectable": true })}
      class="sw-board"
      label={
        onCell
          ? say(commas(label ?? words.name, nameRules(position.rules)), wording)
          : (label ?? altText(position, told, wording, props.drawing))
      }
      notation={wording.notation}
      playing={props.proofCase}
    >
      {onCell && (
        <Cells
          {...props}
          scene={scene}
          cursor={cursor}
          selected={selected}
          labelOf={(cell) => cellLabel(scene, cell, step, wording)}
        />
      )}
    </BoardFigure>
  );
}

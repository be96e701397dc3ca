import type { Position } from "../engine/position";
import { explain } from "../explain";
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
  const { position, label, coordinates = true, step, stage = "full", cursor, onCell } = props;
  const wording = useWording();
  const scene = sceneOf(position, props);
  const figure = { scene, coordinates, cursor, notation: wording.notation, playing: props.proofCase };
  if (!onCell) {
    const told = step && stage === "full" ? explain(position, step, wording) : null;
    return <BoardFigure {...figure} label={label ?? say(altText(position, told, props.drawing), wording)} />;
  }
  const name = say(commas(label ?? words.name, nameRules(position.rules)), wording);
  return (
    <BoardFigure {...figure} label={name} role="grid" aria-multiselectable>
      <Cells {...props} scene={scene} labelOf={(cell) => cellLabel(scene, cell, step, wording)} />
    </BoardFigure>
  );
}

// Puts an author's or a player's drawing on a scene.
import { type Drawing, heldIn } from "../../engine/position/drawing";
import { addBadges, addFrames, addLinkEnds, lineOf, type Scene } from "./scene";

export function addDrawing(scene: Scene, drawing: Drawing): void {
  const { colours, links, labels, struck } = heldIn(scene.position, drawing);
  // What a step concludes, and the facts of a case, show whatever is drawn.
  const settled = [...scene.badges].filter(
    ([, { look, order }]) => look === "removed" || look === "placed" || order !== undefined,
  );
  scene.lines.push(...links.map(lineOf));
  addLinkEnds(scene, links);
  const onCells = new Map(colours.filter(({ digit }) => !digit).map(({ cell, colour }) => [cell, colour]));
  for (const [cell, colour] of onCells) addFrames(scene, [cell], colour);
  for (const { cell, digit, colour } of colours) if (digit) addBadges(scene, [cell], [digit], colour);
  for (const { cell, digit } of struck) addBadges(scene, [cell], [digit], "removed");
  for (const [key, badge] of settled) scene.badges.set(key, badge);
  scene.tags.push(...labels);

  const linked = links.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
  for (const cell of [...linked, ...[...colours, ...labels, ...struck].map(({ cell }) => cell)]) scene.focus?.add(cell);
}

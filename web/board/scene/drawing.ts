// Puts an author's or a player's drawing on a scene.
import { type Drawing, heldIn } from "../../engine/position/drawing";
import { addBadges, addFrames, badgeKey, type CandidateLook, type Scene } from "./scene";

export function addDrawing(scene: Scene, drawing: Drawing): void {
  const { colours, links, labels, struck } = heldIn(scene.position, drawing);
  // What a step concludes, and the facts of a case, show whatever is drawn.
  const settled = [...scene.badges].filter(
    ([, { look, order }]) => look === "removed" || look === "placed" || order !== undefined,
  );
  const mark = (cell: number, digit: number, look: CandidateLook) => addBadges(scene, [cell], [digit], look);

  for (const { strong, from, to } of links) {
    scene.lines.push({ from, to, look: strong ? "strong" : "weak" });
    for (const { cells, digit } of [from, to]) {
      for (const cell of cells) if (!scene.badges.has(badgeKey(cell, digit))) mark(cell, digit, "link");
    }
  }
  const onCells = new Map(colours.filter(({ digit }) => !digit).map(({ cell, colour }) => [cell, colour]));
  for (const [cell, colour] of onCells) addFrames(scene, [cell], colour);
  for (const { cell, digit, colour } of colours) if (digit) mark(cell, digit, colour);
  for (const { cell, digit } of struck) mark(cell, digit, "removed");
  for (const [key, badge] of settled) scene.badges.set(key, badge);
  scene.tags.push(...labels);

  const linked = links.flatMap(({ from, to }) => [...from.cells, ...to.cells]);
  for (const cell of [...linked, ...[...colours, ...labels, ...struck].map(({ cell }) => cell)]) scene.focus?.add(cell);
}

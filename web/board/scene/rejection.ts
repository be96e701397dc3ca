// Puts on a scene why some cells are no wing.
import type { Rejection } from "../../engine/results";
import { addBadges, addFrames, type Scene } from "./scene";

export function addRejection(scene: Scene, { code, cells, digits, core, house }: Rejection): void {
  addFrames(scene, core, "pattern");
  if (house !== undefined) {
    scene.houses.push({ house, role: "base" });
    addBadges(scene, core, digits, "link");
  }
  if (code === "unrestricted") {
    digits.forEach((digit, index) => {
      const [a = 0, b = 0] = cells.slice(2 * index);
      addBadges(scene, [a, b], [digit], "wrong");
      scene.lines.push({ from: { cells: [a], digit }, to: { cells: [b], digit }, look: "blind" });
    });
  } else if (code === "no-target") addBadges(scene, cells, digits, "z");
  else if (code === "no-link") addBadges(scene, cells, digits, "link");
  else if (code === "loose-link" || code === "extra-candidate") addBadges(scene, cells, digits, "wrong");
  else if (code === "filled-cell" || core.length) addFrames(scene, cells, "wrong");
  else addBadges(scene, cells, digits, code === "naked-subset" ? "pattern" : "wrong");
}

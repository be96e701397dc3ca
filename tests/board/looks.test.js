import assert from "node:assert/strict";
import { test } from "node:test";
import { CANDIDATE_LOOKS, cellLook } from "../../web/board/svg/looks.tsx";
import { PALETTES } from "../../web/board/theme.ts";
import { PAINTS } from "../../web/engine/position/drawing.ts";
import { ROLES } from "../../web/generated/names.ts";

function luminance(colour) {
  const [red, green, blue] = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(a, b) {
  const [dark, light] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (light + 0.05) / (dark + 0.05);
}

test("text and outlines meet WCAG's contrast in every theme", () => {
  const least = { ink: 7, muted: 4.5, accent: 4.5, remove: 4.5, place: 4.5, pivot: 3, pincer: 3, pattern: 3 };
  for (const [theme, palette] of Object.entries(PALETTES)) {
    for (const [colour, ratio] of [...Object.entries(least), ...PAINTS.map((paint) => [paint, 3])]) {
      for (const ground of ["paper", "panel"]) {
        assert.ok(contrast(palette[colour], palette[ground]) >= ratio, `${colour} on ${ground} in ${theme}`);
      }
    }
  }
});

test("every role is drawn, and no two roles or paints differ by colour alone", () => {
  const formOf = ({ shape, edge, dashes, fill, struck }) => [shape, Boolean(edge), dashes, fill === 1, struck].join();
  const cells = [...ROLES.map((role) => cellLook(role)), ...[1, 2, 3].map((order) => cellLook("set", order))];
  const candidates = [...ROLES, "removed", "placed"].map((role) => CANDIDATE_LOOKS[role]);
  for (const role of ROLES) assert.ok(cellLook(role) || CANDIDATE_LOOKS[role], role);
  const painted = [PAINTS.map((paint) => cellLook(paint)), PAINTS.map((paint) => CANDIDATE_LOOKS[paint])];
  for (const looks of [cells, candidates, ...painted]) {
    const forms = looks.filter(Boolean).map(formOf);
    assert.equal(new Set(forms).size, forms.length);
  }
});

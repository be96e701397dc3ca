// A page's colours as numbers, in whatever way its styles spell them.
import { lineage } from "./tree";

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Rgba = [red: number, green: number, blue: number, alpha: number];

const CLEAR: Rgba = [0, 0, 0, 0];
const known = new Map<string, Rgba>();

/** Computed styles keep spellings such as `oklch(…)`, which only painting turns into channels. */
function painted(colour: string): Rgba {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const { data } = context.getImageData(0, 0, 1, 1);
  return [data[0] ?? 0, data[1] ?? 0, data[2] ?? 0, (data[3] ?? 0) / 255];
}

export function rgbaOf(colour: string): Rgba {
  let rgba = colour === "none" ? CLEAR : known.get(colour);
  if (!rgba) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    rgba = colour.startsWith("rgb") ? [red, green, blue, alpha] : painted(colour);
    known.set(colour, rgba);
  }
  return rgba;
}

export function laidOver(top: Rgba, under: Rgba, opacity = 1): Rgba {
  const share = top[3] * opacity;
  const mix = (channel: 0 | 1 | 2) => top[channel] * share + under[channel] * (1 - share);
  return [mix(0), mix(1), mix(2), 1];
}

export const colourDistance = (a: Rgba, b: Rgba): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

export const isDark = ([red, green, blue]: Rgba): boolean => 0.3 * red + 0.59 * green + 0.11 * blue < 128;

/** The colour behind an element's content, pictures aside. */
export function backdropOf(element: Element): Rgba {
  const styles = lineage(element).map((ancestor) => getComputedStyle(ancestor));
  const scheme = styles[styles.length - 1]?.colorScheme ?? "";
  const isNight = /dark/.test(scheme) && (!/light/.test(scheme) || matchMedia("(prefers-color-scheme:dark)").matches);
  const canvas: Rgba = isNight ? [18, 18, 18, 1] : [255, 255, 255, 1];
  return styles.reduceRight((under, { backgroundColor }) => laidOver(rgbaOf(backgroundColor), under), canvas);
}

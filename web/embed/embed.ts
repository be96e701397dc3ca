// embed.html, for an iframe: one element that fills the frame, with its attributes in the fragment.
import { FLAG_SETTINGS, SETTINGS } from "../post/attributes";

const element = document.querySelector("sudoku-wings") as HTMLElement;

function readFragment(): void {
  // As in the page's own links, "+" stands for itself: some formats use it.
  const parameters = new URLSearchParams(location.hash.slice(1).replace(/\+/g, "%2B"));
  for (const name of [...SETTINGS, ...FLAG_SETTINGS, "lang"]) {
    const value = parameters.get(name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

document.body.style.margin = "0";
element.style.maxWidth = "none";
element.style.setProperty("--sudoku-height", "100vh");
readFragment();
addEventListener("hashchange", readFragment);

// The element's styles as strings: for its shadow root, and for what is drawn into a page.
import { build, type Plugin, transform } from "esbuild";
import { BOARD_CSS } from "../board/styles";
import { writeGenerated } from "./generated";
import { MINIFIED } from "./outputs";

/** The viewer has brought the panel's styles by the time that a game needs its own. */
const WITHOUT_PANEL: Plugin = {
  name: "without-panel",
  setup: ({ onLoad }) => onLoad({ filter: /panel\.css$/ }, () => ({ contents: "", loader: "css" })),
};

async function bundled(path: string, ...plugins: Plugin[]): Promise<string> {
  const { outputFiles } = await build({
    ...MINIFIED,
    bundle: true,
    entryPoints: [`web/${path}`],
    plugins,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

async function exported(name: string, css: string): Promise<string> {
  const { code } = await transform(css, { ...MINIFIED, loader: "css" });
  return `export const ${name}: string = ${JSON.stringify(code.trim())};`;
}

/**
 * With no shadow root, a page's own rules would get in. `#_` gives ours the weight of an id, and `revert` undoes theirs.
 * Inside a picture it would undo the attributes too. Keyframes can't be nested, and nothing moves without a script.
 */
const scoped = (css: string): string => `
  :where(sudoku-wings:not([hidden])) { display: block; width: 100%; max-width: 860px }
  :is(.sw-still, #_) { &, :where(:not(svg *)) { all: revert } ${css.replace(/@keyframes.*?}}/g, "")} }
  :is(.sw-still, #_) { display: block }`;

writeGenerated("styles/play.ts", [await exported("PLAY_CSS", await bundled("play/play.css", WITHOUT_PANEL))]);
writeGenerated("styles/still.ts", [await exported("STILL_CSS", scoped(BOARD_CSS + (await bundled("html/still.css"))))]);
writeGenerated("styles/viewer.ts", [
  await exported("PANEL_CSS", BOARD_CSS + (await bundled("controls/panel.css"))),
  await exported("LIVE_CSS", await bundled("widget/live.css")),
  await exported("BOX_CSS", await bundled("widget/widget.css")),
]);

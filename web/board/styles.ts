// Sizes are in em, since a rem would cross a shadow root.
import { COLOURS, PALETTES, type Theme } from "./theme";

/** A host overrides a colour by setting --sudoku-NAME on any ancestor. */
const colours = (theme: Theme): string =>
  `color-scheme:${theme === "dark" ? "dark" : "light"};` +
  COLOURS.map((name) => `--sw-${name}:var(--sudoku-${name},${PALETTES[theme][name]})`).join(";");

export const BOARD_CSS = `
.sw-theme{${colours("light")}}
.sw-theme[data-theme=dark]{${colours("dark")}}
@media (prefers-color-scheme:dark){.sw-theme:not([data-theme=light]){${colours("dark")}}}
@media print{.sw-theme.sw-theme.sw-theme{${colours("print")}}.sw-stepper.sw-stepper{display:none}}

.sw-board{display:block;width:100%;height:auto;aspect-ratio:1;direction:ltr;writing-mode:horizontal-tb;
font-style:normal;font-variant:lining-nums no-common-ligatures no-contextual;font-kerning:none;letter-spacing:0;text-transform:none;text-shadow:none;break-inside:avoid;
-webkit-user-select:none;user-select:none;-webkit-tap-highlight-color:transparent;forced-color-adjust:none}
@media (prefers-reduced-motion:no-preference){.sw-fact{animation:sw-appear .3s backwards}}
@keyframes sw-appear{from{opacity:0}}

.sw-step,.sw-step-end{display:flex;flex-direction:column;gap:.75em;color:var(--sw-ink);line-height:1.5;overflow-wrap:anywhere}
.sw-step>*,.sw-step-end>*{margin:0;min-width:0}
.sw-step-title{font-size:1.2em;font-weight:650;line-height:1.25}
.sw-conclusion{font-weight:600}
.sw-cases{display:grid;gap:.3em;padding:0;list-style:none}
.sw-step button{cursor:pointer}
.sw-case,.sw-stepper button{font:inherit;color:inherit;background:none;box-sizing:border-box}
.sw-case{display:block;width:100%;padding:.4em .75em;border:0;border-left:3px solid var(--sw-line);
border-radius:0 .4em .4em 0;text-align:left;-webkit-user-select:text;user-select:text}
@media (pointer:coarse){.sw-case{min-height:44px}}
button.sw-case:hover,.sw-case[aria-pressed=true]{background:rgba(128,140,170,.14)}
.sw-case[aria-pressed=true]{border-left:6px solid var(--sw-accent);padding-left:calc(.75em - 3px)}
.sw-stepper{display:flex;flex-wrap:wrap;align-items:center;gap:.5em;min-height:44px;font-size:.9em;color:var(--sw-muted)}
.sw-stepper button{min-height:44px;padding:0 .8em;border:1px solid var(--sw-line);border-radius:.5em;color:var(--sw-accent)}
.sw-step button:focus-visible,.sw-step summary:focus-visible{outline:2px solid var(--sw-accent);outline-offset:1px}
.sw-key{display:flex;flex-wrap:wrap;gap:.25em 1em;padding:0;list-style:none;font-size:.85em;color:var(--sw-muted)}
.sw-key li{display:flex;align-items:center;gap:.35em}
.sw-key svg{width:1.4em;height:1.4em;flex:none}
.sw-eureka{font-size:.85em;color:var(--sw-muted)}
.sw-eureka summary{cursor:pointer;padding:.2em 0}
@media (pointer:coarse){.sw-eureka summary{padding:13px 0}}
.sw-eureka code{font:1em/1.5 ui-monospace,Menlo,Consolas,monospace;color:var(--sw-ink)}
.sw-rules{font-size:.9375em;line-height:1.4;color:var(--sw-ink);overflow-wrap:anywhere}
details.sw-rules>:not(summary){margin:0 0 .5em}
.sw-rules summary{cursor:pointer;padding:.3em 0;color:var(--sw-muted)}
@media (pointer:coarse){.sw-rules summary{padding:12px 0}}
.sw-rules blockquote{max-height:9.5em;margin:0;padding:.4em .6em;overflow:auto;border:0;border-radius:.3em;background:rgba(128,140,170,.12);white-space:pre-line}
@media print{.sw-rules blockquote{max-height:none}.sw-rules .sw-answers,.sw-rules button{display:none}}
.sw-meanings{display:grid;gap:.2em;margin:0;padding:0 0 0 1.1em}
.sw-meanings svg{width:3.3em;height:1.1em;margin-right:.35em;vertical-align:-.2em}
.sw-answers{display:flex;gap:.4em}
.sw-answers .sw-primary{flex:1}
.sw-unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
`;

// Makes dist/ a static site: the page, its workers, and the service worker that keeps them offline.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { BOARD_CSS } from "../board/styles";
import { MINIFIED, SHARED_PARTS } from "./outputs";
import { buildScript } from "./scripts";

const ICONS = "web/page/icons";
/** dist/ also holds the npm package, which the site never loads. */
const SITE_FILE = /^((page|sudoku-wings(?!-attach))[.-].*|icon.*|manifest\.json|.*\.html)$/;

const read = (name: string) => readFileSync(`dist/${name}`, "utf8");
const siteFiles = () => readdirSync("dist").filter((name) => SITE_FILE.test(name));
const integrityOf = (name: string) =>
  `sha256-${createHash("sha256")
    .update(readFileSync(`dist/${name}`))
    .digest("base64")}`;

/** The checkout's page, moved into dist/ and tied to one release. */
const hostedPage = (version: string): string =>
  readFileSync("index.html", "utf8").replace(/"dist\/([^"]+)"/g, `"$1?v=${version}"`);

/** A page on file:// needs a worker's text, and can get a file only by running it. */
const givingItsText = (code: string): string =>
  `(run=>globalThis.document?globalThis.sudokuWingsWorker="("+run+")()":run())(function(){${code}})`;

/** Call it last: the release's version covers the element's files too. */
export async function buildPage(): Promise<void> {
  const [worker] = await Promise.all([
    buildScript({ entry: "web/page/jobs/worker.ts", name: "page-worker" }),
    buildScript({ entry: "web/page/dialogs/picture/worker.ts", name: "page-scan" }),
  ]);
  const page = await buildScript({ entry: "web/page/main.tsx", name: "page", parts: "page-", eager: ["page"] });
  writeFileSync("dist/page-worker.js", givingItsText(read("page-worker.js")));
  await build({
    ...MINIFIED,
    bundle: true,
    entryPoints: { page: "web/page/styles/index.css" },
    banner: { css: BOARD_CSS },
    outdir: "dist",
  });
  for (const icon of readdirSync(ICONS)) copyFileSync(`${ICONS}/${icon}`, `dist/${icon}`);
  copyFileSync("web/page/offline/manifest.json", "dist/manifest.json");

  const contents = hostedPage("") + siteFiles().map(integrityOf).join();
  const version = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  writeFileSync("dist/index.html", hostedPage(version));

  const files = Object.fromEntries(siteFiles().map((name) => [name, integrityOf(name)]));
  // Few readers need a language, the picture reader or a core in plain JavaScript.
  const shared = Object.values(SHARED_PARTS).map((name) => `${name}.js`);
  const onDemand = siteFiles().filter(
    (name) => shared.includes(name) || /^page-(scan|reader|text-.*-\w\w\.)/.test(name),
  );
  const required = ["index.html", "page.css", ...worker, ...page].filter(
    (name) => !/^page-(scan|reader|text)/.test(name),
  );
  const constants = { RELEASE: { version, files, required, onDemand } };
  await buildScript({ entry: "web/page/offline/service-worker.ts", name: "service-worker", constants });
}

// The browser extension, as a folder that each browser loads unpacked, and as a zip for its store.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { LOCALE_MODULES } from "../generated/locale-modules";
import * as words from "../generated/words/extension";
import { type Locale, say } from "../words";
import { MINIFIED } from "./outputs";

const MANIFEST = {
  manifest_version: 3,
  name: "Sudoku Wings",
  version: JSON.parse(readFileSync("package.json", "utf8")).version,
  description: "__MSG_description__",
  default_locale: "en",
  icons: { 192: "icon.png" },
  action: { default_title: "__MSG_action__", default_icon: "icon.png" },
  commands: { _execute_action: { suggested_key: { default: "Alt+Shift+H" } } },
  // `scripting` gives no access of its own: it lets the extension use what a click has granted.
  permissions: ["activeTab", "scripting"],
  content_security_policy: { extension_pages: "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'" },
};

const BROWSERS = {
  chromium: { background: { service_worker: "background.js" }, minimum_chrome_version: "103" },
  firefox: {
    background: { scripts: ["background.js"] },
    browser_specific_settings: {
      gecko: {
        id: "hints@sudoku-wings",
        strict_min_version: "128.0",
        data_collection_permissions: { required: ["none"] },
      },
    },
  },
};

const json = (data: unknown) => Buffer.from(`${JSON.stringify(data, null, 2)}\n`);

function messagesIn(locale?: Locale) {
  const messages = { description: words.description, action: words.action, closedPage: words.closedPage };
  return json(
    Object.fromEntries(Object.entries(messages).map(([name, text]) => [name, { message: say(text, { locale }) }])),
  );
}

async function bundled(name: string): Promise<Uint8Array> {
  // Our own policy allows WebAssembly in the background. In a tab, Chromium goes by the page's, so that script has both cores.
  const external = ["../generated/scan-plain"];
  const { outputFiles } = await build({
    ...MINIFIED,
    bundle: true,
    entryPoints: [`web/extension/${name}.ts`],
    external,
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

export async function buildExtension(): Promise<void> {
  const common: Record<string, Uint8Array> = {
    "background.js": await bundled("background"),
    "hints.js": await bundled("hints"),
    "icon.png": readFileSync("web/page/icons/icon-192.png"),
    "_locales/en/messages.json": messagesIn(),
  };
  for (const [lang, load] of Object.entries(LOCALE_MODULES)) {
    common[`_locales/${lang === "zh" ? "zh_CN" : lang}/messages.json`] = messagesIn((await load()).default);
  }
  for (const [browser, particular] of Object.entries(BROWSERS)) {
    const files = { ...common, "manifest.json": json({ ...MANIFEST, ...particular }) };
    for (const [name, bytes] of Object.entries(files)) {
      const path = `dist/extension/${browser}/${name}`;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, bytes);
    }
    writeFileSync(`dist/extension/${browser}.zip`, zipSync(files, { mtime: "2000-01-01" }));
  }
}

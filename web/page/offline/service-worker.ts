// Keeps one whole release in each cache, so that a page never runs with another release's files.
import { SHARE_PATH, SHARED_FRAGMENT } from "./share-target";

/** Set by the build. */
declare const RELEASE: {
  version: string;
  /** Each file's integrity hash. */
  files: Record<string, string>;
  /** What the page can't run without. The host may change or leave out any other file. */
  required: string[];
  /** These are kept from their first use on. */
  onDemand: string[];
};

type ExtendableEvent = Event & { waitUntil(work: Promise<unknown>): void };
type FetchEvent = Event & { request: Request; respondWith(response: Promise<Response>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: "message", listener: (event: ExtendableEvent & MessageEvent) => void): void;
  addEventListener(type: "fetch", listener: (event: FetchEvent) => void): void;
};

const SCOPE = self.registration.scope;
/** Copies of the site under other paths share this origin's caches. */
const CACHE_PREFIX = `sudoku-wings ${SCOPE} `;
/** Tabs that are still open may ask for files of the releases before this one. */
const RELEASES_KEPT = 3;
const PAGE = "index.html";

const cached = (name: string, version = RELEASE.version) =>
  caches.match(SCOPE + name, { cacheName: CACHE_PREFIX + version, ignoreVary: true });

/** Fails for a file of another release, as on a host that is halfway through an upload. */
async function download(name: string): Promise<Response> {
  // Hosts recompress pictures and add to HTML, so only code is held to its hash. The page names its release.
  const integrity = /\.(js|css)$/.test(name) ? RELEASE.files[name] : undefined;
  const response = await fetch(`${SCOPE}${name}?v=${RELEASE.version}`, { cache: "no-cache", integrity }).catch(() =>
    Response.error(),
  );
  const body = await response.blob();
  const isStalePage = name === PAGE && !(await body.text()).includes(RELEASE.version);
  if (!response.ok || isStalePage) throw new Error(`${name} is missing, or is not that of release ${RELEASE.version}`);
  // A new response, since browsers refuse to navigate to one that was redirected.
  return new Response(body, { headers: response.headers });
}

/** All of them, or none. */
async function store(names: string[]): Promise<void> {
  const files = await Promise.all(names.map(async (name) => ({ name, response: await download(name) })));
  const cache = await caches.open(CACHE_PREFIX + RELEASE.version);
  await Promise.all(files.map(({ name, response }) => cache.put(SCOPE + name, response)));
}

async function keep(name: string): Promise<void> {
  if (name in RELEASE.files && !(await cached(name))) await store([name]).catch(() => {});
}

async function install(): Promise<void> {
  await store(RELEASE.required).catch((error) => {
    console.error(`Sudoku Wings can't be kept for offline use: ${error.message}`);
    throw error;
  });
  const wasUsed = (name: string) => caches.match(SCOPE + name, { ignoreVary: true });
  await Promise.all(
    Object.keys(RELEASE.files).map(
      async (name) => (!RELEASE.onDemand.includes(name) || (await wasUsed(name))) && keep(name),
    ),
  );
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const isEarlier = (name: string) => name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + RELEASE.version;
  const oldestFirst = (await caches.keys()).filter(isEarlier);
  await Promise.all(oldestFirst.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const version = (request.mode !== "navigate" && url.searchParams.get("v")) || RELEASE.version;
  const path = (url.origin + url.pathname).slice(SCOPE.length) || PAGE;
  // Some hosts redirect embed.html to embed, which is then the address that people keep.
  const name = `${path}.html` in RELEASE.files ? `${path}.html` : path;
  if (version === RELEASE.version) await keep(name);
  return (await cached(name, version)) ?? fetch(request);
}

/** What another app has sent, until the page takes it. It is never stored. */
let shared: File | string | null = null;

async function receive(request: Request): Promise<Response> {
  const form = await request.formData();
  const file = form.get("file");
  shared = file instanceof File && file.size ? file : [form.get("text"), form.get("url")].join("\n").trim();
  return Response.redirect(SCOPE + SHARED_FRAGMENT, 303);
}

function handOver(port: MessagePort | undefined): void {
  port?.postMessage(shared);
  shared = null;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) =>
  event.data === SHARED_FRAGMENT ? handOver(event.ports[0]) : event.waitUntil(keep(event.data)),
);
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === SCOPE + SHARE_PATH) event.respondWith(receive(request));
  else if (request.method === "GET" && request.url.startsWith(SCOPE)) event.respondWith(respond(request));
});

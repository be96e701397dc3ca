import { isHosted, SITE_FOLDER } from "../site";

/** Makes the site an offline app where it can be one, and calls `onUpdate` when a reload would bring a new release. */
export async function workOffline(onUpdate: () => void): Promise<void> {
  if (!isHosted || !location.href.startsWith(SITE_FOLDER)) return;
  // Not in the HTML, since browsers log an error for a manifest on file://.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: `${SITE_FOLDER}manifest.json` }),
  );
  try {
    const { serviceWorker } = navigator;
    let installed = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      if (installed) onUpdate();
      installed = true;
    });
    const registration = await serviceWorker.register(`${SITE_FOLDER}service-worker.js`, { updateViaCache: "none" });
    // What this first visit has loaded, such as its language, came past the service worker.
    new PerformanceObserver((loaded) => {
      for (const { name } of loaded.getEntries()) keepOffline(name.slice(SITE_FOLDER.length).replace(/\?.*/, ""));
    }).observe({ type: "resource", buffered: true });
    // An installed app can stay open for weeks without a navigation, which is when browsers look for updates.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && navigator.onLine) registration.update().catch(() => {});
    });
  } catch {
    // No service workers here (plain HTTP, a sandbox, blocked storage): the page works online all the same.
  }
}

/** Has a file kept that not every reader needs, such as a language's. */
async function keepOffline(file: string): Promise<void> {
  try {
    (await navigator.serviceWorker.ready).active?.postMessage(file);
  } catch {
    // As above.
  }
}

export function keepPictureReader(withPlainCore: boolean): void {
  keepOffline("page-scan.js");
  if (withPlainCore) keepOffline("page-scan-plain.js");
}

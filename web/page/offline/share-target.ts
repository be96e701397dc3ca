// What another app has sent to the installed one. The service worker holds it in memory until this page asks.

/** The manifest's share target, and the address at which the page then opens. */
export const SHARE_PATH = "share";
export const SHARED_FRAGMENT = "#shared";

export async function takeShared(): Promise<File | string | null> {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  return new Promise((take) => {
    port1.onmessage = ({ data }) => take(data);
    active?.postMessage(SHARED_FRAGMENT, [port2]);
  });
}

// The extension's background script: it starts the hints in a tab on a click, and reads captures of that tab.

import { startScanner } from "../scan/load";
import type { Scanner } from "../scan/types";
import { browser } from "./browser";
import { type CaptureReply, type CaptureRequest, replyOf } from "./capture";

/** Chromium allows two captures a second. */
const CAPTURE_PAUSE_MS = 520;
const GRANT_PAUSE_MS = 400;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

let scanner: Promise<Scanner> | undefined;
let nextCapture = 0;

async function capture(tabId: number): Promise<ImageBitmap> {
  const wait = Math.max(nextCapture - Date.now(), 0);
  nextCapture = Date.now() + wait + CAPTURE_PAUSE_MS;
  await pause(wait);
  const { active, windowId } = await browser.tabs.get(tabId);
  if (!active) throw new Error("another tab is in front");
  const url = await browser.tabs.captureVisibleTab(windowId, { format: "png" });
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (character) => character.charCodeAt(0));
  return createImageBitmap(new Blob([bytes]));
}

async function readTab(tabId: number, { area, viewportWidth }: CaptureRequest): Promise<CaptureReply | undefined> {
  scanner ??= startScanner(() => Promise.reject(new Error("the picture reader needs WebAssembly")));
  const picture = await capture(tabId);
  const scale = picture.width / viewportWidth;
  const canvas = new OffscreenCanvas(area.width * scale, area.height * scale);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.drawImage(picture, -Math.round(area.left * scale), -Math.round(area.top * scale));
  const scan = (await scanner).read(context.getImageData(0, 0, canvas.width, canvas.height));
  return "reason" in scan ? undefined : replyOf(scan, area, scale);
}

browser.action.onClicked.addListener(async ({ id: tabId }) => {
  const start = () => browser.scripting.executeScript({ target: { tabId }, files: ["hints.js"] });
  try {
    // Chromium can tell of a first click before its grant has reached the tab.
    await start().catch(() => pause(GRANT_PAUSE_MS).then(start));
  } catch {
    // The browser's own pages, its store and its PDF viewer are closed to extensions.
    await browser.action.setBadgeText({ tabId, text: "!" });
    await browser.action.setTitle({ tabId, title: browser.i18n.getMessage("closedPage") });
  }
});

browser.runtime.onMessage.addListener((request, { tab }, reply) => {
  readTab(tab.id, request).then(reply, () => reply());
  return true;
});

// The little of a browser's extension interface that we use.
import type { CaptureReply, CaptureRequest } from "./capture";

type Tab = { id: number; windowId: number; active: boolean };
type Listeners<Listener> = { addListener(listener: Listener): void };

type ExtensionInterface = {
  action: {
    onClicked: Listeners<(tab: Tab) => void>;
    setBadgeText(details: { tabId: number; text: string }): Promise<void>;
    setTitle(details: { tabId: number; title: string }): Promise<void>;
  };
  i18n: { getMessage(name: string): string; getUILanguage(): string };
  runtime: {
    onMessage: Listeners<
      (request: CaptureRequest, sender: { tab: Tab }, reply: (reply?: CaptureReply) => void) => true
    >;
    sendMessage(request: CaptureRequest): Promise<CaptureReply | undefined>;
  };
  scripting: { executeScript(details: { target: { tabId: number }; files: string[] }): Promise<unknown> };
  tabs: {
    get(id: number): Promise<Tab>;
    captureVisibleTab(windowId: number, options: { format: "png" }): Promise<string>;
  };
};

/** Firefox has this name too. */
declare const chrome: ExtensionInterface;

export const browser = chrome;

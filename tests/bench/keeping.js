// What the page's commonest actions cost in Chromium, with little stored and with much.
import { webcrypto } from "node:crypto";
import { newGame, reduce } from "../../web/game/index.ts";
import { Library } from "../../web/page/storage/library.ts";
import { unsavedGame } from "../../web/store/games.ts";
import { Store } from "../../web/store/store.ts";
import { DIST, Tab } from "../browser/page/driver.js";
import { EASY } from "../browser/page/puzzles.js";
import { launch, serve } from "../support/browser.js";

// Browsers have this global, and Node 18 doesn't.
globalThis.crypto ??= webcrypto;

/** `moves` is the length of the latest game. */
const STOCKS = [
  { games: 10, moves: 100 },
  { games: 500, moves: 100 },
  { games: 10, moves: 20_000 },
];

function played(position, moves) {
  const cells = [position.values.indexOf(0)];
  let game = newGame(position);
  for (let move = 0; move < moves; move++) game = reduce(game, { type: "digit", cells, digit: (move % 9) + 1 });
  return game;
}

function recordsFor({ games, moves }, positions) {
  const store = new Store(() => null);
  const library = new Library(store);
  for (let left = games - 1; left >= 0; left--) {
    library.save(unsavedGame(played(positions[left % positions.length], left ? 100 : moves)));
  }
  return { ...store.texts(""), settings: '{"format":1,"data":{"view":"play"}}' };
}

/** The page's main thread's CPU milliseconds for each action, drawing included. */
async function costsIn(tab, records) {
  await tab.page.evaluate((texts) => {
    localStorage.clear();
    for (const [name, text] of Object.entries(texts)) localStorage.setItem(`sudoku-wings:${name}`, text);
    history.replaceState(null, "");
  }, records);
  // Only now, since a reload sets the clock back to nothing.
  const cdp = await tab.page.createCDPSession();
  await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  async function clock() {
    await tab.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    return 1000 * (await cdp.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
  }
  async function cost(action) {
    const start = await clock();
    await action();
    return (await clock()) - start;
  }
  const load = await cost(() => tab.reload());
  await tab.page.click('[role=gridcell]:not([aria-label*="given"])');
  const move = await cost(() => tab.page.keyboard.press("Backspace"));
  const open = await cost(() => tab.press("Open"));
  await tab.press("Close");
  const paste = await cost(() =>
    tab.bring("paste", EASY).then(() => tab.waitFor(() => !document.querySelector("[aria-selected=true]"))),
  );
  return { load, move, open, paste };
}

/** For each stock, the costs of each round. */
export async function keepingCosts(positions, rounds) {
  const [server, browser] = await Promise.all([serve(DIST), launch("chromium")]);
  try {
    const tab = await Tab.open(browser, server.url);
    const stocks = STOCKS.map((stock) => ({ ...stock, records: recordsFor(stock, positions), samples: [] }));
    await costsIn(tab, stocks[0].records); // the script is still being compiled
    for (let round = 0; round < rounds; round++) {
      for (const { records, samples } of stocks) samples.push(await costsIn(tab, records));
    }
    return stocks;
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

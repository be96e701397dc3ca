// Retakes the README's pictures. After `make`, run: node tests/browser/screenshot.js
import { fileURLToPath } from "node:url";
import { launch } from "../support/browser.js";
import { CHECKOUT_PAGE, Tab } from "./page/driver.js";

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

const browser = await launch("chromium");
try {
  const tab = await Tab.open(browser, CHECKOUT_PAGE, {
    viewport: { width: 1280, height: 800, deviceScaleFactor: 1.5 },
  });
  await tab.sees(/Unlocks|Singles finish it/);
  await tab.page.screenshot({ path: fileURLToPath(inProject("docs/screenshot.png")) });

  const post = await browser.newPage();
  await post.setViewport({ width: 1088, height: 680, deviceScaleFactor: 1.25 });
  await post.goto(inProject("dist/blog.html").href);
  await post.waitForSelector("sudoku-wings >>> button");
  await post.addStyleTag({ content: "header { visibility: hidden }" });
  await post.$eval("h1", (title) => scrollBy(0, title.getBoundingClientRect().top - 28));
  await post.screenshot({ path: fileURLToPath(inProject("docs/post.png")) });

  const game = await browser.newPage();
  await game.setViewport({ width: 864, height: 540, deviceScaleFactor: 1.5 });
  await game.goto(inProject("dist/attach.html").href);
  for (const label of ["Hint", "Where to look", "Show pattern", "Explain it"]) {
    await game.locator(`sudoku-wings-hints >>> button::-p-text(${label})`).click();
  }
  await game.waitForSelector("sudoku-wings-hints >>> ::-p-text(Next hint)");
  await game.addStyleTag({ content: "p, pre { display: none }" });
  await game.screenshot({ path: fileURLToPath(inProject("docs/attach.png")) });
} finally {
  await browser.close();
}

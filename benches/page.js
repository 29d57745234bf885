// Times the page in Chromium, and prints the second table of docs/performance.md.
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { exported, launch, TEXTBOOK } from "../tests/browser/support.js";

const browser = await launch();
/** @param {number[]} figures */
const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/** @type {(work: string, measured: number, target: number, unit: string) => void} */
function row(work, measured, target, unit) {
  const figure = measured.toFixed(measured < 20 ? 1 : 0);
  console.log(
    `| ${work} | ${figure} ${unit} | < ${target} ${unit}${measured < target ? "" : " (**missed**)"} |`,
  );
}

/**
 * Opens a page, and notes the time of the frame that first shows this step.
 * @param {string} url
 * @param {string} step
 */
async function load(url, step) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });
  await page.addInitScript((wanted) => {
    window.shownAt = (counter) =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!document.querySelector("#counter")?.textContent.startsWith(`${counter} /`)) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    window.firstShown = window.shownAt(wanted);
  }, step);
  await page.goto(url);
  return { page, milliseconds: await page.evaluate(() => window.firstShown) };
}

/** @type {(url: string, step: string) => Promise<number>} */
async function timeToShow(url, step) {
  const times = [];
  for (let round = 0; round < 7; round++) {
    const { page, milliseconds } = await load(`${url}#step=${step}`, step);
    times.push(milliseconds);
    await page.close();
  }
  return median(times);
}

/**
 * The script time on the page's thread for each of many steps, as the browser counts it. Gives the 95th percentile.
 * @type {(url: string, first: number, count: number) => Promise<number>}
 */
async function stepCost(url, first, count) {
  const { page } = await load(`${url}#step=${first}`, String(first));
  await page.locator("#comparison button").first().waitFor();
  const session = await page.context().newCDPSession(page);
  // CPU time, since on few cores the thread also waits for the one that paints.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const used = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "ScriptDuration",
    ).value;
  const costs = [];
  for (let step = first + 1; step <= first + count; step++) {
    const before = await used();
    await page.evaluate((next) => {
      window.nextShown = window.shownAt(next);
    }, step);
    await page.keyboard.press("ArrowRight");
    await page.evaluate(() => window.nextShown);
    costs.push(((await used()) - before) * 1000);
  }
  await page.close();
  return costs.toSorted((a, b) => a - b)[Math.floor(count * 0.95)];
}

/** From a keystroke in the editor to the frame that shows the new tree, of 1 + 9 + 90 nodes, all of whose leaves change. */
async function editTime() {
  const tree = (/** @type {number} */ seed) =>
    JSON.stringify(
      Array.from({ length: 9 }, (_, a) =>
        Array.from({ length: 10 }, (_, b) => (a * 31 + b * 17 + seed) % 23),
      ),
    );
  const { page } = await load(
    `${exported("-t", tree(0), "-a", "alphabeta")}#mode=edit&step=1`,
    "1",
  );
  const times = [];
  for (let round = 1; round <= 21; round++) {
    await page.locator("#comparison button").first().waitFor();
    const edit = (/** @type {string} */ text) =>
      new Promise((resolve) => {
        const start = performance.now();
        const done = () =>
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        const changes = { childList: true, characterData: true, subtree: true };
        new MutationObserver(done).observe(document.querySelector("#world > svg"), changes);
        Object.assign(document.querySelector("#source"), { value: text }).dispatchEvent(
          new Event("input"),
        );
      });
    times.push(await page.evaluate(edit, tree(round)));
  }
  await page.close();
  return median(times);
}

const [textbook, tictactoe] = [exported(...TEXTBOOK), exported("--game", "tictactoe")];
const crowded = [
  ["--game", "connect4", "--depth", "7"],
  ["--game", "connect4", "--position", "121212343434565656217", "--depth", "5", "-a", "alphabeta"],
  ["--game", "connect4", "--position", "12121221212134343443434356565665", "--depth", "5"],
  ["--game", "nim", "--position", "24,24,24,24,24,24,24,24", "--depth", "1"],
  ["--game", "nim", "--position", "999,999", "--depth", "1"],
  ["--game", "tictactoe", "--position", "XO.X.....", "-a", "alphabeta"],
];
const sizes = [tictactoe, ...crowded.map((flags) => exported(...flags))].map(
  (url) => statSync(fileURLToPath(url)).size / 1000,
);

console.log("| The page | Measured | Target |\n|---|---|---|");
row("Size, full tic-tac-toe", sizes[0], 1000, "KB");
row(
  `Size, the largest of ${crowded.length} crowded game pages`,
  Math.max(...sizes.slice(1)),
  1000,
  "KB",
);
row("Textbook tree, usable", await timeToShow(textbook, "0"), 300, "ms");
row("Full tic-tac-toe, first drawing", await timeToShow(tictactoe, "0"), 300, "ms");
row(
  "Full tic-tac-toe, a link to step 1,234,567",
  await timeToShow(tictactoe, "1234567"),
  2000,
  "ms",
);
row("Script for a step, textbook tree", await stepCost(textbook, 0, 27), 16, "ms");
row(
  "Script for a step, inside tic-tac-toe's folds",
  await stepCost(tictactoe, 700_000, 100),
  16,
  "ms",
);
row("Redraw after an edit of 100 nodes", await editTime(), 50, "ms");
await browser.close();

// Times the page in Chromium, and prints the second table of docs/performance.md.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { exported, folder, launch, root, TEXTBOOK } from "../tests/browser/support.js";

const LOAD_ROUNDS = 7;
const EDIT_ROUNDS = 21;
const TIMED_STEPS = 60;
const MOST_KILOBYTES = 1200;
/** Figures below this are printed with a decimal. */
const SMALL_FIGURE = 20;

const browser = await launch();

/**
 * @param {number[]} figures
 * @param {number} share The share of the figures that are below the one to give.
 */
function percentile(figures, share) {
  const sorted = figures.toSorted((one, other) => one - other);
  return sorted[Math.floor(figures.length * share)];
}

/** @param {number[]} figures */
function median(figures) {
  return percentile(figures, 0.5);
}

/** @type {(work: string, measured: number, target: number, unit: string) => void} */
function printRow(work, measured, target, unit) {
  const figure = measured.toFixed(measured < SMALL_FIGURE ? 1 : 0);
  const verdict = measured < target ? "" : " (**missed**)";
  console.log(`| ${work} | ${figure} ${unit} | < ${target} ${unit}${verdict} |`);
}

/** @param {string} url */
function kilobytes(url) {
  return statSync(fileURLToPath(url)).size / 1000;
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
  for (let round = 0; round < LOAD_ROUNDS; round++) {
    const { page, milliseconds } = await load(`${url}#step=${step}`, step);
    times.push(milliseconds);
    await page.close();
  }
  return median(times);
}

/**
 * The 95th percentile, over many steps, of a step's script time on the page's thread, as the
 * browser counts it.
 * @type {(url: string, first: number, count: number) => Promise<number>}
 */
async function stepCost(url, first, count) {
  const { page } = await load(`${url}#step=${first}`, String(first));
  await page.locator("#comparison button").first().waitFor();
  const session = await page.context().newCDPSession(page);
  // This counts CPU time, since on few cores the thread also waits for the one that paints.
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptSeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ScriptDuration").value;
  };

  const costs = [];
  for (let step = first + 1; step <= first + count; step++) {
    const before = await scriptSeconds();
    await page.evaluate((next) => {
      window.nextShown = window.shownAt(next);
    }, step);
    await page.keyboard.press("ArrowRight");
    await page.evaluate(() => window.nextShown);
    const after = await scriptSeconds();
    costs.push((after - before) * 1000);
  }
  await page.close();
  return percentile(costs, 0.95);
}

/**
 * The mean time from a key to the frame that shows the next step, with any wait for the engine.
 * @param {string} url
 */
async function stepTime(url) {
  const { page } = await load(url, "0");
  const start = performance.now();
  for (let step = 1; step <= TIMED_STEPS; step++) {
    await page.evaluate((next) => {
      window.nextShown = window.shownAt(next);
    }, step);
    await page.keyboard.press("ArrowRight");
    await page.evaluate(() => window.nextShown);
  }
  const milliseconds = performance.now() - start;
  await page.close();
  return milliseconds / TIMED_STEPS;
}

/** The page of a Python program's 549,946 calls. */
function recordedPage() {
  const path = join(folder, "recorded.html");
  execFileSync("python3", [join(root, "benches/record.py"), path]);
  return pathToFileURL(path).href;
}

/**
 * A tree of 1 + 9 + 90 nodes. Every leaf changes from one seed to the next.
 * @param {number} seed
 */
function hundredNodes(seed) {
  /** @param {number} branch */
  const leavesOf = (branch) =>
    Array.from({ length: 10 }, (_, leaf) => (branch * 31 + leaf * 17 + seed) % 23);
  return JSON.stringify(Array.from({ length: 9 }, (_, branch) => leavesOf(branch)));
}

/**
 * Runs in the page. It puts a text in the editor, and gives the time until a frame shows its tree.
 * @param {string} text
 */
function timeOneEdit(text) {
  return new Promise((resolve) => {
    const start = performance.now();
    const observer = new MutationObserver(() => {
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    const changes = { childList: true, characterData: true, subtree: true };
    observer.observe(document.querySelector("#world > svg"), changes);

    const source = document.querySelector("#source");
    source.value = text;
    source.dispatchEvent(new Event("input"));
  });
}

async function editTime() {
  const url = exported("-t", hundredNodes(0), "-a", "alphabeta");
  const { page } = await load(`${url}#mode=edit&step=1`, "1");
  const times = [];
  for (let round = 1; round <= EDIT_ROUNDS; round++) {
    await page.locator("#comparison button").first().waitFor();
    times.push(await page.evaluate(timeOneEdit, hundredNodes(round)));
  }
  await page.close();
  return median(times);
}

const textbook = exported(...TEXTBOOK);
const tictactoe = exported("--game", "tictactoe");
const crowded = [
  ["--game", "connect4", "--depth", "7"],
  ["--game", "connect4", "--position", "121212343434565656217", "--depth", "5", "-a", "alphabeta"],
  ["--game", "connect4", "--position", "12121221212134343443434356565665", "--depth", "5"],
  ["--game", "nim", "--position", "24,24,24,24,24,24,24,24", "--depth", "1"],
  ["--game", "nim", "--position", "999,999", "--depth", "1"],
  ["--game", "tictactoe", "--position", "XO.X.....", "-a", "alphabeta"],
];
const crowdedSizes = crowded.map((flags) => kilobytes(exported(...flags)));

console.log("| The page | Measured | Target |\n|---|---|---|");
printRow("Size, full tic-tac-toe", kilobytes(tictactoe), MOST_KILOBYTES, "KB");
printRow(
  `Size, the largest of ${crowded.length} crowded game pages`,
  Math.max(...crowdedSizes),
  MOST_KILOBYTES,
  "KB",
);
printRow("Textbook tree, usable", await timeToShow(textbook, "0"), 300, "ms");
printRow("Full tic-tac-toe, first drawing", await timeToShow(tictactoe, "0"), 300, "ms");
printRow(
  "Full tic-tac-toe, a link to step 1,234,567",
  await timeToShow(tictactoe, "1234567"),
  2000,
  "ms",
);
printRow("Script for a step, textbook tree", await stepCost(textbook, 0, 27), 16, "ms");
printRow(
  "Script for a step, inside tic-tac-toe's folds",
  await stepCost(tictactoe, 700_000, 100),
  16,
  "ms",
);
printRow("Redraw after an edit of 100 nodes", await editTime(), 50, "ms");

const recorded = recordedPage();
printRow("549,946 recorded calls, first drawing", await timeToShow(recorded, "0"), 3000, "ms");
const stepRatio = (await stepTime(recorded)) / (await stepTime(tictactoe));
printRow("Their steps, beside those of full tic-tac-toe", stepRatio, 3, "×");
await browser.close();

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "minimax-viz-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const binary = process.env.MINIMAX_VIZ ?? join(root, "target/debug/minimax-viz");
export const TEXTBOOK = ["examples/textbook.tree", "-a", "alphabeta"];
export const GAMES = ["tictactoe", "connect4", "nim", "chomp", "domineering", "othello"];

export function run(...args) {
  return execFileSync(binary, args, {
    cwd: root,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 28,
  });
}

/** The texts of the command line's SVG, still escaped. */
export function figureTexts(...args) {
  return [...run(...args, "-f", "svg").matchAll(/>([^<]*)<\/text>/g)].map(([, text]) => text);
}

let pages = 0;
/** Exports a page, and gives its address. */
export function exported(...args) {
  const path = join(folder, `${pages++}.html`);
  run(...args, "-o", path);
  return pathToFileURL(path).href;
}

/** The path in this environment variable, or else the first of these programs that is installed. */
export function program(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((place) =>
    names.map((name) => join(place, name)),
  );
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert(path, `install ${names[0]}, or set ${variable} to its path`);
  return path;
}

export function launch() {
  const executablePath = program("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-component-update"],
  });
}

/** One browser for a file of tests. Gives the function that opens a page in it. */
export async function opener(after) {
  const browser = await launch();
  after(() => browser.close());
  return (t, url, options) => openIn(browser, t, url, options);
}

/** Opens a page offline. The test fails if the page throws or asks the network for anything. */
async function openIn(browser, t, url, { before, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    offline: true,
    ...options,
  });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("request", (request) => {
    const isLocal = /^(file|blob|data):/.test(request.url());
    const isThePage = request.url().split("#")[0] === url.split("#")[0];
    if (!isLocal && !isThePage) problems.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await before?.(page);
  await page.goto(url);
  await page.locator("#narration:visible, #check:visible").first().waitFor();
  if (options.javaScriptEnabled !== false) await settled(page);
  return page;
}

export async function expectText(page, selector, pattern) {
  await page.locator(selector).filter({ hasText: pattern }).first().waitFor();
}

export function atStep(page, step) {
  return expectText(page, "#counter", new RegExp(`^${step} /`));
}

/** Waits until a node shows this value. */
export function expectValue(page, id, value) {
  return expectText(page, `[data-node="${id}"] .value`, new RegExp(`^${value}$`));
}

/** Everything that tells one step from another. */
export function picture(page) {
  const parts = ["#world > svg", "#narration", "#listing", "#stack", "#counts", "#counter"];
  return page.evaluate((all) => all.map((part) => document.querySelector(part).innerHTML), parts);
}

/** Waits until the editor holds this text. */
export function expectSource(page, text) {
  return page.waitForFunction(
    (wanted) => document.querySelector("#source").value.trim() === wanted,
    text,
  );
}

export function expectField(page, selector, value) {
  return page.waitForFunction(
    ([field, wanted]) => document.querySelector(field)?.value === wanted,
    [selector, value],
  );
}

/** Chooses from Download, and gives the file's path. */
export async function downloaded(page, format) {
  await page.click("#downloads summary");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click(`#downloads [data-download=${format}]`),
  ]);
  const path = join(folder, `${pages++}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

/** Waits until the engine has nothing left to answer. */
export function settled(page) {
  return page.waitForFunction(() => document.querySelector("#canvas").ariaBusy !== "true");
}

/** Whether all of an element is inside the window, and inside whatever scrolls or clips it. */
export function isInView(page, selector) {
  return page
    .locator(selector)
    .first()
    .evaluate(
      (element) =>
        new Promise((resolve) =>
          new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.98)).observe(
            element,
          ),
        ),
    );
}

/** Brackets for a uniform tree, with leaves that vary. */
export function uniformTree(branching, depth) {
  let leaves = 0;
  const grow = (levels) =>
    levels === 0
      ? (leaves++ * 37 + 11) % 23
      : Array.from({ length: branching }, () => grow(levels - 1));
  return JSON.stringify(grow(depth));
}

/** Gives a function that picks one of its choices, by a linear congruential generator. */
export function dice(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

export const PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  reducedMotion: "reduce",
};

// One small interface over the places other than Chromium where a page is opened.
// Each driver gives real clicks and keys.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { folder, launch, program } from "./support.js";

const PATIENCE = 30_000;
const POLL_INTERVAL = 50;

/** Tries until `attempt` gives something true, and gives that. */
export async function eventually(attempt, what) {
  const start = Date.now();
  while (true) {
    const result = await attempt();
    if (result) return result;
    assert(Date.now() - start < PATIENCE, `never happened: ${what}`);
    await sleep(POLL_INTERVAL);
  }
}

/** Playwright and Puppeteer spell these alike. */
function driverOf(page, target) {
  return {
    click: (selector) => target().click(selector),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    evaluate: (action, argument) => target().evaluate(action, argument),
    reload: () => page.reload(),
  };
}

async function firefox() {
  const executablePath = program("FIREFOX", ["firefox-esr", "firefox"]);
  const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": folder };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 90_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  return {
    ...driverOf(page, () => page),
    open: (url) => page.goto(url),
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await findFreePort();
  const command = [
    "--auto-servernum",
    "--server-args=-screen 0 1400x900x24",
    program("WEBKIT_DRIVER", ["WebKitWebDriver"]),
    `--port=${port}`,
  ];
  const server = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  await once(server, "spawn");
  const stop = () => process.kill(-server.pid);
  process.once("exit", stop);
  server.unref();
  const address = `http://127.0.0.1:${port}`;
  await eventually(() => fetch(`${address}/status`).catch(() => null), "WebKit's driver listens");
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect({ width: 1280, height: 800 });
  const keys = { Enter: Key.ENTER, PageDown: Key.PAGE_DOWN, Escape: Key.ESCAPE };
  const type = (text) => driver.actions().sendKeys(text).perform();
  return {
    open: (url) => driver.get(url),
    click: async (selector) =>
      driver
        .actions()
        .move({ origin: await driver.findElement(By.css(selector)), duration: 0 })
        .click()
        .perform(),
    type,
    press: (key) => type(keys[key]),
    evaluate: (action, argument) => driver.executeScript(action, argument),
    reload: () => driver.navigate().refresh(),
    close: () => driver.quit(),
  };
}

/** As JupyterLab shows a page: scripts, but no forms, no storage and no address. */
async function sandboxedFrame() {
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 740 }, offline: true });
  const open = async (url) => {
    const path = fileURLToPath(url);
    const source = readFileSync(path, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const frame = `<iframe sandbox="allow-scripts" width="1240" height="700" srcdoc="${source}">`;
    writeFileSync(`${path}.host.html`, `<meta charset="utf-8">${frame}</iframe>`);
    await page.goto(pathToFileURL(`${path}.host.html`).href);
  };
  return {
    ...driverOf(page, () => page.frames()[1]),
    open,
    reload: null,
    close: () => browser.close(),
  };
}

export const DRIVERS = { Firefox: firefox, WebKit: webkit, "a sandboxed frame": sandboxedFrame };

// The main things that a reader does, in the places other than Chromium where a page is opened.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DRIVERS, eventually } from "./drivers.js";
import { exported, figureTexts, folder, TEXTBOOK } from "./support.js";

for (const [place, start] of Object.entries(DRIVERS)) {
  describe(`in ${place}`, () => {
    let driver;
    before(async () => {
      driver = await start();
    });
    after(() => driver?.close());

    const read = (selector) =>
      driver.evaluate((wanted) => {
        const element = document.querySelector(wanted);
        const isIdle = document.querySelector("#canvas")?.ariaBusy !== "true";
        const isShown =
          element?.getClientRects().length > 0 && !document.querySelector(".starting");
        return isIdle && isShown
          ? { text: element.matches("input, textarea") ? element.value : element.textContent }
          : null;
      }, selector);
    const expect = (selector, pattern = /^/) =>
      eventually(
        () => read(selector).then((found) => found && pattern.test(found.text)),
        `${selector} ${pattern}`,
      );
    const click = async (selector) => {
      await expect(selector);
      await driver.click(selector);
    };
    /** Each test has a file of its own, and so starts with nothing kept. */
    const open = async (...flags) => {
      await driver.open(exported(...flags));
      await expect("#counter", /^0 \//);
    };

    test("stepping draws what the command line does", async () => {
      await open(...TEXTBOOK);
      await click("#next-cut");
      await driver.press("PageDown");
      await expect("#counter", /^15 \//);
      const texts = await driver.evaluate(() =>
        [...document.querySelectorAll("#world text")].map((text) => text.textContent),
      );
      assert.deepEqual(texts.toSorted(), figureTexts(...TEXTBOOK, "--step", "15").toSorted());
    });

    test("Undo takes back the edit of a leaf, even after a reload", async () => {
      await open(...TEXTBOOK);
      await click("#edit");
      await click('[data-node="2"] .value');
      await driver.type("10");
      await expect('[data-node="0"] .value', /^8$/);
      await driver.reload?.();
      await expect("#source", /b1: 10/);
      await click("#undo");
      await expect("#source", /b1: 3/);
    });

    test("Check and Guided answer", async () => {
      await open(...TEXTBOOK);
      await click("#practise");
      await click("#value-1");
      await driver.type("12");
      await click("#check");
      await expect("#feedback", /You wrote 12 at B/);
      await click("#guided");
      for (const question of [/first/, /next at A/, /next at B/]) {
        await expect("#question-text", question);
        // A key, since clicks as quick as these would be a double click.
        await driver.evaluate(() => document.querySelector("#question-choices button").focus());
        await driver.press("Enter");
      }
      await click("#guess");
      await driver.type("3");
      await driver.press("Enter");
      await expect("#question-text", /next at B/);
      await expect("#score", /Wrong tries: 0/);
    });

    test("a fold opens, and a move is played", async () => {
      await open("--game", "tictactoe", "--depth", "4");
      await driver.press("PageDown");
      await click('[data-node="1"]');
      await expect('[data-node="2"]');
      await click("#edit");
      await click('#board [aria-label="Play 5"]');
      await expect("#turn", /MIN \(O\) to play/);
    });

    test("a burst of steps is all taken, and the presenting view comes and goes", async () => {
      await open("--game", "nim", "--position", "2,2,1", "--max-nodes", "all");
      await driver.evaluate(() => {
        for (let step = 0; step < 120; step++) document.querySelector("#next").click();
      });
      await click("#present");
      await expect(".presenting #counter", /^120 \//);
      await driver.evaluate(() => document.querySelector("#leave").click());
      await expect("#listing");
    });

    test("Share tells the truth, and a saved copy and a PNG are made", async () => {
      await open(...TEXTBOOK);
      await click("#next-cut");
      await click("#share");
      await expect("#link", /^#step=14$/);
      // Where each browser puts a download differs, so the file is taken as the page hands it over.
      await driver.evaluate(() => {
        window.files = {};
        HTMLAnchorElement.prototype.click = async function () {
          const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
          window.files[this.download] = new TextDecoder().decode(bytes);
        };
        for (const format of ["page", "png"])
          document.querySelector(`[data-download=${format}]`).click();
      });
      await eventually(
        () => driver.evaluate(() => window.files["tree.png"]?.slice(1, 4) === "PNG"),
        "a PNG",
      );
      const path = join(folder, `${place}.html`);
      writeFileSync(
        path,
        await eventually(() => driver.evaluate(() => window.files["tree.html"]), "a copy"),
      );
      await driver.open(pathToFileURL(path).href);
      await expect("#narration", /Alpha cut at C/);
    });
  });
}

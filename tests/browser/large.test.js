import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  atStep,
  downloaded,
  expectText,
  exported,
  opener,
  picture,
  run,
  uniformTree,
} from "./support.js";

const open = await opener(after);
const GAME = ["--game", "tictactoe"];
const tictactoe = exported(...GAME);
const expectNodes = (page, count) =>
  page.waitForFunction(
    (wanted) => document.querySelectorAll("[data-node]").length === wanted,
    count,
  );

test("any step of the full search opens from a link, as --step draws it", async (t) => {
  const page = await open(t, tictactoe);
  for (const step of ["7", "700003", "1394668"]) {
    await page.goto(`${tictactoe}#step=${step}`);
    await atStep(page, step);
    const ids = [...run(...GAME, "--step", step, "-f", "svg").matchAll(/data-node="(\d+)"/g)].map(
      ([, id]) => id,
    );
    assert.deepEqual(
      await page
        .locator("[data-node]")
        .evaluateAll((nodes) => nodes.map((node) => node.dataset.node)),
      ids,
    );
    assert.equal(
      await page.textContent("#narration"),
      run(...GAME, "--step", step, "-f", "text")
        .trim()
        .split("\n")
        .at(-1),
    );
  }
});

test("stepping into a fold opens it, and it folds again once finished", async (t) => {
  const page = await open(t, `${tictactoe}#step=2`);
  await atStep(page, 2);
  const before = await picture(page);
  await page.click("#next");
  await expectNodes(page, 10 + 8 + 7);
  await page.click("#back");
  await atStep(page, 2);
  assert.deepEqual(await picture(page), before);
  await page.click("#next");
  await atStep(page, 3);
  await page.click("#over");
  await expectText(page, "#narration", "rises from position [1·2] to position [1].");
  await expectNodes(page, 10 + 8);
});

test("a click opens a folded node, and a reload keeps it open", async (t) => {
  const page = await open(t, tictactoe);
  await page.click('[data-node="59706"]');
  await expectNodes(page, 10 + 8);
  await page.reload();
  await expectNodes(page, 10 + 8);
  await page.click("#refold");
  await expectNodes(page, 10);
  await page.keyboard.press("End");
  await expectNodes(page, 46);
});

test("a long search shows progress, blocks nothing, and ends at its budget", async (t) => {
  const page = await open(t, `${tictactoe}#mode=edit&game=connect4&depth=1`);
  await page.locator("#board button").first().waitFor();
  await page.fill("[name=depth]", "");
  await expectText(page, "#progress:visible", /\d calls/);
  await page.click("#theme");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await expectText(page, "#error", "budget of 5000000 calls");
  assert(await page.locator("#progress").isHidden());
  await page.fill("[name=depth]", "2");
  await expectText(page, "#counts", "57 calls");
});

const blockers = {
  "--no-engine": [exported(...GAME, "--no-engine")],
  "no WebAssembly": [tictactoe, () => delete window.WebAssembly],
  "a worker that fails": [
    tictactoe,
    () => (URL.createObjectURL = () => "data:text/javascript,throw 1"),
  ],
};
for (const [reason, [url, block]] of Object.entries(blockers)) {
  test(`with ${reason}, the page steps through what was exported, a fold at a time`, async (t) => {
    const page = await open(t, `${url}#step=1&mode=edit`, {
      before: (page) => block && page.addInitScript(block),
    });
    await expectText(page, "#notice", "cannot run a new search");
    assert(await page.locator("#edit").isHidden());
    await page.click("#next");
    await expectText(
      page,
      "#narration",
      /returns 0\. Its subtree is folded here, and took 59,705 calls/,
    );
    await page.click("[data-lang=fr]");
    await page.keyboard.press("End");
    await expectText(page, "#narration", "MAX joue la case 1");
  });
}

// The other language is also in a saved copy. Without an engine, the first language stays.
test("a huge page holds one language, and only its engine gives the other", async (t) => {
  const url = exported("-t", uniformTree(4, 5), "--max-nodes", "all");
  const page = await open(t, `${url}#step=1`);
  assert.equal(await page.locator("[data-drawing]").count(), 1);
  await page.click("[data-lang=fr]");
  await expectText(page, "#narration", "Appel de VALEUR-MAX(A)");
  const copy = await open(t, pathToFileURL(await downloaded(page, "page")).href);
  await expectText(copy, "#narration", "Appel de VALEUR-MAX(A)");
  const before = (blocked) => blocked.addInitScript(blockers["no WebAssembly"][1]);
  await expectText(
    await open(t, `${url}#step=1&lang=fr`, { before }),
    "#narration",
    "VALEUR-MAX(A) is called",
  );
});

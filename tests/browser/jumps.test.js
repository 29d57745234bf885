// A jump has a way back.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { atStep, expectText, exported, opener, run, settled, TEXTBOOK } from "./support.js";

const open = await opener(after);

test("from a table's entry, a button, a key and the browser's Back lead back", async (t) => {
  const search = ["--game", "nim", "--position", "1,2", "--memo"];
  const hit = JSON.parse(run(...search, "-f", "json")).events.find(({ type }) => type === "hit");
  const page = await open(t, `${exported(...search)}#step=${hit.step}`, {
    reducedMotion: "reduce",
  });
  const jumps = [`[data-node="${hit.node}"]`, "#tables [aria-current] button"];
  const waysBack = [
    () => page.goBack(),
    () => page.click("#way-back"),
    () => page.keyboard.press("Backspace"),
  ];
  for (const jump of jumps) {
    for (const goBack of waysBack) {
      await page.click(jump);
      await expectText(page, "#narration", "The table stores");
      await expectText(page, "#way-back", `Back to step ${hit.step}`);
      await goBack();
      await atStep(page, hit.step);
      assert(await page.isHidden("#way-back"));
    }
  }
});

test("after Show that step, the browser's Back returns to the marked sheet", async (t) => {
  const page = await open(t, `${exported(...TEXTBOOK)}#mode=practise`);
  await page.fill("#value-1", "12");
  await page.click("#check");
  await page.click("#show-step");
  await atStep(page, 9);
  await page.goBack();
  assert.equal(await page.inputValue("#value-1.mistaken"), "12");
});

test("at the end of a game's search, a click on the best move does not rewind", async (t) => {
  const search = ["--game", "tictactoe", "-a", "alphabeta"];
  const page = await open(t, exported(...search), { reducedMotion: "reduce" });
  await page.keyboard.press("End");
  await expectText(page, "#narration", "MAX plays");
  await settled(page);
  const end = await page.textContent("#counter");
  await page.click('[data-node="1"]');
  await settled(page);
  assert.equal(await page.textContent("#counter"), end);
});

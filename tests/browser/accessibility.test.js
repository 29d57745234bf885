import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { exported, opener, TEXTBOOK } from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const views = {
  "#step=14": "#comparison button",
  "#mode=edit": "#selection",
  "#mode=edit&tree=[1,": "#error",
  "#mode=edit&game=tictactoe&position=XOX.O.X..": "#board button",
  "#mode=practise&lang=fr": "#value-0",
  "#mode=guided&step=5": "#guess",
  "#step=999": "#notice",
};

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 390],
]) {
  for (const [link, landmark] of Object.entries(views)) {
    test(`${link}, ${colorScheme}, ${width} px: passes axe, no sideways scroll`, async (t) => {
      const page = await open(t, textbook + link, {
        colorScheme,
        viewport: { width, height: 800 },
      });
      await page.locator(landmark).first().waitFor();
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      assert.equal(
        await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme),
        colorScheme,
      );
    });
  }
}

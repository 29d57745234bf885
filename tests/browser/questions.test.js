// Bounded utilities, several players, and a leaf that varies.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expectText, expectValue, exported, opener, settled } from "./support.js";

const open = await opener(after);
const WHICH_X = ["examples/which-x.tree", "-a", "alphabeta", "--vary", "x"];
const CURRENT_CASE = "#tables [aria-current]";

test("the slider moves x, and the tree, the case and the link follow", async (t) => {
  const page = await open(t, exported(...WHICH_X));
  await expectText(page, "#varying output", "7");
  await expectText(page, CURRENT_CASE, "6 ≤ x < 9");

  await page.focus("#varied");
  await page.keyboard.press("ArrowRight");
  await expectText(page, "#varying output", "8");
  await expectValue(page, 0, "8");

  await page.keyboard.press("Home");
  await expectText(page, CURRENT_CASE, "x ≤ 3");
  await expectValue(page, 0, "4");
  await settled(page);
  await page.reload();
  await expectText(page, CURRENT_CASE, "x ≤ 3");
});

test("a click on a case draws it", async (t) => {
  const page = await open(t, exported(...WHICH_X));
  await expectText(page, "#varying output", "7");
  await page.locator("#tables button", { hasText: "x ≥ 9" }).click();
  await expectText(page, CURRENT_CASE, "x ≥ 9");
  await expectValue(page, 0, "9");
  await expectText(page, "#varying output", "10");
});

test("the editor offers bounds to alpha-beta alone", async (t) => {
  const page = await open(t, `${exported("examples/bounded.tree", "-a", "alphabeta")}#mode=edit`);
  await page.fill("[name=bounds]", "0..10");
  await expectText(page, "#counts", "8 leaves read");
  await page.selectOption("[name=algorithm]", "minimax");
  await expectText(page, "#counts", "12 leaves read");
  assert.equal(await page.isVisible("[name=bounds]"), false);
});

test("the editor turns tuples into vectors", async (t) => {
  const page = await open(t, `${exported("examples/three-players.tree")}#mode=edit`);
  await page.selectOption("[name=algorithm]", "maxn");
  await expectValue(page, 0, "\\(5, 4, 4\\)");
  assert.equal(await page.isVisible("#node-tools"), false);
  assert.equal(await page.isVisible("#compare"), false);
});

// An edit changes what was clicked, and nothing else. src/notation/tests/edits.rs holds that for
// every notation; these tests hold that the page asks for the right edit.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  downloaded,
  expectField,
  expectSource,
  expectText,
  expectValue,
  exported,
  isInView,
  opener,
  root,
  run,
  settled,
  TEXTBOOK,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const example = (name) => readFileSync(join(root, "examples", name), "utf8").trim();
const FLAT = "[3, 5, 6, 9, 1, 2, 0, -1]";
const SMALL = "[[3, 12], [2, 4]]";

function editing(t, settings) {
  const link = new URLSearchParams({ mode: "edit", ...settings });
  return open(t, `${textbook}#${link}`, { reducedMotion: "reduce" });
}

const clickNode = (page, id) =>
  page.click(`[data-node="${id}"] :is(.max, .min, .leaf)`, { force: true });

/** Types as a person does, so that the page sees each half-typed text. */
async function typeSlowly(page, text) {
  for (const key of text) {
    await page.keyboard.type(key);
    await settled(page);
  }
}

test("under Branching, a value, a name and the download are those of the drawing", async (t) => {
  const page = await editing(t, { tree: FLAT, branching: 2, root: "min" });
  await clickNode(page, 3);
  await page.keyboard.type("7");
  await expectSource(page, FLAT.replace("3", "7"));

  const sameTree = ["--leaves", "7 5 6 9 1 2 0 -1", "--branching", "2", "--root", "min"];
  assert.equal(run(await downloaded(page, "tree"), "-f", "text"), run(...sameTree, "-f", "text"));

  await clickNode(page, 1);
  await typeSlowly(page, "Top");
  await expectText(page, '[data-node="1"] .name', "Top");
  assert.equal(await page.locator("[data-node]").count(), 15);
  assert.equal(await page.locator(".presenting").count(), 0);
});

test("of two trees in a text, the one that was picked changes", async (t) => {
  const tree = "small = [[1, 2], [3, 4]]\nlarge = [[1, 2, 5], [3, 4, 6]]";
  const page = await editing(t, { tree, pick: "small" });
  await clickNode(page, 2);
  await page.keyboard.type("7");
  await expectSource(page, tree.replace("1", "7"));

  // While the other tree cannot be drawn, a click on the old drawing must not change it.
  await page.fill("[name=max-calls]", "7");
  await page.fill("[name=pick]", "large");
  await page.locator("#node-tools[inert]").waitFor();
});

test("a probability is changed by clicking, and the other outcome makes up for it", async (t) => {
  const tree = example("chance.tree");
  const page = await editing(t, { tree });
  await page.click('[data-edge="2"] text');
  await typeSlowly(page, "1/");
  await expectSource(page, tree);
  await typeSlowly(page, "4");
  await expectSource(page, tree.replace("1/3", "1/4").replace("2/3", "3/4"));
  await expectText(page, "#notice", "still add up to 1");
  await expectText(page, "#move-label", "Probability");
});

test("a half-typed value that cannot be searched locks nothing", async (t) => {
  const page = await editing(t, { tree: "[[5, 7], [2, ?]]", algorithm: "alphabeta" });
  await clickNode(page, 2);
  await typeSlowly(page, "10");
  await page.keyboard.press("Enter");
  await expectSource(page, "[[10, 7], [2, ?]]");

  await clickNode(page, 3);
  await page.keyboard.type("1");
  await page.keyboard.press("Enter");
  await expectText(page, "#notice", "was not changed");
  await expectSource(page, "[[10, 7], [2, ?]]");
});

test("Escape takes back what was typed, and leaves nothing to undo", async (t) => {
  const page = await open(t, `${exported("-t", SMALL)}#mode=edit`);
  await clickNode(page, 2);
  await page.keyboard.type("99");
  await expectValue(page, 2, "99");
  await page.keyboard.press("Escape");
  await expectSource(page, SMALL);
  await expectField(page, "#node-value", "3");
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
});

test("a child that is added below the depth limit gets what is typed next", async (t) => {
  const page = await editing(t, { tree: SMALL, depth: 2 });
  await clickNode(page, 2);
  await page.click("#add-child");
  await typeSlowly(page, "55");
  await expectText(page, "#notice:visible", "it is not drawn");
  await expectSource(page, "*\n  *\n    = 3\n      55\n    12\n  *\n    2\n    4");
  await expectValue(page, 0, "3");
});

test("a shared node stays shared through a rewrite", async (t) => {
  const tree = example("adjacency.tree");
  const page = await editing(t, { tree });
  await clickNode(page, 2);
  await page.click("#move-right");
  await expectSource(page, tree.replace("D, E", "E, D").replace("D = 3\nE = 5", "E = 5\nD = 3"));
  await clickNode(page, 2);
  await page.keyboard.type("8");
  await expectValue(page, 5, "8");
  await expectText(page, "#notice", "several parents");
});

test("Add a child three times gives one node three children", async (t) => {
  const page = await editing(t, { tree: "[1, 2]" });
  await clickNode(page, 2);
  for (const value of ["7", "8", "9"]) {
    await page.click("#add-child");
    await page.keyboard.type(value);
  }
  await expectSource(page, "[1, [7, 8, 9]]");
  await clickNode(page, 5);
  await page.click("#add-child");
  await expectSource(page, "[1, [7, 8, [9]]]");
});

test("Monte Carlo and back keeps the depth, the table and deepening", async (t) => {
  const page = await editing(t, { game: "connect4", depth: 2, memo: 1, deepen: 1 });
  await page.selectOption("[name=algorithm]", "mcts");
  await page.fill("[name=iterations]", "3");
  await page.reload();
  await page.selectOption("[name=algorithm]", "alphabeta");
  await expectText(page, "#narration", "Depth 2");
  assert(await page.isChecked("[name=memo]"));
  await page.selectOption("[name=algorithm]", "mcts");
  await expectField(page, "[name=iterations]", "3");
});

test("a page that was made for Monte Carlo gets a depth for any other search", async (t) => {
  const page = await editing(t, { game: "connect4", algorithm: "mcts", iterations: 3 });
  await page.selectOption("[name=algorithm]", "minimax");
  await expectText(page, "#counts", "57 calls");
});

test("New tree leaves deepening behind, and an error is in view from any field", async (t) => {
  const page = await editing(t, { game: "nim", position: "1,2", deepen: 1, order: "previous" });
  await page.click("#new-tree");
  await expectValue(page, 0, "3");
  assert(await page.isHidden("#error"));

  await page.check("[name=deepen]");
  await expectText(page, "#error:visible", "no estimate");
  await page.locator("#licences").scrollIntoViewIfNeeded();
  assert(await isInView(page, "#error"));
});

// Input goes where it was aimed.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  atStep,
  expectField,
  expectSource,
  expectText,
  expectValue,
  exported,
  opener,
  settled,
  TEXTBOOK,
  uniformTree,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const SMALL = "[[3, 12], [2, 4]]";
const small = `${exported("-t", SMALL, "-a", "alphabeta")}#mode=edit`;

test("in an opened fold, every key goes to the leaf that was clicked", async (t) => {
  const tree = uniformTree(4, 4);
  const page = await open(t, `${exported("-t", tree)}#mode=edit&step=0`, {
    reducedMotion: "reduce",
  });
  await page.click("#whole");
  await page.click('[data-node="8"]');
  await page.click('[data-node="9"]');
  await page.keyboard.type("55", { delay: 150 });
  const edited = JSON.parse(tree);
  edited[0][0][1][0] = 55;
  await expectSource(page, JSON.stringify(edited));
  await expectValue(page, 9, "55");
});

test("moves clicked during a search follow one another, and Stop ends a long one", async (t) => {
  const page = await open(t, `${textbook}#mode=edit&game=connect4&depth=1`);
  await page.locator("#board button").first().waitFor();
  await page.fill("[name=max-calls]", "90000000");
  await page.fill("[name=depth]", "9");
  await page.evaluate(() => {
    for (const column of [4, 3, 4])
      document.querySelector(`#board [aria-label="Play ${column}"]`).click();
  });
  await expectField(page, "[name=position]", "434");
  await page.click("#stop");
  await expectText(page, "#error", "was stopped");
  assert(await page.isVisible("#retry"));
  await page.fill("[name=depth]", "1");
  await expectText(page, "#counts", "8 calls");
  assert.equal(await page.inputValue("[name=position]"), "434");
});

test("at depth 1, each missing estimate in turn can be given on the drawing", async (t) => {
  const page = await open(t, small);
  await page.fill("[name=depth]", "1");
  for (const [node, name, estimate] of [
    [1, "B", "5"],
    [4, "C", "6"],
  ]) {
    await expectText(page, "#error", `“Depth” 1 stops at \`${name}\``);
    await page.click(`[data-node="${node}"] .min`);
    await page.click("#node-value");
    await page.keyboard.type(estimate);
  }
  await expectValue(page, 0, "6");
  assert(await page.isHidden("#error"));
});

test("Page Down steps after the speed menu and after a value box", async (t) => {
  const page = await open(t, `${textbook}#mode=edit&step=3`);
  for (const [index, control] of ["#speed", "#node-value", "[name=depth]"].entries()) {
    await page.focus(control);
    await page.keyboard.press("PageDown");
    await atStep(page, 4 + index);
  }
  assert.equal(await page.inputValue("#speed"), "1");
});

test("a double click adds one child, removes one node, and answers one question", async (t) => {
  const page = await open(t, small);
  await page.click('[data-node="1"] .min');
  for (const [button, text] of [
    ["#add-child", "[[3, 12, 0], [2, 4]]"],
    ["#remove", SMALL],
  ]) {
    await page.dblclick(button, { delay: 60 });
    await settled(page);
    assert.equal((await page.inputValue("#source")).trim(), text);
  }
  await page.goto(`${textbook}#mode=guided&step=1`);
  await page.dblclick("#question-choices >> text=Search B", { delay: 150 });
  await expectText(page, "#question-text", "next at B");
  await settled(page);
  assert.match(page.url(), /step=2&/);
});

test("after Add a child, typing gives the child its value", async (t) => {
  const page = await open(t, small);
  await page.click("#add-child");
  await page.keyboard.type("-17");
  await expectSource(page, "[[3, 12], [2, 4], -17]");
});

for (const [typed, reason] of [
  ["1o0", "1o0"],
  ["2,500", "two ways"],
]) {
  test(`${typed} is refused, and leaves the leaf and the history as they were`, async (t) => {
    const page = await open(t, small);
    await page.click('[data-node="3"]');
    await page.keyboard.type(typed, { delay: 80 });
    await page.keyboard.press("Enter");
    await expectText(page, "#notice", reason);
    await expectField(page, "#node-value", "12");
    assert.deepEqual(
      [await page.inputValue("#source"), await page.getAttribute("#undo", "aria-disabled")],
      [SMALL, "true"],
    );
  });
}

test("renaming keeps the comments, and a change that drops them says so", async (t) => {
  const tree = (name, move) => `A\n  ${move}: ${name}  # the trap\n    1\n  right: 2`;
  const page = await open(t, `${exported("-t", tree("B", "left"))}#mode=edit`);
  await page.click('[data-node="1"] .name');
  await page.keyboard.type("Bob");
  await expectSource(page, tree("Bob", "left"));
  await page.click('[data-edge="1"] text');
  await page.keyboard.type("west");
  await expectSource(page, tree("Bob", "west"));
  assert(await page.isHidden("#notice"));
  await page.click("#add-child");
  await expectText(page, "#notice", "comments");
  await page.click("#undo");
  await expectSource(page, tree("Bob", "west"));
});

test("no link ends in a character that mail would trim", async (t) => {
  const page = await open(t, `${textbook}#mode=edit&game=tictactoe&position=XOX.O.X..`);
  await page.fill("[name=position]", "XOXOO.X..");
  await page.waitForURL(/XOXOO/);
  const mailed = await open(t, page.url().replace(/[.,;:!?)*_-]+$/, ""));
  await expectField(mailed, "[name=position]", "XOXOO.X..");
});

test("typing follows a double click on Add a child, and a read ? is refused", async (t) => {
  const page = await open(t, `${exported("-t", "[[3, 12], [2]]")}#mode=edit`);
  await page.click('[data-node="1"] .value');
  await page.dblclick("#add-child");
  await page.keyboard.type("77");
  await expectSource(page, "[[3, 12, 77], [2]]");
  await page.click('[data-node="2"] .value');
  await page.keyboard.type("?");
  await page.locator("#node-value[aria-invalid=true]").waitFor();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("5");
  await expectSource(page, "[[5, 12, 77], [2]]");
});

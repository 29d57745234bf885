import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  atStep,
  binary,
  expectText,
  exported,
  folder,
  opener,
  root,
  run,
  TEXTBOOK,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);

/** Presses Tab until the focus is on this control. */
async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${selector}`);
}

test("a whole exercise can be done by keyboard alone", async (t) => {
  const page = await open(t, textbook);
  const { keyboard } = page;
  await tabTo(page, "#practise");
  await keyboard.press("Enter");
  await page.locator("#value-0").waitFor();
  const entries = [
    // The numeric pad, then a French keyboard's shifted digit.
    ["#value-1", () => keyboard.press("Shift+Numpad3")],
    ["#alpha-1", () => keyboard.type("-inf")],
    ["#beta-1", () => keyboard.insertText("3")],
    ["#cut-7", () => keyboard.press("Space")],
    ["#cut-8", () => keyboard.press("Space")],
    ["#value-5", () => keyboard.type("<=2")],
    ["#value-9", () => keyboard.type("2")],
    ["#value-0", () => keyboard.type("3")],
    ["[name=choice]", () => keyboard.press("Space")],
    ["#check", () => keyboard.press("Enter")],
  ];
  for (const [control, enter] of entries) {
    await tabTo(page, control);
    await enter();
  }
  await expectText(page, "#feedback", "All correct");
});

test("by touch, wrong and missing cuts are told, and lead to their step", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`, { hasTouch: true });
  for (const [node, value] of [
    [0, "3"],
    [1, "3"],
    [5, "2"],
    [9, "2"],
  ])
    await page.fill(`#value-${node}`, value);
  for (const control of ["#cut-4", "#cut-7", "[name=choice]", "#check"])
    await page.locator(control).first().tap();
  await expectText(page, "#feedback", /1 missing cut, 1 wrong cut.*The edge to leaf b3 is not cut/);
  assert.deepEqual(await page.locator(".mistaken").evaluateAll((all) => all.map(({ id }) => id)), [
    "cut-4",
    "cut-8",
  ]);
  await page.tap("#show-step");
  await atStep(page, 7);
  await page.tap("#practise");
  assert.equal(await page.inputValue("#value-5"), "2");
});

test("answers outlast a reload, stay out of the link, and stay cleared", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`);
  const given = async () => [
    await page.inputValue("#value-5"),
    await page.getAttribute("#cut-7", "aria-pressed"),
    await page.locator("[name=choice]:checked").count(),
  ];
  await page.fill("#value-5", "≤2");
  for (const control of ["#cut-7", "[name=choice]"]) await page.locator(control).first().click();
  await page.reload();
  assert.deepEqual(await given(), ["≤2", "true", 1]);
  assert.equal(new URL(page.url()).hash, "#step=0&mode=practise");
  await page.click("#clear");
  await page.reload();
  assert.deepEqual(await given(), ["", "false", 0]);
});

test("a practice page shows no answer until asked, with or without JavaScript", async (t) => {
  run("exercise", "examples/textbook.tree", "-f", "html", "-o", join(folder, "practice"));
  const url = pathToFileURL(join(folder, "practice/01.html")).href;
  const page = await open(t, url);
  const plain = await open(t, url, { javaScriptEnabled: false });
  await page.locator("#value-0").waitFor();
  for (const each of [page, plain]) {
    assert.equal(await each.locator("#world :is(.cut, .arrow, .arrow-best, .skipped)").count(), 0);
    assert.doesNotMatch(
      (await each.textContent("#world")) + (await each.innerText("body")),
      /≤2|= 3|plays|Leaves read/i,
    );
  }
  await page.click("#hint");
  await expectText(page, "#feedback", "Look at B");
});

test("a game's exercise draws the pruned moves too, so its shape gives nothing away", async (t) => {
  const url = exported("--game", "tictactoe", "--position", "XOX.O.X..", "-a", "alphabeta");
  const page = await open(t, `${url}#mode=practise`);
  await page.locator("#value-0").waitFor();
  assert.equal(await page.locator("[data-node]").count(), 34);
  await page.click("#check");
  await expectText(page, "#feedback", "not finished");
});

test("a search too large to practise says so, and offers a small tree", async (t) => {
  const page = await open(t, exported("--game", "tictactoe"));
  await page.click("#practise");
  await expectText(page, "#notice", "too many to work by hand");
  await page.click("#small-tree");
  await page.locator("#value-0").waitFor();
  assert.equal(await page.locator("[data-node]").count(), 22);
});

test("on a phone the boxes and rings are large enough to tap", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`, {
    viewport: { width: 390, height: 800 },
  });
  for (const control of ["#value-1", "#cut-3"]) {
    const { x, width, height } = await page.locator(control).boundingBox();
    assert(x >= 0 && x + width <= 390 && height >= 22);
  }
});

test("another like this has new leaves and no old answer", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`);
  await page.fill("#value-0", "3");
  const leaves = await page.locator("#world .value").allTextContents();
  await page.click("#another");
  await page.waitForURL(/tree=/);
  assert.notDeepEqual(await page.locator("#world .value").allTextContents(), leaves);
  assert.equal(await page.inputValue("#value-0"), "");
});

test("the guided form asks at each step, and goes on only after a right answer", async (t) => {
  const page = await open(t, `${exported("-t", "[5, [2, 9]]", "-a", "alphabeta")}#mode=guided`);
  await page.click("#question-choices >> text=VALEUR-MIN(A)");
  await expectText(page, "#feedback", "Not that");
  const dialogue = [
    ["first", "VALEUR-MAX(A)"],
    ["next at A", "Search leaf A.1"],
    ["v at A", "5"],
    ["next at A", "Search B"],
    ["next at B", "Search leaf B.1"],
    ["v at B", "2"],
    ["next at B", "Cut the"],
    ["return", "≤2"],
    ["v at A", "5"],
    ["next at A", "A has no move left"],
    ["move is chosen", "1"],
  ];
  for (const [question, answer] of dialogue) {
    await expectText(page, "#question-text", question);
    if (await page.isVisible("#guess"))
      await page.fill("#guess", answer).then(() => page.keyboard.press("Enter"));
    else await page.locator("#question-choices button", { hasText: answer }).click();
  }
  await expectText(page, "#question-text", "is over");
  await expectText(page, "#score", "Wrong tries: 1");
});

test("the page of a failed check opens at the first difference", async (t) => {
  const path = join(folder, "check.html");
  const { status } = spawnSync(binary, ["check", TEXTBOOK[0], "-", "-o", path], {
    cwd: root,
    input: "call A\ncall B\ncall b2\n",
  });
  assert.equal(status, 1);
  const page = await open(t, pathToFileURL(path).href);
  await atStep(page, 3);
  await expectText(page, "#notice", "expected: call b1");
});

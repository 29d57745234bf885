// Nothing typed is ever lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  atStep,
  downloaded,
  expectField,
  expectSource,
  expectText,
  expectValue,
  exported,
  folder,
  opener,
  PHONE,
  run,
  settled,
  TEXTBOOK,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const TREE = "[[7, 8], [1, 9]]";
const TYPO = "[[7, 8], [1, oops]]";

async function withTree(t, tree = TREE) {
  const page = await open(t, `${textbook}#mode=edit`);
  await page.fill("#source", tree);
  await settled(page);
  return page;
}

for (const [way, options, undo] of [
  ["Ctrl-Z", {}, (page) => page.keyboard.press("Control+z")],
  ["a tap on Undo", PHONE, (page) => page.tap("#undo")],
]) {
  test(`a value taken back with ${way} stays taken back, until Redo`, async (t) => {
    const page = await open(t, `${textbook}#mode=edit`, options);
    await page.selectOption("#selected", "3");
    await expectField(page, "#node-value", "12");
    await page.fill("#node-value", "1");
    await expectValue(page, 3, "1");
    await undo(page);
    await expectValue(page, 3, "12");
    await page.click("h1");
    await settled(page);
    assert.match(await page.inputValue("#source"), /b2: 12/);
    assert.equal(await page.inputValue("#node-value"), "12");
    await page.click("#redo");
    await expectValue(page, 3, "1");
  });
}

test("a text with a typo outlasts other modes and a reload, and is what downloads", async (t) => {
  const page = await withTree(t);
  await page.fill("#source", TYPO);
  await expectText(page, "#error", "oops");
  for (const mode of ["#watch", "#practise"]) {
    await page.click(mode);
    await expectText(page, "#stand-in:visible", "oops");
    await page.reload();
    await expectText(page, "#stand-in:visible", "oops");
    await expectValue(page, 2, "7");
    assert.equal(readFileSync(await downloaded(page, "tree"), "utf8"), TYPO);
    await page.click("#edit");
    await expectSource(page, TYPO);
  }
});

test("the written tree is still there after choosing Nim and reloading", async (t) => {
  const page = await withTree(t);
  await page.selectOption("[name=game]", "nim");
  await page.reload();
  await page.locator("#board button").first().waitFor();
  await page.selectOption("[name=game]", "");
  await expectSource(page, TREE);
});

test("a setting that is refused outlasts a reload, and Undo leads back from it", async (t) => {
  const page = await withTree(t);
  await page.fill("[name=depth]", "-1");
  await page.reload();
  await expectText(page, "#error", "`-1` is not a value of “Depth”");
  await expectSource(page, TREE);
  await page.fill("[name=max-calls]", "9999");
  await page.selectOption("[name=game]", "connect4");
  await page.fill("[name=depth]", "20");
  await page.reload();
  await expectText(page, "#error", "budget");
  assert.deepEqual(
    [await page.inputValue("[name=depth]"), await page.isHidden("#notice")],
    ["20", true],
  );
  for (let undos = 0; undos < 4; undos++) await page.click("#undo");
  await expectValue(page, 0, "7");
  assert(await page.isHidden("#error"));
});

test("the theme, the speed and the history outlast a reload", async (t) => {
  const page = await withTree(t);
  await page.click("#theme");
  await page.selectOption("#speed", "4");
  await page.reload();
  await expectField(page, "#speed", "4");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  await page.click("#undo");
  await expectValue(page, 3, "12");
});

test("following a link can be undone, and a damaged one loses nothing", async (t) => {
  const page = await withTree(t);
  await page.goto(`${textbook}#tree=%5B1%2C`);
  await expectText(page, "#notice", "not followed");
  await expectSource(page, TREE);
  await page.goto(`${textbook}#step=1&game=nim`);
  await expectText(page, "h1", "Nim");
  await page.click("#undo");
  await expectValue(page, 0, "7");
});

test("a link is followed even if the page redraws before it hears of the link", async (t) => {
  const page = await open(t, textbook);
  // The browser tells of a new address only after the click has been handled.
  await page.evaluate(() => {
    location.hash = "step=14";
    document.querySelector("#theme").click();
  });
  await atStep(page, 14);
  await page.waitForURL(/#step=14$/);
});

test("a graded sheet is still there after a look at its mistake's step", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`);
  await page.fill("#value-1", "12");
  await page.click("#check");
  await page.click("#show-step");
  await page.click("#comparison [aria-pressed=true]");
  for (const row of ["best order", "given order"]) await page.click(`#comparison >> text=${row}`);
  await page.click("#to-sheet");
  await expectText(page, "#feedback", "You wrote 12 at B");
  assert.equal(await page.inputValue("#value-1.mistaken"), "12");
});

test("Undo brings a sheet back after Start again and Another like this", async (t) => {
  run("exercise", "--seed", "1", "--count", "2", "-f", "html", "-o", join(folder, "variant"));
  const page = await open(t, pathToFileURL(join(folder, "variant/01.html")).href);
  await page.fill("#value-1", "3");
  for (const [button, title] of [
    ["#clear", "Variant 01"],
    ["#another", "Game-tree search"],
  ]) {
    await page.click(button);
    await expectField(page, "#value-1", "");
    await expectText(page, "#notice", "Undo");
    assert.deepEqual([await page.textContent("h1"), await page.title()], [title, title]);
    await page.click("#undo");
    await expectField(page, "#value-1", "3");
  }
});

test("Guided keeps its place and its score, which counts what was shown", async (t) => {
  const page = await open(t, `${textbook}#mode=guided`);
  await page.click("#question-choices >> text=VALEUR-MIN(A)");
  await expectText(page, "#score", "Wrong tries: 1");
  await page.click("#show-me");
  await expectText(page, "#question-text", "next at A");
  await page.click("#watch");
  await page.click("#last");
  await page.click("#practise");
  await page.reload();
  await expectText(page, "#question-text:visible", "next at A");
  assert.equal(await page.textContent("#score"), "Wrong tries: 1 · Answers shown: 1");
});

test("a look at another mode keeps the step", async (t) => {
  const page = await open(t, `${textbook}#step=12`);
  for (const mode of ["#edit", "#practise", "#watch"]) {
    await page.click(mode);
    await page.locator(`${mode}[aria-pressed=true]`).waitFor();
    if (mode !== "#practise") await atStep(page, 12);
  }
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  atStep,
  downloaded,
  expectSource,
  expectText,
  expectValue,
  exported,
  figureTexts,
  opener,
  picture,
  run,
  TEXTBOOK,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const small = exported("-t", "[[3, 12], [2, 4]]", "-a", "alphabeta");

test("a warning stands out, and a note does not", async (t) => {
  const page = await open(t, `${small}#mode=edit`);
  await page.fill("#source", "tree = [[3, 12], [2, 4]]\ndel tree[1]\nprint(minimax(tree))");
  await expectText(page, "#doubts", /^Warning: line 2.*may change the tree/i);
  await expectText(page, "#notes", /^the tree is read from line 1/i);
  const backgroundOf = (element) => getComputedStyle(element).backgroundColor;
  const transparent = "rgba(0, 0, 0, 0)";
  assert.notEqual(await page.locator("#doubts").evaluate(backgroundOf), transparent);
  assert.equal(await page.locator("#notes").evaluate(backgroundOf), transparent);

  await page.fill("#source", "tree = [[3, 12], [2, 4]]\nprint(minimax(tree))");
  await page.locator("#doubts").waitFor({ state: "hidden" });
  await expectText(page, "#notes", /^the tree is read from line 1/i);
});

test("an edited tree replays as an exported one does, even after a reload", async (t) => {
  const tree = "(Top (L 1 5) (R 7 (x 2) 9))";
  const page = await open(t, `${textbook}#mode=edit`);
  const fresh = await open(t, exported("-t", tree, "-a", "alphabeta"));
  await page.fill("textarea#source", tree);
  await expectValue(page, 0, "2");
  await page.click("#first");
  for (let step = 0; step <= 17; step++) {
    await atStep(page, step);
    assert.deepEqual(await picture(page), await picture(fresh));
    if (step === 9) {
      await page.reload();
      await expectSource(page, tree);
    }
    await Promise.all([page, fresh].map((each) => each.keyboard.press("ArrowRight")));
  }
});

test("an edit that changes only words leaves none of the old ones", async (t) => {
  const page = await open(t, `${exported("-t", "(A 1 2)")}#mode=edit`);
  for (const [name, value] of Object.entries({ B: "3", "&": "4", "<": "5", C: "6" })) {
    const tree = `("${name}" 1 ${value})`;
    await page.fill("textarea#source", tree);
    await expectValue(page, 0, value);
    assert.deepEqual(
      await page.locator("#world text").evaluateAll((texts) => texts.map((text) => text.innerHTML)),
      figureTexts("-t", tree),
    );
    assert.equal(await page.locator("#selected option").first().textContent(), name);
  }
});

test("an error shows in place, keeps the last good drawing, and survives a reload", async (t) => {
  const page = await open(t, `${small}#mode=edit`);
  await page.fill("#source", "[[3, 12],\n [2, oops]]");
  await expectText(page, "#error", "line 2, column 6");
  await expectValue(page, 0, "3");
  await page.click("#back");
  await page.reload();
  await page.click("#show-place");
  await page.keyboard.press("Shift+End");
  await page.keyboard.type("9, 8]]");
  await expectSource(page, "[[3, 12],\n [2, 9, 8]]");
  await page.locator('[data-node="7"]').waitFor();
  assert(await page.locator("#error").isHidden());
});

test("on the drawing: change a value, add, reorder, remove, and undo them all", async (t) => {
  const page = await open(t, `${small}#mode=edit`);
  await page.click('[data-node="5"] .value');
  const edits = [
    [() => page.keyboard.type("8"), "[[3, 12], [8, 4]]"],
    [() => page.click("#add-child"), "[[3, 12], [[8], 4]]"],
    [
      () => page.click('[data-node="4"] .min').then(() => page.click("#move-left")),
      "[[[8], 4], [3, 12]]",
    ],
    [() => page.click("#remove"), "[[3, 12]]"],
  ];
  for (const [edit, text] of edits) {
    await edit();
    await expectSource(page, text);
  }
  assert.equal(await page.locator("[data-node]").count(), 4);
  const texts = ["[[3, 12], [2, 4]]", ...edits.map(([, text]) => text)];
  for (const text of texts.slice(0, -1).reverse()) {
    await page.click("#undo");
    await expectSource(page, text);
  }
});

test("the algorithm, the conventions and the depth can be switched", async (t) => {
  const page = await open(t, `${small}#mode=edit`);
  await expectValue(page, 4, "≤2");
  await page.selectOption("[name=fail]", "hard");
  await expectValue(page, 4, "≤3");
  await page.selectOption("[name=algorithm]", "negamax");
  await expectValue(page, 4, "−2");
  await page.fill("[name=depth]", "1");
  await expectText(page, "#error", "no estimate");
});

test("the comparison counts four runs, and a click switches to one", async (t) => {
  const page = await open(t, textbook);
  await page.locator("#comparison button").first().waitFor();
  assert.deepEqual(await page.locator("#comparison span:last-child").allTextContents(), [
    "9",
    "7",
    "5",
    "9",
  ]);
  await page.click("text=best order");
  await expectText(page, "#counts", "5 leaves read");
  await expectText(page, "#comparison [aria-pressed=true]", "best order");
});

test("clicking a board plays a move in every game, and the tree is kept", async (t) => {
  const page = await open(t, `${small}#mode=edit`);
  for (const [game, move, position] of [
    ["tictactoe", "6", "XOX.OOX.."],
    ["connect4", "4", "4"],
    ["nim", "B-2", "min:1,0"],
  ]) {
    await page.selectOption("[name=game]", game);
    await page.waitForURL(new RegExp(`game=${game}`));
    await page.locator("#board").getByLabel(`Play ${move}`).click();
    await page.waitForURL((url) => new URLSearchParams(url.hash).get("position") === position);
  }
  await page.click("#cells .cell");
  await expectText(page, "#turn", "MIN (the second player) has won");
  await page.selectOption("[name=game]", "");
  await expectSource(page, "[[3, 12], [2, 4]]");
});

test("downloads are the command line's files for the step on screen", async (t) => {
  const page = await open(t, `${textbook}#step=14`);
  for (const format of ["svg", "dot", "tikz", "tree"]) {
    const path = await downloaded(page, format);
    const [found, expected] =
      format === "tree"
        ? [run(path, "-a", "alphabeta"), run(...TEXTBOOK)]
        : [readFileSync(path, "utf8"), run(...TEXTBOOK, "--step", "14", "-f", format)];
    assert.equal(found, expected);
  }
});

test("a TikZ download says which characters it could not print", async (t) => {
  const page = await open(t, exported("-t", "(Ж 1 2)"));
  await page.click("#downloads summary");
  await page.click("[data-download=tikz]");
  await expectText(page, "#notice", "no glyph for Ж");
});

// Grading is fair and gives nothing away, and the page speaks its own language.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expectText, exported, isInView, opener, PHONE, settled, TEXTBOOK } from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);

async function check(page, answers) {
  for (const [box, text] of Object.entries(answers)) await page.fill(box, text);
  await page.click("#check");
}

test("Enter moves on, and an early Check grades only what was filled in", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`);
  await page.fill("#value-1", "3");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.deepEqual(
    [await page.evaluate(() => document.activeElement.id), await page.textContent("#feedback")],
    ["alpha-1", ""],
  );
  await page.click("#check");
  await expectText(page, "#feedback", /^Nothing is wrong so far.*that of C\. The best move is/);
  assert.equal(await page.locator(".mistaken").count(), 0);
  await check(page, { "#value-5": "abc" });
  await expectText(page, "#feedback", /^Not yet: 1 box to write again\./);
  await check(page, { "#value-5": "2" });
  await expectText(page, "#feedback", /^Nothing is wrong so far/);
});

test("on a phone the verdict is on the screen, with the tree", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`, PHONE);
  await check(page, { "#value-1": "12" });
  await expectText(page, "#feedback", "wrong value");
  for (const part of ["#feedback", "#show-step", "#value-1"])
    assert(await isInView(page, part), part);
});

test("a rounded fraction and -oo are right, and what cannot be read is no mistake", async (t) => {
  const page = await open(t, `${textbook}#mode=practise&tree=(chance 1 3 4)`);
  await check(page, { "#value-0": "2.67" });
  await expectText(page, "#feedback", "All correct");
  await page.goto(`${textbook}#mode=practise`);
  await check(page, { "#alpha-1": "-oo", "#beta-1": "three" });
  await expectText(page, "#feedback", /1 box to write again\.A box at B: “three” is not a value/);
  assert.deepEqual(
    [await page.locator(".mistaken").count(), await page.isHidden("#show-step")],
    [0, true],
  );
  await page.click("[data-lang=fr]");
  await expectText(page, "#feedback", "n’est pas une valeur");
});

test("Guided gives the conventions, takes signs, and explains an empty cut", async (t) => {
  const page = await open(t, `${textbook}#mode=guided&step=18`);
  await expectText(
    page,
    "#instructions:visible",
    /Prune the remaining moves as soon as.*returns v/,
  );
  for (const [guess, question] of [
    ["x", /v at D/],
    ["<=14", /next at D/],
    [null, /v at D/],
    ["=5", /next at D/],
  ]) {
    if (guess) await page.fill("#guess", guess).then(() => page.keyboard.press("Enter"));
    else await page.click("#show-me");
    await settled(page);
    await expectText(page, "#question-text", question);
  }
  await page.goto(`${textbook}#mode=guided&step=23`);
  await settled(page);
  await page.click("#question-choices >> text=Cut the");
  await expectText(page, "#feedback", "nothing to cut");
  await expectText(page, "#score", "Wrong tries: 0");
});

test("the negamax hint does not say to negate a leaf where MAX moves", async (t) => {
  const page = await open(t, `${textbook}#mode=practise&algorithm=negamax&root=min`);
  await page.click("#hint");
  await expectText(page, "#feedback", "take its number as it is");
});

test("messages name controls in each language, and keep the user's own text", async (t) => {
  const page = await open(t, `${textbook}#mode=edit&game=connect4&max-calls=99`);
  await expectText(page, "#error", /“Depth”.*“Alpha-beta”.*“Most calls”/);
  await page.click("[data-lang=fr]");
  await expectText(page, "#error", /«\sProfondeur\s».*«\sAppels au plus\s»/);
  assert.doesNotMatch(await page.textContent("#error"), /--|\s-a/);
  await page.goto(
    `${textbook}#${new URLSearchParams({ mode: "edit", depth: 1, tree: '(A ("--depth" 1 2))' })}`,
  );
  await expectText(page, "#error", "“Depth” 1 stops at `--depth`");
  await page.goto(`${textbook}#step=99`);
  await expectText(page, "#notice", "names a step");
  await page.click("[data-lang=fr]");
  await expectText(page, "#notice", "désigne une étape");
});

test("a game says what it is, who MAX is, what values mean, and who has won", async (t) => {
  const page = await open(t, exported("--game", "tictactoe", "--position", "XX.OO...."));
  assert.equal(await page.textContent("h1"), "Tic-tac-toe");
  await expectText(page, "#about", /Three in a line wins\. MAX is X.*above 0 is a win/);
  await page.click("#edit");
  await expectText(page, "#turn", "MAX (X) to play");
  await page.locator("#board").getByLabel("Play 3").click();
  await expectText(page, "#turn", "MAX (X) has won");
});

test("Guided says why a number, a sign or a cut is wrong", async (t) => {
  const page = await open(t, textbook);
  const guess = (text) => page.fill("#guess", text).then(() => page.keyboard.press("Enter"));
  const choose = (text) => page.click(`#question-choices >> text=${text}`);
  const mistakes = [
    [5, () => guess("12"), "So far v = 3 at B, and the child returns 12. Look at B: MIN keeps"],
    [5, () => guess(">=3"), "The number is right, but not the sign"],
    [4, () => choose("Cut the"), "B has v = 3, with α = −∞ and β = 3, so the cut test fails"],
    [4, () => choose("b3"), "another move comes first"],
    [13, () => choose("c2"), "C makes its cut test. It has v = 2, with α = 3"],
  ];
  for (const [step, answer, reason] of mistakes) {
    await page.goto(`${textbook}#mode=guided&step=${step}`);
    await page.waitForURL(new RegExp(`#step=${step}&mode=guided`));
    await settled(page);
    await answer();
    await expectText(page, "#feedback", reason);
  }
});

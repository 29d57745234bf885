// The presenting view has the lesson, and every panel is at the step on screen.
// src/engine/page/tests.rs holds the panels against the tree for every game and algorithm.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { atStep, expectText, exported, isInView, opener, settled, TEXTBOOK } from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const SAMPLED = "game=tictactoe&position=XO..X....&algorithm=mcts&iterations=12";
const DEEPENED = "game=nim&position=2,2&algorithm=alphabeta&deepen=1";

const sizeOfText = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));

test("presenting shows the search's lesson, in large type, until c hides it", async (t) => {
  const page = await open(t, textbook);
  await page.click("#present");
  const lessons = [
    ["step=14", "#variables", /v = 2.*α = 3/],
    [`step=25&${SAMPLED}`, "#tables", "UCB1"],
    [`step=12&${DEEPENED}`, "#tables", "Iterations"],
  ];
  for (const [link, panel, text] of lessons) {
    await page.goto(`${textbook}#${link}`);
    await expectText(page, `${panel}:visible`, text);
    await settled(page);
    for (const part of [panel, "#listing [aria-current]"]) {
      assert(await isInView(page, part), `${part} at ${link}`);
      assert((await sizeOfText(page, part)) >= 20);
    }
  }
  await page.keyboard.press("c");
  assert(await page.isHidden("aside"));
  await page.keyboard.press("c");
  assert(await page.isVisible("#tables"));
});

test("while Monte Carlo backs up, the stack and the rewards agree with the tree", async (t) => {
  const page = await open(t, `${textbook}#step=29&${SAMPLED}`);
  await expectText(page, "#narration", "backing up");
  const tallies = await page
    .locator("#stack tr")
    .evaluateAll((rows) => rows.map((row) => row.textContent.match(/w=(.*)n=(.*)/).slice(1)));
  assert.equal(tallies.length, 3);
  await expectText(page, '[data-node="0"] text', new RegExp(`^${tallies[0].join("/")}$`));
  assert.deepEqual(
    tallies.map(([, visits]) => visits),
    ["7", "2", "1"],
  );

  // Each reward is that of the node under it.
  const heights = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().y));
  const arrows = await heights("#rising .rising:not(rect)");
  const pills = await heights("#rising rect.rising");
  assert.deepEqual(
    arrows.map((arrow, index) => arrow > pills[index]),
    [true, true],
  );
});

test("the chart's key holds only the visits that have happened", async (t) => {
  const page = await open(t, `${textbook}#step=0&${SAMPLED}`);
  const shares = () => page.locator("#chart-key td:nth-child(2)").allTextContents();
  await page.locator("#chart-key td").first().waitFor();
  const expected = { 0: [0, 0], 3: [0, 0], 4: [100, 0], 8: [50, 50] };
  for (const [step, firstTwo] of Object.entries(expected)) {
    await page.fill("#scrubber", step);
    await atStep(page, step);
    assert.deepEqual(
      await shares(),
      [...firstTwo, 0, 0, 0, 0].map((share) => `${share}%`),
    );
  }
});

test("the arrows move the slider for C while it has the focus", async (t) => {
  const page = await open(t, `${textbook}#step=5&${SAMPLED}`);
  await page.focus("#exploration");
  await page.keyboard.press("ArrowRight");
  await expectText(page, "#sampling output", "1.5");
  await settled(page);
  await atStep(page, 5);
});

test("under deepening, a click on a node stays in the iteration on screen", async (t) => {
  const url = exported("-t", "A\n  B = 1\n    3\n    4\n  C = 2\n    5\n    6", "--deepen");
  const page = await open(t, url);
  // B is estimated at step 2, and is called again at step 9, in the second iteration.
  for (const [from, to] of [
    ["5", 2],
    ["15", 9],
  ]) {
    await page.fill("#scrubber", from);
    await page.click('[data-node="1"] .value');
    await atStep(page, to);
  }
});

// The page can be read from the back of a classroom.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  atStep,
  expectText,
  expectValue,
  exported,
  isInView,
  opener,
  settled,
  TEXTBOOK,
  uniformTree,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const tictactoe = exported("--game", "tictactoe");
const SUBJECTS = {
  "27 leaves": [exported("-t", uniformTree(3, 3), "-a", "alphabeta"), 60],
  "256 leaves": [exported("-t", uniformTree(4, 4)), 20],
  "tic-tac-toe": [tictactoe, 16],
};
const sized = (width, height) => ({ viewport: { width, height }, reducedMotion: "reduce" });
const scaleOf = (page) =>
  page.evaluate(() => new DOMMatrix(document.querySelector("#world").style.transform).a);

/** The smallest text on screen, in pixels, the nodes in view, and the running one. */
function measure(page) {
  return page.evaluate(() => {
    const texts = [...document.querySelectorAll("#world text")];
    const sizes = texts.map(
      (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a,
    );
    const canvas = document.querySelector("#canvas").getBoundingClientRect();
    const shown = [...document.querySelectorAll("[data-node]")].filter((node) => {
      const { left, top, right, bottom } = node
        .querySelector(".max, .min, .leaf, .waiting, .skipped")
        .getBoundingClientRect();
      return (
        left >= canvas.left - 1 &&
        top >= canvas.top - 1 &&
        right <= canvas.right + 1 &&
        bottom <= canvas.bottom + 1
      );
    });
    const active = document.querySelector(".active")?.closest("[data-node]").dataset.node;
    return { smallest: Math.min(...sizes), inView: shown.map((node) => node.dataset.node), active };
  });
}

/** Each drawn node's parent: in preorder, the last node before it on an earlier level. */
function parents(page) {
  return page.evaluate(() => {
    const nodes = [...document.querySelectorAll("[data-node]")];
    // In a transform's matrix, `e` is the shift across and `f` is the shift down.
    const axis = document.querySelector(".grows-right") ? "e" : "f";
    const level = (node) => node.transform.baseVal[0].matrix[axis];
    const parentOf = (node, index) =>
      nodes.slice(0, index).findLast((other) => level(other) < level(node));
    return Object.fromEntries(
      nodes.map((node, index) => [node.dataset.node, parentOf(node, index)?.dataset.node]),
    );
  });
}

for (const [width, height, floor] of [
  [1024, 768, 14],
  [1280, 720, 14],
  [390, 720, 11],
]) {
  for (const [subject, [url, steps]] of Object.entries(SUBJECTS)) {
    test(`${subject} at ${width}×${height}: ${floor} px, family in view`, async (t) => {
      const page = await open(t, url, sized(width, height));
      let least = Number.POSITIVE_INFINITY;
      for (let step = 1; step <= steps; step++) {
        await page.keyboard.press("PageDown");
        await atStep(page, step);
        await settled(page);
        const { smallest, inView, active } = await measure(page);
        const parentOf = await parents(page);
        const children = Object.keys(parentOf).filter((id) => parentOf[id] === active);
        const family = [active, parentOf[active] ?? active, ...children];
        assert.deepEqual(
          family.filter((id) => !inView.includes(id)),
          [],
          `out of view at step ${step}`,
        );
        least = Math.min(least, smallest);
      }
      t.diagnostic(`smallest text: ${least.toFixed(1)} px`);
      assert(least >= floor);
    });
  }
}

test("the tree is laid out again for a new window, but not between steps", async (t) => {
  const page = await open(t, SUBJECTS["27 leaves"][0], sized(1280, 720));
  const places = () =>
    page
      .locator("[data-node]")
      .evaluateAll((all) => all.map((node) => node.getAttribute("transform")));
  const wide = await places();
  await page.keyboard.press("End");
  assert.deepEqual(await places(), wide);
  await page.setViewportSize({ width: 600, height: 1200 });
  await page.locator(".grows-right").waitFor();
  assert.equal((await measure(page)).inView.length, 40);
});

test("presenting fills the screen in large type, and takes a remote's keys", async (t) => {
  const page = await open(t, textbook, sized(1280, 720));
  await page.click("#present");
  await page.waitForFunction(() => document.fullscreenElement);
  for (const key of ["PageDown", "ArrowDown", "ArrowRight", "PageUp"])
    await page.keyboard.press(key);
  await atStep(page, 2);
  await settled(page);
  const { smallest, inView } = await measure(page);
  assert(smallest >= 20 && inView.length === 13, `${inView.length} nodes at ${smallest} px`);
  assert(await page.isHidden("header"));
  await page.keyboard.press(".");
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).opacity), "0");
  await page.keyboard.press("Escape");
  await page.locator("header").waitFor();
});

test("a chosen zoom outlasts a jump, an edit and a reload", async (t) => {
  const page = await open(t, `${textbook}#mode=edit`, sized(1280, 720));
  const fitted = await scaleOf(page);
  await page.click("#zoom-in");
  const chosen = await scaleOf(page);
  assert(chosen > fitted);
  const changes = [
    () => page.click("#first"),
    () => page.fill("#source", "[[1, 2], [7, 8]]").then(() => expectValue(page, 0, "7")),
    () => page.reload().then(() => expectValue(page, 0, "7")),
  ];
  for (const change of changes) {
    await change();
    await settled(page);
    assert.equal(await scaleOf(page), chosen);
  }
});

test("an opened fold shows its children at full size, and moves only for room", async (t) => {
  const page = await open(t, tictactoe, sized(1280, 720));
  let opened = "0";
  for (const level of [1, 2, 3]) {
    const before = await parents(page);
    const lowest = Object.keys(before).filter((id) => before[id] === opened);
    opened = lowest[Math.floor(lowest.length / 2)];
    const card = page.locator(`[data-node="${opened}"] rect`).first();
    const { x, y, width, height } = await card.boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await settled(page);
    const after = await parents(page);
    const { inView, smallest } = await measure(page);
    const now = await card.boundingBox();
    const children = Object.keys(after).filter((id) => after[id] === opened);
    assert.deepEqual(
      [children.length, [opened, ...children].filter((id) => !inView.includes(id))],
      [9 - level, []],
    );
    assert(smallest >= 14, `text of ${smallest} px`);
    assert(Math.abs(now.x + now.width / 2 - x - width / 2) < 3);
    // Only the first has room under it. The others rise to show their children.
    assert.equal(Math.abs(now.y + now.height / 2 - y - height / 2) < 3, level === 1);
  }
});

test("the running row of a deep stack is in view", async (t) => {
  const page = await open(
    t,
    `${exported("-t", `${"[".repeat(25)}1${"]".repeat(25)}`, "-a", "alphabeta")}#step=25`,
    sized(1280, 720),
  );
  assert.equal(await page.locator("#stack tr").count(), 25);
  assert(await isInView(page, "#stack tr:last-child"));
});

for (const [width, height] of [
  [390, 720],
  [800, 600],
]) {
  test(`at ${width}×${height} the tree, sentence and buttons are all in view`, async (t) => {
    const page = await open(t, `${textbook}#step=14`, sized(width, height));
    assert.equal((await measure(page)).inView.length, 13);
    for (const part of ["#narration", "#back", "#next", "#scrubber"])
      assert(await isInView(page, part), part);
  });
}

test("a running call whose v proves nothing shows it as v", async (t) => {
  const page = await open(t, exported("-t", "[5, [[[2, 9], 8], 7]]", "-a", "alphabeta"));
  await page.click("#next-cut");
  await page.click("#next");
  await page.click("#next");
  await expectText(page, "#world .note", /^v = 2$/);
});

test("a wide tree is folded for stepping, and whole again for editing", async (t) => {
  const page = await open(t, exported("-t", uniformTree(3, 4)), sized(1280, 720));
  const count = () => page.locator("[data-node]").count();
  assert((await count()) < 121);
  await page.click("#edit");
  await settled(page);
  assert.equal(await count(), 121);
});

test("presenting a game keeps three rows of cards in view", async (t) => {
  const page = await open(t, `${tictactoe}#step=3`, sized(1280, 720));
  await page.keyboard.press("p");
  await page.locator(".presenting").waitFor();
  await page.keyboard.press("PageDown");
  await atStep(page, 4);
  await settled(page);
  const { inView, active } = await measure(page);
  const parentOf = await parents(page);
  const family = Object.keys(parentOf).filter(
    (id) => [id, parentOf[id]].includes(active) || id === parentOf[active],
  );
  assert.deepEqual([family.length, family.filter((id) => !inView.includes(id))], [8, []]);
});

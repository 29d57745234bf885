import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  atStep,
  expectText,
  expectValue,
  exported,
  figureTexts,
  opener,
  picture,
  TEXTBOOK,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const transform = (page) =>
  page.evaluate(() => new DOMMatrix(document.querySelector("#world").style.transform).toJSON());

test("it opens at step 0 and does not play by itself", async (t) => {
  const page = await open(t, textbook, { before: (page) => page.clock.install() });
  await page.clock.runFor(10_000);
  assert.equal(await page.textContent("#counter"), "0 / 27");
  assert.equal(await page.locator("[data-node]").count(), 13);
});

test("back then forward matches a link to that step, and --step", async (t) => {
  const page = await open(t, `${textbook}#step=1`);
  const linked = await open(t, textbook);
  for (let step = 1; step <= 27; step++) {
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowRight");
    await linked.goto("about:blank");
    await linked.goto(`${textbook}#step=${step}`);
    await atStep(linked, step);
    assert.deepEqual(await picture(page), await picture(linked));
    assert.deepEqual(
      await page.locator("#world text").allTextContents(),
      figureTexts(...TEXTBOOK, "--step", String(step)),
    );
    await page.keyboard.press("ArrowRight");
  }
});

test("a cut is told, and the pseudocode, stack, counts and address follow", async (t) => {
  const page = await open(t, textbook);
  await page.click("#next-cut");
  await expectText(page, "[aria-live]", "Alpha cut at C: 2 ≤ α = 3. MAX is already sure of 3 at A");
  assert.equal(await page.textContent("#listing [aria-current]"), "if v ≤ α then return v");
  assert.deepEqual(await page.locator("#stack tr").allTextContents(), [
    "VALEUR-MAX(A)v=3α=3β=+∞",
    "VALEUR-MIN(C)v=2α=3β=+∞",
  ]);
  assert.equal(await page.textContent("#counts"), "7 calls · 4 leaves read of 9 · 1 cut");
  assert.match(page.url(), /#step=14$/);
  await page.click("[data-lang=fr]");
  await expectText(page, "#narration", "Coupure alpha en C");
  await expectText(page, "#next", "Avancer");
  assert.equal(await page.getAttribute("html", "lang"), "fr");
});

test("keys, step over, the scrubber and a click on a node each go to their step", async (t) => {
  const page = await open(t, `${textbook}#step=2`);
  const moves = [
    [() => page.click("#over"), 10],
    [() => page.click("#over"), 16],
    [() => page.keyboard.press("End"), 27],
    [() => page.keyboard.press("Home"), 0],
    [() => page.fill("#scrubber", "20"), 20],
    [() => page.click('[data-node="5"]'), 11],
  ];
  for (const [move, step] of moves) {
    await move();
    await atStep(page, step);
  }
});

test("Space plays at the chosen speed, and pauses", async (t) => {
  const page = await open(t, textbook, { before: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.selectOption("#speed", "2");
  await page.keyboard.press("Space");
  await page.clock.runFor(2000);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  assert.equal(await page.textContent("#counter"), "4 / 27");
});

test("a value travels up into its parent, except under reduced motion", async (t) => {
  const heights = (page) =>
    page.evaluate(() => {
      document.querySelector("#next").click();
      const middle = (selector) => {
        const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
        return (top + bottom) / 2;
      };
      const token = document
        .querySelector("#rising")
        .getAnimations()
        .flatMap((animation) =>
          [0, 0.7].map((share) => {
            animation.currentTime = share * animation.effect.getTiming().duration;
            return middle("#rising rect");
          }),
        );
      return {
        token,
        ends: [middle('[data-node="2"] .leaf'), middle('[data-node="1"] .min')],
        all: document.getAnimations().length,
      };
    });
  const { token, ends } = await heights(await open(t, `${textbook}#step=3`));
  assert(
    token.length === 2 && token.every((y, index) => Math.abs(y - ends[index]) < 3),
    `${token} against ${ends}`,
  );
  assert.equal(
    (await heights(await open(t, `${textbook}#step=3`, { reducedMotion: "reduce" }))).all,
    0,
  );
});

test("mouse, keys and touch pan and zoom, and fit undoes them", async (t) => {
  const page = await open(t, textbook, { hasTouch: true, reducedMotion: "reduce" });
  const fitted = await transform(page);
  const touch = await page.context().newCDPSession(page);
  const pinch = async () => {
    const fingers = (spread) => [400 - spread, 400 + spread].map((x, id) => ({ x, y: 300, id }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(120) });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const drag = async () => {
    await page.hover('[data-node="5"] .min');
    await page.mouse.down();
    await page.mouse.move(700, 400, { steps: 3 });
    await page.mouse.up();
  };
  // Each gesture makes one entry of the matrix grow: `a` is the scale, and `e` and `f` the shifts.
  const gestures = [
    [drag, "e"],
    [() => page.mouse.wheel(0, -300), "a"],
    [pinch, "a"],
    [() => page.keyboard.press("+"), "a"],
    [() => page.keyboard.press("Shift+ArrowUp"), "f"],
  ];
  for (const [gesture, grows] of gestures) {
    await gesture();
    await page.waitForFunction(
      ([key, was]) =>
        new DOMMatrix(document.querySelector("#world").style.transform)[key] > was + 0.1,
      [grows, fitted[grows]],
    );
    await page.keyboard.press("0");
    assert.deepEqual(await transform(page), fitted);
  }
  await atStep(page, 0);
});

test("the view follows the active node", async (t) => {
  const page = await open(t, textbook, { reducedMotion: "reduce" });
  for (let zooms = 0; zooms < 5; zooms++) await page.click("#zoom-in");
  for (const step of ["3", "22"]) {
    await page.fill("#scrubber", step);
    const active = await page.locator(".active").boundingBox();
    const canvas = await page.locator("#canvas").boundingBox();
    assert(
      active.x > 0 &&
        active.x + active.width < canvas.width &&
        active.y > canvas.y &&
        active.y + active.height < canvas.y + canvas.height,
      `at step ${step}, ${JSON.stringify(active)} is not in ${JSON.stringify(canvas)}`,
    );
  }
});

test("without JavaScript it shows the finished figure", async (t) => {
  const page = await open(t, textbook, { javaScriptEnabled: false });
  await expectValue(page, 5, "≤2");
  await expectText(page, "#narration", "MAX plays a1");
  assert(await page.locator("#world svg").isVisible());
  assert(await page.locator("#next").isHidden());
});

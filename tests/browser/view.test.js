// What the page speaks of is in view, at every size and while presenting.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  atStep,
  dice,
  expectText,
  exported,
  GAMES,
  isInView,
  opener,
  PHONE,
  run,
  settled,
  TEXTBOOK,
  uniformTree,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const LAPTOP = { reducedMotion: "reduce" };
const METHODS = [
  { algorithm: "minimax", depth: 2 },
  { algorithm: "alphabeta", depth: 3, memo: 1 },
  { algorithm: "negamax", depth: 2 },
  { algorithm: "negamax-alphabeta", depth: 3, deepen: 1 },
  { algorithm: "mcts", iterations: 30 },
];
const PLACES = [
  { name: "a laptop", options: LAPTOP, leastText: 14 },
  { name: "a phone", options: PHONE, leastText: 11 },
  { name: "a projector", options: LAPTOP, leastText: 20, presents: true },
];

/** The command line's own record of a search, which owes nothing to the page. */
function recordOf(settings) {
  const flags = Object.entries(settings).map(([key, value]) =>
    key === "memo" || key === "deepen" ? `--${key}` : `--${key}=${value}`,
  );
  return JSON.parse(run(...flags, "-f", "json"));
}

/** The ids of the nodes that the sentence of a step is about. */
function subjectsOf({ events, nodes, best_move }, step) {
  const { type, node } = events[step - 1];
  const next = events[step];
  if (!next) return [nodes.find(({ parent, move }) => parent === node && move === best_move).id];
  if (type === "received") return [node, nodes.find(({ id }) => id === node).parent];
  if (type === "selected" && next.type === "selected") return [node, next.node];
  return type === "chosen" ? [] : [node];
}

/** What is wrong with the view of these nodes, of the rows' names, and of the text's size. */
function faultsOfView(page, ids, leastText) {
  return page.evaluate(
    ([ids, leastText]) => {
      const boxOf = (element) => element.getBoundingClientRect();
      const canvas = boxOf(document.querySelector("#canvas"));
      const isInside = ({ left, top, right, bottom }) =>
        left >= canvas.left - 1 &&
        top >= canvas.top - 1 &&
        right <= canvas.right + 1 &&
        bottom <= canvas.bottom + 1;
      const isUncovered = (shape) => {
        const { x, y, width, height } = boxOf(shape);
        const inset = document.elementFromPoint(x + width / 2, y + height / 2).closest("button");
        return inset === shape.closest("button");
      };

      const faults = [];
      for (const id of ids) {
        const copies = document.querySelectorAll(`[data-node="${id}"], [data-inset="${id}"]`);
        const shapes = [...copies].map((copy) =>
          copy.querySelector(".max, .min, .leaf, .waiting, .skipped, rect"),
        );
        const isShown = shapes.some((shape) => isInside(boxOf(shape)) && isUncovered(shape));
        if (!isShown) faults.push(`node ${id} is out of view`);
      }
      for (const name of document.querySelectorAll("#world [class^=row]")) {
        const isShown = getComputedStyle(name).visibility === "visible";
        if (isShown && !isInside(boxOf(name))) faults.push(`${name.textContent} is cut off`);
      }
      for (const text of document.querySelectorAll("#canvas text")) {
        const size = Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
        if (size < leastText - 0.05) faults.push(`text of ${size} px`);
      }
      if (boxOf(document.querySelector(".zoom")).bottom > canvas.top) faults.push("buttons cover");
      return [...new Set(faults)];
    },
    [ids, leastText],
  );
}

async function openAt(t, { options, presents }) {
  const page = await open(t, textbook, options);
  if (presents) {
    await page.click("#present");
    await page.locator(".presenting").waitFor();
  }
  return page;
}

async function assertStepsInView(page, settings, chooseSteps, leastText) {
  const record = recordOf(settings);
  for (const step of chooseSteps(record.events)) {
    await page.goto(`${textbook}#${new URLSearchParams({ step, ...settings })}`);
    await expectText(page, "#counter", `${step} / ${record.events.length}`);
    await settled(page);
    const faults = await faultsOfView(page, subjectsOf(record, step), leastText);
    assert.deepEqual(faults, [], page.url());
  }
}

// Each game meets each algorithm in one of the places, and each place sees every game and every
// algorithm. VIEW_SEED tries other steps, in other places.
const seed = Number(process.env.VIEW_SEED ?? 1);
for (const [placeIndex, place] of PLACES.entries()) {
  test(`on ${place.name}, what a sentence names is in view in every game`, async (t) => {
    const page = await openAt(t, place);
    const pick = dice(seed + placeIndex);
    const someSteps = (events) => [pick(events).step, pick(events).step, events.length];
    for (const [gameIndex, game] of GAMES.entries()) {
      for (const [methodIndex, method] of METHODS.entries()) {
        if ((seed + gameIndex + methodIndex) % PLACES.length !== placeIndex) continue;
        await assertStepsInView(page, { game, ...method }, someSteps, place.leastText);
      }
    }
  });

  test(`on ${place.name}, Othello's move and UCB1's choices are in view`, async (t) => {
    const page = await openAt(t, place);
    const othello = { game: "othello", depth: 4, algorithm: "alphabeta" };
    await assertStepsInView(page, othello, (events) => [events.length], place.leastText);

    const isChoice = ({ type }, index, events) =>
      type === "selected" && events[index + 1].type === "selected";
    const choices = (events) => events.filter(isChoice).map(({ step }) => step);
    const sampled = { game: "tictactoe", algorithm: "mcts", iterations: 18 };
    await assertStepsInView(page, sampled, choices, place.leastText);
  });
}

test("Fit keeps the text readable, and another button shows the whole tree", async (t) => {
  const page = await open(
    t,
    `${textbook}#game=othello&depth=4&algorithm=alphabeta&step=348`,
    LAPTOP,
  );
  await atStep(page, 348);
  await page.click("#whole");
  assert(await isInView(page, "#world > svg"));
  for (const _ of ["from the whole tree", "and once more"]) {
    await page.click("#fit");
    assert.deepEqual(await faultsOfView(page, [0, 1], 14), []);
  }
});

test("the entry that answers a call is in view, in its table or under the sentence", async (t) => {
  const searches = [
    { game: "tictactoe", position: "XO......." },
    { game: "connect4", depth: 4 },
    { game: "nim", position: "3,4" },
  ];
  for (const place of PLACES) {
    const page = await openAt(t, place);
    for (const search of searches) {
      const settings = { ...search, algorithm: "alphabeta", memo: 1 };
      const { events } = recordOf(settings);
      const { step } = events.findLast(({ type }) => type === "hit");
      await page.goto(`${textbook}#${new URLSearchParams({ step, ...settings })}`);
      await expectText(page, "#counter", `${step} / ${events.length}`);
      await settled(page);

      const [tag] = (await page.textContent("#narration")).match(/T\d+/);
      const rowIn = (part) => `${part} tr:has(:text-is("${tag}"))`;
      if (await isInView(page, rowIn("#tables"))) continue;
      await page.locator(rowIn("#named-row")).waitFor();
      assert(await isInView(page, rowIn("#named-row")), page.url());
    }
  }
});

test("on a small projector, the lesson is as large as the tree's text", async (t) => {
  const options = { ...LAPTOP, viewport: { width: 1024, height: 768 } };
  const page = await openAt(t, { options, presents: true });
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize);
  assert((await page.locator("#listing").evaluate(sizeOf)) >= 20);

  await page.goto(`${textbook}#step=122&game=tictactoe&algorithm=mcts&iterations=30&lang=fr`);
  await expectText(page, "#tables h2", "UCB1");
  const heights = await page
    .locator("#tables tr:has(td)")
    .evaluateAll((rows) => rows.map((row) => row.offsetHeight));
  assert(Math.max(...heights) < 40, "a number is broken across two lines");
  assert(await isInView(page, "#tables table"));
});

test("an inset leads to the node that it stands for", async (t) => {
  const url = exported("-t", uniformTree(60, 1), "--direction", "down");
  const page = await open(t, `${url}#step=121`, PHONE);
  assert.deepEqual(await faultsOfView(page, [0, 60], 11), []);
  await page.tap('[data-inset="60"]');
  assert(await isInView(page, '[data-node="60"]'));
  assert.equal(await page.locator("[data-inset]").count(), 0);
});

test("a wheel that is brushed while presenting changes nothing", async (t) => {
  const page = await openAt(t, PLACES[2]);
  await settled(page);
  const before = await page.getAttribute("#world", "style");
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, 300);
  await page.keyboard.press("PageDown");
  await atStep(page, 1);
  assert.equal(await page.getAttribute("#world", "style"), before);
});

test("Check, and the way back to the sheet, bring the first mistake into view", async (t) => {
  const url = exported("-t", uniformTree(3, 3), "-a", "alphabeta");
  const page = await open(t, `${url}#mode=practise`, PHONE);
  await page.fill("#value-36", "99");
  await page.focus("#value-2");
  await page.tap("#check");
  for (const _ of ["after Check", "after a look at the step"]) {
    await page.locator(".mistaken").waitFor();
    assert(await isInView(page, ".mistaken"));
    await page.tap("#show-step");
    await page.tap("#to-sheet");
  }
});

test("in Guided, each question and the running line are in view", async (t) => {
  for (const [options, line] of [
    [PHONE, "#running-line"],
    [LAPTOP, "#listing [aria-current]"],
  ]) {
    const page = await open(t, `${textbook}#mode=guided&step=10`, options);
    const dialogue = [
      ["Search C", "next at C"],
      ["Search leaf c1", "v at C"],
    ];
    for (const [answer, question] of dialogue) {
      await page.click(`#question-choices >> text=${answer}`);
      await expectText(page, "#question-text", question);
      for (const part of ["#question", line]) assert(await isInView(page, part), part);
    }
  }
});

test("in Guided, the reason for a mistake leaves the stack and the code in view", async (t) => {
  const page = await open(t, `${textbook}#mode=guided&step=5`, LAPTOP);
  await page.fill("#guess", "12");
  await page.click("#answer");
  await expectText(page, "#feedback", "So far");
  for (const part of ["#feedback", "#listing [aria-current]"]) {
    assert(await isInView(page, part), part);
  }
  const callerOfTheLeaf = await page.locator("#stack tr").nth(1).boundingBox();
  const code = await page.locator("#pseudocode").boundingBox();
  assert(callerOfTheLeaf.y + callerOfTheLeaf.height <= code.y);
});

test("under Monte Carlo's tables, the running line is in view", async (t) => {
  const page = await open(t, `${textbook}#step=37&game=tictactoe&algorithm=mcts&iterations=12`);
  await expectText(page, "#tables h2", "UCB1");
  for (const part of ["#listing [aria-current]", "#tables table"]) {
    assert(await isInView(page, part), part);
  }
});

test("on a phone, a long count leaves the slider its width", async (t) => {
  const page = await open(t, exported("--game", "tictactoe", "--no-engine"), PHONE);
  await page.tap("#last");
  await atStep(page, 1394670);
  assert((await page.locator("#scrubber").boundingBox()).width >= 100);
  assert(await isInView(page, "#counter"));
});

test("on a phone, a drag that starts on a box pans", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`, PHONE);
  const before = await page.locator("#value-1").boundingBox();
  const touch = await page.context().newCDPSession(page);
  const finger = (drop) => [{ x: before.x + 10, y: before.y + 10 + drop }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: finger(0) });
  for (const drop of [20, 40, 60]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: finger(drop) });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(Math.round((await page.locator("#value-1").boundingBox()).y - before.y), 60);
});

// A seeded random walk over the page's actions.
// Undo, a reload and a saved copy must each restore what they should.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { dice, downloaded, exported, opener, settled, TEXTBOOK } from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const SEEDS = (process.env.WALK_SEEDS ?? "1 2 3").split(" ").map(Number);
const LENGTH = 45;
const LEAST_CHANGES = 12;
const ACTIONS_PER_RELOAD = 15;

const click = (control) => control.click();
const choose = async (list, pick) =>
  list.selectOption(
    pick(await list.locator("option").evaluateAll((all) => all.map(({ value }) => value))),
  );
const type =
  (...texts) =>
  async (field, pick) => {
    await field.fill(pick(texts));
    await field.blur();
  };
/** Each control, with what a reader might do to it. Those listed twice are chosen more often. */
const ACTIONS = [
  ["#watch, #edit, #practise", click],
  ["#edit, #practise", click],
  ["#next, #back, #last, #next-cut, #theme, [data-lang], #zoom-in", click],
  ["#speed", choose],
  ["#source", type("[[1, 2], [3, 4]]", "(A (B 5 6) (C 7 (D 8 9)))", "[[1, oops]", "")],
  ["[name=title]", type("Lesson", "")],
  ["[name=depth]", type("1", "2", "-1")],
  ["[name=algorithm], [name=order], [name=ties]", choose],
  ["[name=game]", (list, pick) => list.selectOption(pick(["", "", "nim", "tictactoe"]))],
  ["#node-tools:not([inert]) #selected", choose],
  ["#node-tools:not([inert]) input:enabled", type("4", "x", "-2")],
  ["#node-tools:not([inert]) button, #new-tree, #board button", click],
  ["#blanks input", type("3", "≤2", "huh")],
  ["#blanks input", type("5", "")],
  ["#choices input, #check, #clear, #show-step, #to-sheet", click],
  ["#fill-in, #guided, #show-me, #question-choices button", click],
];

/** What the reader can see of their work, of their place in it, and of their habits. */
function look(page) {
  return page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const one = (selector) => document.querySelector(selector);
    const { view, theme } = document.documentElement.dataset;
    const shown = (field) => (/checkbox|radio/.test(field.type) ? field.checked : field.value);
    const fields = { edit: "#editor [name]", fill: "#blanks input, #choices input" }[view];
    return {
      view,
      title: /^(Lesson)?/.exec(one("h1").textContent)[0],
      fields: fields ? all(fields).map(shown) : [],
      score: view === "guided" ? one("#score").textContent.match(/\d+/g) : null,
      // While an error stands, the drawing is only a stand-in.
      // The decimal mark follows the language, so it is not counted as work.
      drawing: all("#error, #stand-in").some((note) => note.checkVisibility())
        ? "stand-in"
        : [
            one("#counter").textContent,
            ...all("#world .value").map((value) => value.textContent.replace(",", ".")),
          ],
      habits: [theme, document.documentElement.lang, one("#speed").value],
    };
  });
}

const lookAtWork = async (page) => ({ ...(await look(page)), habits: undefined });
const undoDepth = (page) =>
  page.evaluate(
    () =>
      JSON.parse(sessionStorage[Object.keys(sessionStorage).find((key) => key.endsWith("history"))])
        .past.length,
  );

for (const seed of SEEDS) {
  test(`walk ${seed}`, async (t) => {
    const page = await open(t, `${textbook}#mode=edit`, { reducedMotion: "reduce" });
    const pick = dice(seed);
    /** What was on screen before each change of the work. */
    const before = [];
    for (let done = 0; done < LENGTH || before.length < LEAST_CHANGES; ) {
      const [selector, act] = pick(ACTIONS);
      const controls = await page
        .locator(selector)
        .filter({ visible: true })
        .and(page.locator(":not([aria-disabled=true])"))
        .all();
      if (controls.length === 0) continue;
      await settled(page);
      const was = await lookAtWork(page);
      const control = pick(controls);
      // A box may be outside the part of the drawing that is in view, and the focus brings it in.
      await control.focus();
      await act(control, pick);
      await settled(page);
      const now = await lookAtWork(page);
      if ((await undoDepth(page)) > before.length) before.push(was);
      else if (now.view === was.view)
        assert.deepEqual(
          [now.fields, now.score],
          [was.fields, was.score],
          `${selector} has no Undo`,
        );
      done++;
      if (done % ACTIONS_PER_RELOAD > 0) continue;

      const seen = await look(page);
      await page.reload();
      await page.locator("#narration:visible, #check:visible").first().waitFor();
      await settled(page);
      assert.deepEqual(await look(page), seen, `a reload after ${done} actions`);
      const copy = await open(t, pathToFileURL(await downloaded(page, "page")).href);
      await settled(copy);
      const copied = await look(copy);
      assert.deepEqual(
        [copied.view, copied.title, copied.habits.slice(0, 2)],
        [seen.view, seen.title, seen.habits.slice(0, 2)],
      );
      if (seen.view === "edit") assert.deepEqual(copied.fields, seen.fields);
      if (seen.view !== "guided")
        assert.deepEqual(copied.drawing, seen.drawing, `a copy after ${done} actions`);
      await copy.close();
    }

    const last = await lookAtWork(page);
    for (const was of before.toReversed()) {
      await page.click("#undo");
      await settled(page);
      assert.deepEqual(await lookAtWork(page), was);
    }
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
    for (const _ of before) await page.click("#redo");
    await settled(page);
    assert.deepEqual(await lookAtWork(page), last);
  });
}

// A game's graph in the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { atStep, downloaded, expectText, exported, opener, settled } from "./support.js";

const open = await opener(after);
const ARENA = exported("examples/arena.json", "--graph");

/** The vertices of examples/arena.json are a to j, in order. */
const idOf = (name) => name.charCodeAt(0) - "a".charCodeAt(0);
const vertex = (name) => `[data-node="${idOf(name)}"]`;

test("it steps through the layers, and a vertex leads to its own", async (t) => {
  const page = await open(t, ARENA);
  assert.equal(await page.locator("#world [data-edge] .arrow").count(), 17);
  await page.click("#next");
  await page.click("#next");
  await expectText(page, "#narration", "A₁ = A₀ ∪ {d, e}");
  assert(await page.locator(`${vertex("d")} text`, { hasText: "A1" }).isVisible());
  await expectText(page, "#tables", "one good move is enough: to g");
  await expectText(page, "#listing [aria-current]", "vertex of the player");
  await page.click(vertex("h"));
  await atStep(page, 6);
  await page.click("[data-lang=fr]");
  await expectText(page, "#narration", "l’attracteur de MIN");
  assert.match(readFileSync(await downloaded(page, "dot"), "utf8"), /h\\nB1/);
});

test("editing the text solves it again, and a tree's settings come back", async (t) => {
  const page = await open(t, `${exported("examples/textbook.tree", "-a", "alphabeta")}#mode=edit`);
  await page.fill("#source", "x -> y, z\ny -> x");
  await expectText(page, "#error", "As a graph");
  await page.check("[name=graph]");
  await expectText(page, "#narration", "Winning positions: x.");
  assert(await page.locator("[name=algorithm]").isHidden());
  await page.fill("[name=max-owns]", "x");
  await page.fill("[name=min-wins]", "z");
  await expectText(page, "#narration", "Draws: x, y.");
  await page.reload();
  await expectText(page, "#narration", "Draws: x, y.");
  await page.uncheck("[name=graph]");
  await page.fill("#source", "[[3, 5], [2, 9]]");
  await expectText(page, '[data-node="0"] .value', "3");
  assert.equal(await page.inputValue("[name=algorithm]"), "alphabeta");
});

test("the strategy punishes a mistake, and loses to right play", async (t) => {
  const nim = ["--game", "nim", "--position", "5", "--take-max", "3", "--graph", "--impartial"];
  const page = await open(t, exported(...nim));
  const play = (name) => page.click(`#moves [aria-label="${name}"]`);
  await page.click("#play-first");
  await expectText(page, "#match-status", "You can force a win");
  await play("3");
  await expectText(page, "#match-status", "the strategy has won");
  await page.click("#play-first");
  await play("4");
  await expectText(page, "#match-trail", "5 → 4 → 3");
  await play("0");
  await expectText(page, "#match-status", "you have won");
});

test("a game goes on beyond the part that is drawn", async (t) => {
  const page = await open(t, exported("--game", "tictactoe", "--graph"));
  await expectText(page, "#about", "5,478 vertices");
  await page.click("#play-second");
  await expectText(page, "#match-status", "Neither side");
  assert.equal(await page.locator("#moves button").count(), 8);
  await page.locator("#match-moves button").first().click();
  await expectText(page, "#match-status", "The strategy can force a win");
  await page.click("#practise");
  await expectText(page, "#notice", "whole graph");
});

test("practice judges each layer, says why, and keeps the work", async (t) => {
  const page = await open(t, `${ARENA}#mode=practise`);
  const mark = async (names) => {
    for (const name of names) await page.click(`#marks [aria-label="${name}"]`);
    await page.click("#answer");
    await settled(page);
  };
  await expectText(page, "#question-text", "Mark A₀");
  await mark("g");
  await expectText(page, "#question-text", "A₁ adds");
  await mark("d");
  await expectText(page, "#feedback", "1 vertex more");
  await mark("eb");
  await expectText(page, "#feedback", "MIN moves at b, and can stay out of A₀ by moving to d");
  await page.reload();
  await expectText(page, "#question-text", "A₁ adds");
  await mark("b");
  for (const [asked, names] of Object.entries({ A2: "b", A3: "a", B0: "j", B1: "hi" })) {
    const layer = asked[0] + "₀₁₂₃"[asked[1]];
    await expectText(page, "#question-text", new RegExp(`(Mark|that) ${layer}`));
    await mark(names);
  }
  await expectText(page, "#question-text", "draws");
  await mark("cf");
  await expectText(page, "#narration", "MAX has a winning strategy");
  await expectText(page, "#score", "2");
});

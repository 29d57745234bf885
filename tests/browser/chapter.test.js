import assert from "node:assert/strict";
import { after, test } from "node:test";
import { atStep, expectText, exported, opener, run, settled } from "./support.js";

const open = await opener(after);
const summary = (...args) => JSON.parse(run(...args, "-f", "summary"));

test("the table fills, a stub leads to its search, and calls are compared", async (t) => {
  const search = ["--game", "nim", "--position", "1,2", "--memo"];
  const { nodes, events, stats } = JSON.parse(run(...search, "-f", "json"));
  const page = await open(t, exported(...search));
  await expectText(page, "#tables h2", "Table: 0 stored");
  await page.keyboard.press("End");
  await expectText(page, "#tables h2", `Table: ${stats.calls - stats.table_hits} stored`);
  await expectText(
    page,
    "#calls tr",
    `${summary(...search.slice(0, -1)).stats.calls}${stats.calls}`,
  );
  const stub = nodes.find((node) => "same_as" in node);
  await page.click(`[data-node="${stub.id}"]`);
  await atStep(
    page,
    events.find(({ node, type }) => node === stub.same_as && ["leaf", "returned"].includes(type))
      .step,
  );
  await expectText(page, "#narration", "The table stores");
});

test("deepening has a row for each iteration, and Practise refuses it", async (t) => {
  const page = await open(
    t,
    exported("--game", "tictactoe", "--depth", "2", "--deepen", "-a", "alphabeta"),
  );
  await page.keyboard.press("End");
  await page.locator("#tables button", { hasText: "1" }).click();
  await expectText(page, "#narration", "At depth 1, the best move is");
  await page.click("#practise");
  await expectText(page, "#notice", "cannot grade “Iterative deepening”");
});

test("the slider for C searches as the command line does, beside true values", async (t) => {
  const search = [
    "--game",
    "tictactoe",
    "--position",
    "XO..X....",
    "-a",
    "mcts",
    "--iterations",
    "100",
  ];
  const page = await open(t, exported(...search));
  await page.keyboard.press("End");
  await page.locator("#exploration").fill("0.3");
  for (const { move, visits, wins } of summary(...search, "--exploration", "0.3").root_moves) {
    await expectText(page, "#tables tr", new RegExp(`^${move}${wins}/${visits}`));
    await expectText(page, "#chart-key tr", new RegExp(`^${move}${visits}%1$`));
  }
  assert.equal(await page.locator("#chart polyline").count(), 6);
});

test("a long Monte Carlo search opens at any step, and steps on from it", async (t) => {
  const url = exported("--game", "connect4", "-a", "mcts", "--iterations", "10000");
  const page = await open(t, `${url}#step=40049`);
  await atStep(page, 40049);
  await page.keyboard.press("PageDown");
  await atStep(page, 40050);
  await expectText(page, "#narration", "Iteration");
});

test("choosing Monte Carlo in the editor drops the fields that it has no use for", async (t) => {
  const page = await open(t, `${exported("--game", "connect4", "--depth", "2")}#mode=edit`);
  await page.selectOption("[name=algorithm]", "mcts");
  await expectText(page, "#counts", "50 playouts");
  assert(await page.isHidden("[name=depth]"));
  await page.fill("[name=iterations]", "7");
  await expectText(page, "#counts", "7 playouts");
});

for (const [game, move, position] of [
  ["chomp", "c2", /3,2$/],
  ["domineering", "b1", /\//],
  ["othello", "f5", /^f5$/],
]) {
  test(`${game} is played by clicking`, async (t) => {
    const page = await open(t, `${exported("examples/textbook.tree")}#mode=edit`);
    await page.selectOption("[name=game]", game);
    await page.click(`#board [aria-label$=" ${move}"]`);
    await expectText(page, "#turn", "MIN");
    await settled(page);
    assert.match(await page.inputValue("[name=position]"), position);
  });
}

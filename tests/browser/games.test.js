// Every game can be played through by clicking.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expectField, expectText, exported, GAMES, opener, settled, TEXTBOOK } from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);
const playing = (t, link) => open(t, `${textbook}#mode=edit&${link}`);

test("Othello marks its legal squares, and a forced pass has a button", async (t) => {
  const page = await playing(t, "game=othello&depth=1&position=d3c3b3b2f5a3a1c1");
  const pass = page.locator("#board button", { hasText: "Pass" });
  const { width, height } = await pass.boundingBox();
  assert(width >= 100 && height >= 24);
  await pass.click();
  await expectText(page, "#turn", "MIN");

  await page.click("#new-game");
  await expectField(page, "[name=position]", "");
  await expectText(page, "#turn", "MAX");
  const marked = page.locator("#board .legal");
  assert.deepEqual(await marked.evaluateAll((all) => all.map((cell) => cell.ariaLabel).sort()), [
    "Play c4",
    "Play d3",
    "Play e6",
    "Play f5",
  ]);
  assert.match(
    await marked.first().evaluate((cell) => getComputedStyle(cell).background),
    /gradient/,
  );
});

test("a double click plays one move", async (t) => {
  const page = await playing(t, "game=connect4&depth=1");
  await page.dblclick('#board [aria-label="Play 4"]', { delay: 150 });
  await settled(page);
  assert.equal(await page.inputValue("[name=position]"), "4");
});

test("each game is played to its end, and New game starts it again", async (t) => {
  const page = await open(t, textbook);
  const starts = { nim: "2,3", chomp: "2x4", domineering: "3x4" };
  // This is the shortest game of Othello, but for its last move.
  const positions = {
    ...starts,
    othello: "e6f4e3f6g5d6e7f5",
    connect4: "121212",
    tictactoe: "XX.OO....",
  };
  const lastMoves = { othello: "c5" };
  for (const game of GAMES) {
    await page.goto(`${textbook}#mode=edit&game=${game}&depth=1&position=${positions[game]}`);
    await expectField(page, "[name=position]", positions[game]);
    await settled(page);
    while (!(await page.textContent("#turn")).includes("over")) {
      const position = await page.inputValue("[name=position]");
      await page
        .locator(`#board [aria-label^="Play ${lastMoves[game] ?? ""}"]`)
        .first()
        .click();
      await page.waitForFunction(
        (old) => document.querySelector("[name=position]").value !== old,
        position,
      );
      await settled(page);
    }
    await page.click("#new-game");
    await expectField(page, "[name=position]", starts[game] ?? "");
    await expectText(page, "#turn", "to play");
  }
});

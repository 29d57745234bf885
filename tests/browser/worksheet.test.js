import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { expectText, folder, launch, opener, run } from "./support.js";

const open = await opener(after);

/** The address of the first page of an exercise. */
function exercise(name, ...args) {
  run("exercise", ...args, "-f", "html", "-o", join(folder, name));
  return pathToFileURL(join(folder, name, "01.html")).href;
}

/** The sign beside each field. */
function marks(page) {
  const signs = (all) => all.map((mark) => getComputedStyle(mark, "::after").content);
  return page.locator(".mark").evaluateAll(signs);
}

test("a table of deepening is marked only when the student asks", async (t) => {
  const tree = join(folder, "estimates.tree");
  writeFileSync(tree, "A\n  B = 5\n    1\n    4\n  C = 2\n    8/3\n    9\n");
  // This page has no player to wait for, so it is opened directly.
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage({ offline: true });
  await page.goto(exercise("deepening", tree, "--deepen"));
  for (const [index, text] of ["5", "3", " 2,67", ""].entries())
    await page.locator("td input").nth(index).fill(text);
  await page.locator("select").nth(0).selectOption("to B");
  await page.locator("select").nth(1).selectOption("to B");
  assert.deepEqual(new Set(await marks(page)), new Set(["none"]));

  await page.check("#check");
  assert.equal((await marks(page)).join("").replaceAll('"', ""), "✓✓✗✓✗✗");
  await page.click("summary");
  assert.match(await page.locator("details table").innerText(), /8\/3/);
});

test("the practice page asks for a game's estimates", async (t) => {
  const game = "--game tictactoe --position XO..X...O --depth 1 -a minimax".split(" ");
  const page = await open(t, exercise("estimates", ...game));
  for (const [node, value] of ["2", "2", "2", "2", "2", "2"].entries())
    await page.fill(`#value-${node}`, value);
  await page.locator("[name=choice]").first().check();
  await page.click("#check");
  await expectText(page, "#feedback", "You wrote 2");
  await page.fill("#value-2", "1");
  await page.click("#check");
  await expectText(page, "#feedback", "All correct");

  const given = await open(t, exercise("given", ...game, "--show-estimates"));
  await given.locator("#value-0").waitFor();
  assert.equal(await given.locator("#value-1").count(), 0);
});

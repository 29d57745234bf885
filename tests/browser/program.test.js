// The page of a student's own program: its report, and its source.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { binary, expectText, folder, isInView, opener, root } from "./support.js";

const open = await opener(after);
const PLAYER = join(root, "tests/fixtures/programs/players/tictactoe_flag.py");

/** Records the player with one change. Gives its page's address and what the terminal says. */
function recorded(name, old, planted) {
  const program = join(folder, `${name}.py`);
  const page = join(folder, `${name}.html`);
  const source = readFileSync(PLAYER, "utf8").replace(old, planted);
  writeFileSync(program, `${source}play("X...O...X")\n`);
  const report = execFileSync("python3", ["-m", "minimax_viz", program, "-o", page], {
    encoding: "utf8",
    stdio: "pipe",
    env: { ...process.env, PYTHONPATH: join(root, "src/python"), MINIMAX_VIZ: binary },
  });
  return { url: pathToFileURL(page).href, lines: report.trim().split("\n") };
}

test("the page says what the terminal says, and a cause leads to its line", async (t) => {
  const { url, lines } = recorded("start", "best = math.inf", "best = 0  # <b>*planted*</b>");
  const page = await open(t, url);
  await expectText(page, "#report-headline", /doubt/);
  const said = await page.locator("#report-headline, #causes li, #remarks p").allTextContents();
  assert.deepEqual(said, lines);
  assert.equal(await page.textContent("#to-fault"), "First doubt");

  await page.locator("#causes button", { hasText: "no child returned 0" }).click();
  await expectText(page, "#program-lines [aria-current]", "best = 0  # <b>*planted*</b>");
  await expectText(page, "#narration", "Does the best value start at 0?");
  assert(await page.isHidden("#pseudocode"));
  assert(await isInView(page, "#program-lines [aria-current] span"));
});

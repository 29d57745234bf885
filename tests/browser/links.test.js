import assert from "node:assert/strict";
import { after, test } from "node:test";
import { expectText, exported, opener, TEXTBOOK } from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);

/** Links that users may have stored. Add to them, and never change one. */
const STORED = {
  "#step=14": ["14 / 27", 13, /C: 2 ≤ α = 3/],
  "#step=5&ties=keep&order=reverse&lang=fr": ["5 / 30", 13, /d2/],
  ["#step=7&mode=edit&algorithm=alphabeta&root=min&fail=hard" +
    "&length=13&tree=%5B%5B3%5D%2C%5B15%2C20%5D%5D"]: ["7 / 14", 6, /\(C\) is called/],
  "#step=20&game=tictactoe&position=XOX.O.X..&quick-wins=1&algorithm=negamax": [
    "20 / 85",
    34,
    /4·8/,
  ],
  "#step=1&game=nim&position=5&misere=1&take-max=2&depth=2": ["1 / 17", 7, /root/],
  "#step=0&open=4.&game=tictactoe": ["0 / 1394670", 18, /not started/],
  "#step=9&algorithm=minimax&order=best": ["9 / 30", 13, /\(B\) returns 3/],
  "#step=9&algorithm=negamax-alphabeta&order=worst&fail=hard": [
    "9 / 30",
    13,
    /NEGAMAX\(C\) returns −2/,
  ],
  "#step=9&algorithm=negamax&root=min": ["9 / 30", 13, /NEGAMAX\(B\) returns 12/],
  "#step=9&game=connect4&position=4453&depth=2&algorithm=alphabeta&show-depth=1": [
    "9 / 90",
    8,
    /1·4.*−15/,
  ],
  "#step=9&game=tictactoe&symmetry=1&depth=2&algorithm=alphabeta&focus=5": ["9 / 29", 3, /1·6/],
  "#step=9&algorithm=alphabeta&bounds=0..20": ["9 / 27", 13, /\(B\) returns 3/],
  "#step=5&algorithm=maxn&tree=%5B%5B(1%2C2)%2C(3%2C4)%5D%2C%5B(5%2C6)%5D%5D": [
    "5 / 15",
    6,
    /\(3, 4\)/,
  ],
  "#step=9&algorithm=alphabeta&vary=x%3D4&tree=%5B%5B3%5D%2C%5Bx%3D%3F%2C9%5D%5D": [
    "9 / 15",
    6,
    /4 rises from leaf x/,
  ],
  "#step=2&graph=1&game=nim&position=5&take-max=2": ["2 / 9", 10, /A₁ = A₀/],
};

for (const [link, [counter, nodes, narration]] of Object.entries(STORED)) {
  test(`the stored link ${link} opens`, async (t) => {
    const page = await open(t, textbook + link);
    await expectText(page, "#counter", counter);
    assert.equal(await page.locator("[data-node]").count(), nodes);
    assert.match(await page.textContent("#narration"), narration);
    assert(await page.locator("#notice").isHidden());
  });
}

for (const link of [
  "#step=abc",
  "#step=-1",
  "#tree=%5B%E0%A4",
  "#length=20&tree=A%0A++1",
  "#tree=%5B1%2C",
  "#ties=maybe",
  "#mode=zzz",
  "#game=chess",
  "#gibberish",
  "#step=28",
]) {
  test(`the damaged link ${link} gives a message over a page that works`, async (t) => {
    const page = await open(t, textbook + link);
    await expectText(page, "#notice:visible", /link/);
    await page.keyboard.press("Home");
    await page.click("#next-cut");
    await expectText(page, "#narration", "Alpha cut at C");
  });
}

test("names that hold HTML stay text, exported or linked, in every mode", async (t) => {
  const name = '<img src=x onerror="window.hit=1"></script><!--&lt;';
  const tree = JSON.stringify({ name, children: [{ name, move: name, children: [{ value: 1 }] }] });
  const link = new URLSearchParams({ step: "2", title: name, tree });
  for (const url of [`${exported("-t", tree, "--title", name)}#step=2`, `${textbook}#${link}`]) {
    const page = await open(t, url);
    await expectText(page, "#narration", name);
    const lines = await page.locator('[data-node="1"] text[class^=name]').allTextContents();
    assert.equal(lines.join("").replaceAll(" ", ""), name.replaceAll(" ", ""));
    await page.click("#edit");
    await expectText(page, "#selected", name);
    await page.click("#practise");
    await expectText(page, "#choices", name);
    assert.deepEqual(await page.evaluate(() => [document.images.length, window.hit]), [
      0,
      undefined,
    ]);
  }
});

test("a page opens in the mode that --start-in names, whatever the order of --modes", async (t) => {
  const editor = await open(t, exported(...TEXTBOOK, "--start-in", "edit"));
  await editor.locator("#source").waitFor({ state: "visible" });

  const usual = await open(t, exported(...TEXTBOOK, "--modes", "edit,watch"));
  await expectText(usual, "#counter", /27/);
  assert.equal(await usual.locator("#source").isVisible(), false);
});

// The page can be handed on.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  atStep,
  downloaded,
  expectField,
  expectSource,
  expectText,
  expectValue,
  exported,
  opener,
  picture,
  run,
  settled,
  TEXTBOOK,
} from "./support.js";

const open = await opener(after);
const textbook = exported(...TEXTBOOK);

test("a teacher's saved lesson opens as left, even without engine or script", async (t) => {
  const title = "Week 3 </title><b>";
  const tree = '("</script>" (L 1 5) (R 7 9))';
  const page = await open(t, `${textbook}#mode=edit`);
  await page.click("#new-tree");
  await page.keyboard.insertText(tree);
  await page.fill("[name=title]", title);
  await page.selectOption("[name=order]", "reverse");
  await page.click("#watch");
  await settled(page);
  await page.fill("#scrubber", "6");
  const url = pathToFileURL(await downloaded(page, "page")).href;
  assert.match(url, /Week-3-title-b\.html$/);

  const copy = await open(t, url);
  const blocked = await open(t, url, {
    before: (page) => page.addInitScript(() => delete window.WebAssembly),
  });
  for (const each of [copy, blocked]) {
    await atStep(each, 6);
    assert.deepEqual(await picture(each), await picture(page));
    assert.deepEqual([await each.title(), await each.textContent("h1")], [title, title]);
  }
  await copy.click("#edit");
  await expectSource(copy, tree);
  await expectField(copy, "[name=order]", "reverse");
  await expectValue(await open(t, url, { javaScriptEnabled: false }), 0, "7");
});

test("Ctrl-S saves the present page, which holds no answer of the student's", async (t) => {
  const page = await open(t, `${textbook}#mode=practise`);
  await page.fill("#value-1", "3");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Control+s"),
  ]);
  const path = `${fileURLToPath(textbook)}.saved.html`;
  await download.saveAs(path);
  await expectField(await open(t, pathToFileURL(path).href), "#value-1", "");
});

test("the PNG is the figure of this step, at twice its size", async (t) => {
  const page = await open(t, `${textbook}#step=14`);
  const png = readFileSync(await downloaded(page, "png"));
  const [, width, height] = run(...TEXTBOOK, "--step", "14", "-f", "svg").match(
    /width="(\d+)" height="(\d+)"/,
  );
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [2 * width, 2 * height]);
  const redPixels = await page.evaluate(
    async (data) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(data)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const pixels = canvas.getImageData(0, 0, image.width, image.height).data;
      return pixels.filter((red, at) => at % 4 === 0 && red > 150 && pixels[at + 1] < 45).length;
    },
    [...png],
  );
  assert(redPixels > 100, "the cuts are not drawn");
});

test("from a file, Share offers a copy and never the sender's path", async (t) => {
  const page = await open(t, `${textbook}#step=14`);
  await page.click("#share");
  await expectText(page, "#share-help", "no address that others can open");
  assert.equal(await page.inputValue("#link"), "#step=14");
  await Promise.all([page.waitForEvent("download"), page.click("#sharing [data-download=page]")]);
});

test("from a site, Share copies a link", async (t) => {
  const url = "https://course.example/lesson.html";
  const before = (page) =>
    page.route(url, (route) => route.fulfill({ path: fileURLToPath(textbook) }));
  const page = await open(t, url, { before, permissions: ["clipboard-read", "clipboard-write"] });
  await page.click("#next-cut");
  await page.click("#share");
  await page.click("#copy");
  await expectText(page, "#notice", "The link is copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${url}#step=14`);
});

test("a heavy page and its copy stay under 1.2 MB, and carry the engine's licences", async (t) => {
  const url = exported(
    "--game",
    "connect4",
    "--position",
    "12121221212134343443434356565665",
    "--depth",
    "5",
  );
  const page = await open(t, url);
  for (const path of [fileURLToPath(url), await downloaded(page, "page")]) {
    assert(statSync(path).size < 1_200_000);
    assert.match(
      readFileSync(path, "utf8"),
      /petgraph\. Copyright[\s\S]*Permission is hereby granted/,
    );
  }
});

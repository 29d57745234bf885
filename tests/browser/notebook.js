// Opens the example notebook. The argument is the HTML file that tests/python made by running it.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { launch } from "./support.js";

const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 1000, height: 800 } });
  const requests = [];
  page.on("request", (request) => {
    if (/^https?:/.test(request.url())) requests.push(request.url());
  });
  await page.goto(pathToFileURL(process.argv[2]).href);
  assert.equal(await page.locator("img[src^='data:image/svg'], .output_svg > svg").count(), 3);
  const frame = page.frameLocator("iframe");
  await frame.locator("#to-fault").click();
  await frame.locator("[aria-live]", { hasText: "Fault: B returns 8" }).first().waitFor();
  assert.deepEqual(requests, []);
} finally {
  await browser.close();
}

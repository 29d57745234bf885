// Retakes the README's picture of the page. Run `cargo build` first.
import { join } from "node:path";
import { exported, launch, root, TEXTBOOK } from "./support.js";

const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
await page.goto(`${exported(...TEXTBOOK, "--title", "A two-ply game")}#step=14`);
await page.locator("#comparison button").first().waitFor();
await page.screenshot({ path: join(root, "docs/page.png") });
await browser.close();

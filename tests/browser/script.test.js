import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root } from "./support.js";

test("the committed scripts and styles are what their sources give", () => {
  execFileSync(join(root, "src/engine/bundle"), [folder]);
  for (const name of ["main.min.js", "worker.min.js", "styles.min.css", "licences.txt"]) {
    const committed = readFileSync(join(root, "src/engine", name));
    const fresh = readFileSync(join(folder, name));
    assert(committed.equals(fresh), `${name} is out of date: run src/engine/bundle`);
  }
});

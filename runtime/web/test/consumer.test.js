// A game in TypeScript, as a user would build it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer } from "vite";
import { home, launchChromium, openPage, scratchFolder, serveFolders } from "./harness.js";

const root = join(home, "consumer");

async function assertPlays(context, address) {
  const browser = await launchChromium();
  context.after(() => browser.close());
  const { page, errors } = await openPage(browser, address);
  assert.equal(await page.textContent("output"), "follow, obstructed, 0 faults");
  assert.deepEqual(errors, []);
}

test("a strict TypeScript game compiles against the packed types", () => {
  const { status, stdout } = spawnSync(join(home, "../node_modules/.bin/tsc"), ["-p", root], { encoding: "utf8" });
  assert.equal(status, 0, stdout);
});

test("it runs when Vite has bundled it", async (context) => {
  const outDir = scratchFolder();
  await build({ root, logLevel: "error", build: { outDir } });
  await assertPlays(context, await serveFolders({ "/": outDir }));
});

test("it runs from Vite's development server", async (context) => {
  const server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await server.listen();
  await assertPlays(context, server.resolvedUrls.local[0]);
});

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { sendFile } from "../example/static-files.js";

export const home = fileURLToPath(new URL(".", import.meta.url));

/** Only against a hang: no test depends on how long anything takes. */
const patience = 180_000;

export const sample = (name) => join(process.env.SIGHTLINE_SAMPLES, name);

/** It goes with the rest of the folder that scripts/test-web makes. */
export const scratchFolder = () => mkdtempSync(join(home, "../scratch-"));

export function cli(...options) {
  return execFileSync(process.env.SIGHTLINE_CLI, options, { encoding: "utf8", maxBuffer: 1 << 30 });
}

export function launchChromium() {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = candidates.find(existsSync);
  if (executablePath === undefined) {
    throw new Error("There is no chromium on PATH.");
  }
  return chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
}

/** `errors` gathers whatever the page throws. */
export async function openPage(browser, address) {
  const page = await browser.newPage({ viewport: { width: 320, height: 200 } });
  const errors = [];
  page.setDefaultTimeout(patience);
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(address);
  return { page, errors };
}

export async function serveFolders(folders) {
  const server = createServer((request, response) => sendFile(folders, request.url, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

// A file server on loopback, headless Chromium, and the command to compare with.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
export const EXAMPLES = join(ROOT, "docs/examples");
const PAGE = join(ROOT, "target/page");
const COMMAND = process.env.TILEWRIGHT ?? join(ROOT, "target/debug/tilewright");

// The page is served from a subfolder, and with no type for WebAssembly, as a plain server might.
const FOLDER = "/class/tiles/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

function serve(request, response) {
  const name = new URL(request.url, "http://localhost").pathname.slice(FOLDER.length) || "index.html";
  const path = join(PAGE, name);
  if (!existsSync(path)) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
  response.end(readFileSync(path));
}

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(path, "install chromium, or set CHROMIUM to a browser like it");
  return path;
}

export async function startBrowser() {
  const server = createServer(serve);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  const browser = await chromium.launch({ executablePath: findChromium(), args });

  /** A new tab. When the test ends, it must have had no error and asked nobody else for anything. */
  async function open(test, hash = "", options = {}) {
    const context = await browser.newContext(options);
    const [page, faults] = [await context.newPage(), []];
    const isOurs = (url) => url.startsWith(address) || /^(blob|data):/.test(url);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    context.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    await page.goto(address + hash);
    return page;
  }

  async function close() {
    await browser.close();
    server.close();
  }
  return { open, close };
}

/** Waits for the answer, and returns its line. */
export async function summary(page) {
  await page.locator('#result[aria-busy="false"]').waitFor();
  return page.locator("#summary").textContent();
}

/** As if a link had been pasted into the open tab. */
export async function follow(page, hash) {
  await summary(page);
  await page.evaluate(
    (hash) =>
      new Promise((changed) => {
        addEventListener("hashchange", () => changed(), { once: true });
        location.hash = hash;
      }),
    hash,
  );
}

/** Waits until the file has been read, too. */
export async function openFile(page, button, file) {
  await summary(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText(button).click()]);
  await page.locator("#result").evaluate((card) => (card.ariaBusy = "true"));
  await chooser.setFiles(file);
}

export function asFile(name, text, encoding) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text, encoding) };
}

export async function download(page, button) {
  await summary(page);
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(button).click()]);
  // Chromium drops the downloads of a page that starts more than ten in a second.
  await page.waitForTimeout(110);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export async function saved(page, button) {
  return (await download(page, button)).bytes.toString();
}

export const control = (page, label) => page.getByLabel(label, { exact: true });
export const sizeBox = (page) => page.getByLabel("Rows × columns");
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const cell = (page, row, col) => page.locator(`[id="at-${row},${col}"]`);
export const gaps = (page) =>
  page.locator("#editor .gap").evaluateAll((all) => all.map((it) => it.id.slice(3)));
export const textOf = (page, id) => page.locator(`#${id}`).textContent();
export const linkOf = (page) => new URL(page.url()).hash;

/** Opens "More options", unless it is open. */
export async function unfold(page) {
  if ((await page.locator("#more").getAttribute("open")) === null)
    await page.getByText("More options").click();
}

/** Whether the top of the element is on the screen. */
export function isInSight(page, id) {
  return page.locator(`#${id}`).evaluate((element) => {
    const { top, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && top < innerHeight - 20;
  });
}

/** The page must fit the screen's width. SCREENSHOTS=FOLDER keeps a picture of it. */
export async function look(page, name) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} wide`);
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}.png`);
  if (path) await page.screenshot({ path, fullPage: true });
}

export async function picture(page) {
  await summary(page);
  const image = page.locator("#picture");
  await image.evaluate((image) => image.decode());
  return decodeURIComponent((await image.getAttribute("src")).replace(/^[^,]*,/, ""));
}

/** What the command prints, in the folder of the manual's examples. */
export function command(words, input = "") {
  const done = spawnSync(COMMAND, words.split(" "), { cwd: EXAMPLES, input, encoding: "utf8" });
  assert.ok([0, 1, 3].includes(done.status), `${words}: ${done.error ?? done.stderr}`);
  return done.stdout;
}

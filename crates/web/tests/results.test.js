// An answer can be read, walked through and taken away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  EXAMPLES,
  PHONE,
  asFile,
  cell,
  command,
  control,
  download,
  follow,
  isInSight,
  look,
} from "./browser.js";
import { openFile, picture, press, saved, sizeBox, startBrowser, summary, textOf } from "./browser.js";

const { open, close } = await startBrowser();
after(close);

const PAVERS = readFileSync(join(EXAMPLES, "pavers.csv"), "utf8");
const PATIO = { problem: "shapes", board: "4550x6020", pieces: PAVERS, cut: true, "length-unit": "mm" };
const PATIO_COMMAND = "shapes 4550x6020 --pieces pavers.csv --cut --length-unit mm";

const rowsOf = (page, caption) =>
  page
    .locator("table", { hasText: caption })
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((field) => field.textContent)));

const savings = (page) => page.locator("#savings button").allTextContents();

async function next(page, noun = "solution") {
  await press(page, `Next ${noun}`);
  await summary(page);
  return textOf(page, "sentence");
}

test("a plan has the command's parts and cuts, and its waste has a unit", async (t) => {
  const page = await open(t, `#${new URLSearchParams(PATIO)}`);
  const text = command(PATIO_COMMAND).split("\n");
  assert.match(await summary(page), /waste \d\.\d+ m² /);
  assert.equal(await summary(page), text[0]);
  const parts = (await rowsOf(page, "Parts")).map(([, name, , count]) => `${count} × ${name}`);
  assert.deepEqual(parts, text.join("\n").match(/\d+ × \w/g));
  const cuts = await rowsOf(page, "Cut list, in mm");
  assert.deepEqual(
    cuts.map(([name, , rest, top, left]) => `cut ${name} at (${top}, ${left}) to ${rest}`),
    text.filter((line) => line.startsWith("cut ")),
  );
  assert.ok(cuts.length > 10);
});

test("a plan can be zoomed until it is read, and moved", async (t) => {
  const page = await open(t, `#${new URLSearchParams(PATIO)}`, PHONE);
  await picture(page);
  const scale = () => page.locator("#picture").evaluate((image) => image.width / image.naturalWidth);
  const fitted = await scale();
  for (let presses = 0; presses < 3; presses++) await press(page, "Zoom in");
  assert.ok(fitted < 0.3 && (await scale()) > 0.9);
  const middle = await page
    .locator("#frame")
    .evaluate((it) => (it.scrollLeft + it.clientWidth / 2) / it.scrollWidth);
  assert.ok(Math.abs(middle - 0.5) < 0.02, `${middle}`);
  await look(page, "phone zoomed");
  await press(page, "Fit");
  assert.equal(await scale(), fitted);
});

test("Save offers each format that suits the answer, as the command writes it", async (t) => {
  const page = await open(t, `#${new URLSearchParams(PATIO)}`);
  const formats = {
    SVG: "svg",
    "parts CSV": "parts",
    text: "text",
    summary: "summary",
    JSON: "json",
    "lines of JSON": "jsonl",
    letters: "letters",
  };
  for (const [title, format] of Object.entries(formats)) {
    assert.equal(await saved(page, `Save ${title}`), command(`${PATIO_COMMAND} --format ${format}`), title);
  }
  assert.equal((await savings(page)).length, Object.keys(formats).length + 1);
  assert.equal((await download(page, "Save parts CSV")).name, "tilewright-parts.csv");

  await follow(page, "#problem=count");
  await summary(page);
  assert.deepEqual(await savings(page), ["Save text", "Save summary", "Save JSON", "Save lines of JSON"]);
  await follow(page, "#problem=shapes&board=3x3&pieces=dominoes");
  await summary(page);
  const ofNoCover = ["SVG", "PNG", "text", "summary", "JSON", "lines of JSON"];
  assert.equal((await savings(page)).join(), ofNoCover.map((title) => `Save ${title}`).join());
  await follow(page, "#problem=rectangles");
  await summary(page);
  assert.deepEqual((await savings(page)).slice(0, 4), [
    "Save SVG",
    "Save PNG",
    "Save colliders",
    "Save text",
  ]);
  assert.equal(await saved(page, "Save numbers"), command("rectangles 8x8 --format grid"));
  assert.equal(await saved(page, "Save grid CSV"), command("rectangles 8x8 --format csv"));
});

test("a layout that leaves cells bare can be saved as a cover can", async (t) => {
  const page = await open(t, "#problem=shapes&board=3x3&pieces=dominoes&goal=most");
  assert.match(await summary(page), /^placed: 4 pieces/);
  assert.ok((await savings(page)).includes("Save parts CSV"));
  const job = "shapes 3x3 --pieces dominoes --goal most";
  assert.equal(await saved(page, "Save parts CSV"), command(`${job} --format parts`));
  assert.equal(await saved(page, "Save letters"), command(`${job} --format letters`));
});

test("Next solution shows each cover once, and says how many there are", async (t) => {
  const page = await open(t, "#problem=shapes&board=3x20&pieces=pentominoes&seed=3");
  const covers = [await saved(page, "Save letters")];
  assert.equal(await textOf(page, "sentence"), "Solution 1.");
  for (let number = 2; number <= 8; number++) {
    assert.equal(await next(page), `Solution ${number} of 8.`);
    covers.push(await saved(page, "Save letters"));
  }
  assert.ok(await page.locator("#next").isDisabled());
  const listed = command("shapes 3x20 --pieces pentominoes --list all --format letters").trim().split("\n\n");
  assert.deepEqual(covers.map((cover) => cover.trim()).sort(), listed.sort());
  await press(page, "Back");
  assert.equal(await saved(page, "Save letters"), covers[6]);

  await follow(page, "#problem=shapes&board=3x20&pieces=pentominoes&goal=count-distinct");
  assert.deepEqual([await next(page), await next(page)], ["Solution 1 of 2.", "Solution 2 of 2."]);
  await follow(page, "#problem=shapes&board=1x2&pieces=dominoes");
  assert.equal(await next(page), "Solution 1 of 1.");
});

test("the next solution has no total where counting is slow, and a look at one costs no time", async (t) => {
  const page = await open(t, "#problem=shapes&board=30x30&pieces=tetrominoes&time-limit=1");
  assert.equal(await next(page), "Solution 2.");
  await page.waitForTimeout(1100);
  for (let number = 3; number <= 6; number++) assert.equal(await next(page), `Solution ${number}.`);
});

test("a map's layers and levels are chosen from a list", async (t) => {
  const layer = (name, tiles) =>
    `<layer name="${name}" width="3" height="1"><data encoding="csv">${tiles}</data></layer>`;
  const layers = layer("Walls", "1,0,0") + layer("Sky", "1,1,1") + layer("Doors", "0,2,0");
  const map = `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">${layers}</map>`;
  const page = await open(t, "#problem=rectangles");
  await openFile(page, "Open a file", asFile("house.tmx", map));
  assert.match(await summary(page), /has 3 layers; choose with “Layers”/);
  assert.ok(await control(page, "Level").isHidden());
  await control(page, "Walls").check();
  await control(page, "Doors").check();
  const union = command("rectangles - --layer Walls --layer Doors --format colliders", map);
  assert.equal(await saved(page, "Save colliders"), union);
  await look(page, "wide layers");

  await openFile(page, "Open a file", join(EXAMPLES, "world.ldtk"));
  await summary(page);
  assert.match(await textOf(page, "notice"), /^Cleared: house.tmx, “Layers”/);
  const levels = await control(page, "Level").locator("option").allTextContents();
  assert.deepEqual(levels, ["Choose one", "Cave", "Tower", "all – every level"]);
  await control(page, "Level").selectOption("all");
  assert.match(await next(page, "level"), /^Level 2 of 2/);
  assert.equal(await saved(page, "Save SVG"), command("rectangles world.ldtk --level Tower --format svg"));
  assert.equal(
    await saved(page, "Save colliders"),
    command("rectangles world.ldtk --level all --format colliders"),
  );
});

test("long work shows its progress, and its result comes into view", async (t) => {
  const page = await open(t, "#problem=squares&board=13x11&time-limit=2.5", PHONE);
  await summary(page);
  await sizeBox(page).fill("16976x17061");
  await sizeBox(page).blur();
  await page.evaluate(() => scrollTo(0, 0));
  await page.locator("#peek", { hasText: /Searching… \d s/ }).waitFor();
  assert.ok(!(await isInSight(page, "summary")));
  assert.match(await summary(page), /^covered: \d+ squares/);
  assert.ok(await isInSight(page, "summary"));

  await follow(page, "#problem=count&board=200x200&hole=0,0&hole=0,1");
  await page.waitForFunction(() => document.getElementById("progress").position >= 0);
  await look(page, "phone progress");
});

test("drawing on a phone leaves the board in sight, with the answer's line under it", async (t) => {
  const page = await open(t, "#problem=domino&board=4x4", PHONE);
  await summary(page);
  await page.locator("#editor").evaluate((board) => board.scrollIntoView({ block: "center" }));
  await cell(page, 0, 0).tap();
  await page.locator("#peek", { hasText: await summary(page) }).waitFor();
  assert.ok((await isInSight(page, "editor")) && !(await isInSight(page, "summary")));
  await page.locator("#peek").tap();
  assert.ok(await isInSight(page, "summary"));
});

test("steps have coordinates, and their sheet is small and has the result", async (t) => {
  const page = await open(t, "#problem=domino&board=32x32&steps=true");
  assert.equal((await picture(page)).match(/>31<\/text>/g).length, 2);
  const sheet = await saved(page, "Save SVG");
  assert.ok(sheet.length < 1_200_000 && sheet.includes(">The result.<"));
});

test("two missing cells of one colour are explained by the colour count", async (t) => {
  const page = await open(t, "#problem=domino&board=6x6&hole=0,0&hole=0,2");
  assert.match(await summary(page), /^impossible: the board has 18 of one colour, 16 of the other/);
});

test("a huge count is rounded, and its digits can be copied", async (t) => {
  const page = await open(t, "#problem=count&board=40x40", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const [digits] = command("count 40x40").split(" ");
  assert.equal(await summary(page), "about 2.89 × 10¹⁹⁷ tilings (40x40 board, method kasteleyn)");
  assert.deepEqual([digits.slice(0, 4), digits.length], ["2890", 198]);
  await look(page, "wide count");
  await press(page, "Copy the digits");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), digits);

  // The order 58 has 2^1711 tilings.
  await follow(page, "#problem=count&board=aztec:58");
  assert.match(await summary(page), /^about 1.15 × 10⁵¹⁵ /);
  await follow(page, "#problem=count&board=12x12");
  assert.match(await summary(page), /^53060477521960000 tilings/);
  assert.ok(await page.locator("#count").isHidden());
});

test("a pasted tiling is marked against the board, or by itself", async (t) => {
  const page = await open(t, "#problem=tromino&board=4x4&hole=1,2");
  await control(page, "Problem").selectOption("verify");
  assert.equal(await summary(page), "paste a tiling into “Your tiling”");
  const tiling = control(page, "Your tiling");
  await tiling.fill("AABB\nAC.B\nDCCE\nDEEE");
  assert.equal(await summary(page), "invalid: 2 faults");
  assert.match(await textOf(page, "faults"), /piece D at \(2, 0\) has the wrong shape.*piece E/);
  const marked = command("verify homework.txt --problem tromino --board 4x4 --hole 1,2 --format svg");
  assert.equal(await saved(page, "Save SVG"), marked);
  await tiling.fill("AABB\nAC.B\nDCCE\nDDEE");
  assert.equal(await summary(page), "valid: 5 pieces cover the 4x4 board");

  await control(page, "Tiled with").selectOption("shapes");
  await control(page, "Pieces").selectOption("tetrominoes");
  await tiling.fill("1 1 2 2\n1 1 2 2");
  assert.equal(await summary(page), "invalid: the grid is 2x4, but the board is 4x4");
  await sizeBox(page).fill("");
  assert.equal(await summary(page), "valid: 2 pieces cover the 2x4 board");
});

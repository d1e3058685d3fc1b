// The form shows all that goes into the question, and drops nothing without a word.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { EXAMPLES, PHONE, asFile, cell, command, control, follow, gaps, linkOf } from "./browser.js";
import { openFile, press, saved, sizeBox, startBrowser, summary, textOf, unfold } from "./browser.js";

const { open, close } = await startBrowser();
after(close);

const HEART = "shapes heart.png --pieces heart.csv --goal cheapest";
const PAVERS = readFileSync(join(EXAMPLES, "pavers.csv"), "utf8");

async function openHeart(t) {
  const page = await open(t, "#problem=shapes&goal=cheapest");
  await openFile(page, "Open a file", join(EXAMPLES, "heart.png"));
  await openFile(page, "Open pieces", join(EXAMPLES, "heart.csv"));
  await summary(page);
  return page;
}

test("there is a control for each option that the command takes", async (t) => {
  const page = await open(t);
  await summary(page);
  const notOnThePage = "help output format threads samples table list distinct board".split(" ");
  for (const problem of "tromino domino count sample squares rectangles shapes verify".split(" ")) {
    await control(page, "Problem").selectOption(problem);
    const ids = await page.locator(".control [id]").evaluateAll((all) => all.map((it) => it.id));
    const flags = command(`${problem} -h`).match(/(?<=^ {2}(-\w,| {3}) --)[\w-]+/gm);
    const lacking = flags.filter((flag) => !ids.includes(flag) && !notOnThePage.includes(flag));
    assert.ok(flags.includes("time-limit"));
    assert.deepEqual(lacking, problem === "verify" ? ["problem"] : []);
  }
});

test("a size that is typed is a whole board", async (t) => {
  const page = await open(t);
  await control(page, "Problem").selectOption("shapes");
  await sizeBox(page).fill("6x10");
  assert.match(await summary(page), /^covered: 12 pieces \(6x10/);
  assert.equal(await textOf(page, "notice"), "Cleared: “Gaps”. You can undo that.");

  await press(page, "Undo");
  assert.deepEqual(await gaps(page), ["2,5"]);
  await openFile(page, "Open pieces", join(EXAMPLES, "pavers.csv"));
  await summary(page);
  await sizeBox(page).fill("4500x6000");
  assert.equal(await saved(page, "Save JSON"), command("shapes 4500x6000 --pieces pavers.csv --format json"));
});

test("the gaps of a board that is too large to draw are gone, or listed", async (t) => {
  const page = await open(t, "#problem=count&board=8x8");
  await cell(page, 0, 0).click();
  assert.match(await summary(page), /^0 tilings/);
  await sizeBox(page).fill("100x100");
  assert.match(await summary(page), /^about 2.11 × 10¹²⁵³ tilings/);

  await follow(page, "#problem=domino&board=100x100&hole=0,0&hole=99,99");
  assert.equal(await control(page, "Gaps").inputValue(), "0,0 99,99");
  await control(page, "Gaps").fill("(0, 0), (99, 98)");
  assert.match(await summary(page), /^covered: 4999 dominoes/);
  assert.equal(linkOf(page), "#problem=domino&board=100x100&hole=0,0&hole=99,98");
});

test("each gap that is typed is in the drawing or the link", async (t) => {
  const page = await open(t, "#problem=domino&board=2x5");
  await control(page, "Gaps").fill("0,0 0,1 0,2 0,3 0,4 1,0 1,1 01,002 20,20");
  assert.match(await summary(page), /^“Gaps”: \(20, 20\) is off/);
  assert.equal((await gaps(page)).length, 8);
  assert.equal(linkOf(page), "#problem=domino&board=00000-00011&hole=20,20");
});

test("a picture keeps its colours after a click and a reload", async (t) => {
  const page = await openHeart(t);
  await cell(page, 0, 0).click();
  const expected = command(`${HEART} --hole 0,0 --format json`);
  assert.equal(await saved(page, "Save JSON"), expected);
  await page.reload();
  assert.equal(await saved(page, "Save JSON"), expected);
  const colours = await page
    .locator("[role=gridcell]")
    .evaluateAll((all) => all.map((it) => it.style.background));
  assert.deepEqual(new Set(colours), new Set(["", "rgb(0, 0, 0)", "rgb(201, 26, 9)", "rgb(255, 255, 255)"]));
  await cell(page, 0, 0).click();
  assert.equal(await saved(page, "Save JSON"), command(`${HEART} --format json`));
});

test("a map keeps its origin after a click and a reload", async (t) => {
  const page = await open(t, "#problem=rectangles");
  await openFile(page, "Open a file", join(EXAMPLES, "level.tmx"));
  await summary(page);
  await cell(page, 2, 0).click();
  await summary(page);
  await page.reload();
  assert.equal(await saved(page, "Save JSON"), command("rectangles level.tmx --hole 2,0 --format json"));

  assert.ok(await page.getByRole("group", { name: "Layers" }).isHidden());

  await press(page, "Keep only the outline");
  assert.match(await textOf(page, "notice"), /^Cleared: level.tmx/);
  await cell(page, 0, 1).click();
  assert.deepEqual(await gaps(page), ["0,2", "1,1", "1,2", "2,0"]);
});

test("the link of a picture asks for the picture, and solves nothing else", async (t) => {
  const page = await openHeart(t);
  assert.match(await textOf(page, "sharing"), /send heart.png with it/);
  const shared = await open(t, linkOf(page));
  assert.match(await summary(shared), /^this question is about heart.png, which a link cannot hold/);
  await openFile(shared, "Open a file", join(EXAMPLES, "heart.png"));
  assert.equal(await saved(shared, "Save JSON"), command(`${HEART} --format json`));
});

test("a click counts straight after a size is typed", async (t) => {
  const page = await open(t, "#problem=domino&board=8x8");
  await sizeBox(page).selectText();
  await page.keyboard.type("5x5");
  await cell(page, 4, 4).click();
  assert.match(await summary(page), /^covered: 12 dominoes/);
  assert.equal(linkOf(page), "#problem=domino&board=5x5&hole=4,4");
});

test("one's own pieces are kept while a set is looked at", async (t) => {
  const page = await open(t, "#problem=shapes&board=2x3");
  const own = page.getByLabel("Your pieces");
  await control(page, "Pieces").selectOption("your own");
  await own.selectText();
  await page.keyboard.type("pentominoes:P");
  assert.equal(await own.inputValue(), "pentominoes:P");
  await own.fill("AA BBB\nA");
  await control(page, "Pieces").selectOption("dominoes");
  assert.match(await summary(page), /^covered: 3 pieces/);
  await page.reload();
  await follow(page, "#problem=shapes&board=6x10&pieces=pentominoes");
  await control(page, "Pieces").selectOption("your own");
  assert.equal(await own.inputValue(), "AA BBB\nA");
});

test("a seed is set aside for a count or a best, and comes back", async (t) => {
  const page = await open(t, "#problem=shapes&board=4x4&pieces=dominoes");
  await control(page, "Seed").fill("7");
  for (const [goal, answer] of [
    ["count", /^36 tilings/],
    ["cheapest", /^covered: 8 pieces, cost 8, optimal/],
  ]) {
    await control(page, "Goal").selectOption(goal);
    assert.match(await summary(page), answer);
    assert.ok(await control(page, "Seed").isHidden());
    assert.equal(await textOf(page, "aside"), "Kept, but not used for this question: “Seed”.");
  }
  await control(page, "Goal").selectOption("any");
  assert.match(await summary(page), /seed 7\)$/);
});

test("a sample with no seed is the same for all who have its link", async (t) => {
  const page = await open(t, "#problem=sample&board=12x12&seed=5");
  await press(page, "New seed");
  await control(page, "Seed").fill("");
  const expected = command("sample 12x12 --seed 0 --format json");
  assert.equal(await saved(page, "Save JSON"), expected);
  assert.equal(await saved(await open(t, linkOf(page)), "Save JSON"), expected);
});

test("No gaps keeps the size of a diamond, a large file, and a drawing in lengths", async (t) => {
  const page = await open(t, "#problem=domino&board=aztec:3");
  await press(page, "No gaps");
  assert.match(await summary(page), /^covered: 18 dominoes \(6x6/);

  await openFile(page, "Open a file", asFile("large.txt", `#${".".repeat(69)}\n${".".repeat(70)}`));
  await press(page, "No gaps");
  assert.match(await summary(page), /^covered: 70 dominoes \(2x70/);

  for (const scale of [{ "cell-size": 150 }, {}]) {
    const fields = { problem: "shapes", board: "30x40", hole: "0,0", pieces: PAVERS, ...scale };
    await follow(page, `#${new URLSearchParams(fields)}`);
    assert.match(await summary(page), /\(4500x6000 board/);
    await press(page, "No gaps");
    assert.match(await summary(page), /^covered: .*\(4500x6000 board/);
    assert.equal(await sizeBox(page).inputValue(), "30x40");
    assert.equal(await summary(await open(t, linkOf(page))), await summary(page));
  }
});

test("undo and redo go by whole strokes and words", async (t) => {
  const page = await open(t, "#problem=rectangles&board=4x6");
  await summary(page);
  assert.ok(await page.locator("#undo").isDisabled());
  await cell(page, 1, 0).dragTo(cell(page, 1, 2));
  await sizeBox(page).selectText();
  await page.keyboard.type("10x12");
  await press(page, "Start again");
  const links = [];
  for (const button of ["Undo", "Undo", "Undo", "Redo"]) {
    await press(page, button);
    links.push(linkOf(page).replace("#problem=rectangles&board=", ""));
  }
  const stroke = "4x6&hole=1,0&hole=1,1&hole=1,2";
  assert.deepEqual(links, ["10x12", stroke, "4x6", stroke]);
  await page.keyboard.press("Control+z");
  assert.match(await summary(page), /^covered: 1 rectangle,/);

  const mosaic = await openHeart(t);
  await sizeBox(mosaic).fill("4x4");
  assert.match(await textOf(mosaic, "notice"), /^Cleared: heart.png/);
  await press(mosaic, "Undo");
  assert.equal(await saved(mosaic, "Save JSON"), command(`${HEART} --format json`));
});

test("a tromino board always has its hole", async (t) => {
  const page = await open(t, "#problem=domino&board=8x8");
  await control(page, "Problem").selectOption("tromino");
  assert.deepEqual(await gaps(page), ["0,0"]);
  await cell(page, 6, 7).click();
  await cell(page, 6, 7).click();
  assert.deepEqual(await gaps(page), ["6,7"]);
  assert.ok(await page.locator("#fill").isDisabled());
  await sizeBox(page).selectText();
  await page.keyboard.type("16x16");
  assert.deepEqual(await gaps(page), ["6,7"]);
  await control(page, "Gaps").fill("");
  await page.keyboard.press("Enter");
  assert.match(await summary(page), /^covered: 85 trominoes/);
  // This one has no cell to spare.
  await sizeBox(page).fill("6x6");
  assert.match(await summary(page), /^covered: 12 trominoes/);
});

test("a fold that is closed names what is set in it", async (t) => {
  const page = await open(t, "#problem=shapes&board=4x4&pieces=dominoes");
  await unfold(page);
  await control(page, "Cut pieces at the edge").check();
  await control(page, "Let the cuts leave slivers").check();
  await control(page, "Longest joint").fill("4");
  await control(page, "Cut pieces at the edge").uncheck();
  await page.getByText("More options").click();
  assert.equal(await page.locator("#more summary span").innerText(), "Longest joint");
  assert.match(await summary(page), /^covered: 8 pieces/);
});

test("messages name the page's controls", async (t) => {
  const page = await open(
    t,
    `#${new URLSearchParams({ problem: "shapes", board: "4550x6020", pieces: PAVERS })}`,
  );
  assert.match(await summary(page), /^impossible/);
  assert.match(await textOf(page, "notes"), /“Cut pieces at the edge” lets pieces overhang/);
  await follow(page, "#problem=rectangles&max-size=0x3");
  assert.match(await summary(page), /^“Largest rectangle”: /);
  await openFile(page, "Open a file", asFile("values.csv", "1,2\n3,4"));
  assert.match(await summary(page), /that are cells with “Cells”, or those that are gaps with “Empty”/);
  await follow(page, "#problem=tromino&board=7x10&hole=3,3&steps=true");
  assert.match(await summary(page), /^covered: 23 trominoes/);
  assert.match(await textOf(page, "notes"), /“Show the steps”: the steps of the recursion need a square/);
});

test("on a phone a swipe over the board scrolls, unless drawing is on", async (t) => {
  const page = await open(t, "#problem=rectangles&board=8x8", PHONE);
  const touch = await page.context().newCDPSession(page);
  /** Upwards along the first column. Returns how far that scrolled. */
  async function swipe() {
    await summary(page);
    await page.locator("#editor").evaluate((board) => board.scrollIntoView({ block: "center" }));
    const before = await page.evaluate(() => scrollY);
    const { x, y, height } = await cell(page, 7, 0).boundingBox();
    for (let row = 0; row < 4; row++) {
      const touchPoints = [{ x: x + 5, y: y + height / 2 - row * height }];
      await touch.send("Input.dispatchTouchEvent", { type: row ? "touchMove" : "touchStart", touchPoints });
      // A slow swipe does not fling the page on.
      await page.waitForTimeout(150);
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    return (await page.evaluate(() => scrollY)) - before;
  }
  assert.ok((await swipe()) > 50);
  assert.deepEqual(await gaps(page), []);
  await control(page, "Draw by swiping").check();
  assert.equal(await swipe(), 0);
  assert.deepEqual(await gaps(page), ["4,0", "5,0", "6,0", "7,0"]);
});

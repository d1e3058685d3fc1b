// Examples, links, files and stopping: the page gives the command's answers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { EXAMPLES, PHONE, asFile, cell, command, control, follow, gaps, look } from "./browser.js";
import { openFile, picture, press, saved, startBrowser, summary } from "./browser.js";

const { open, close } = await startBrowser();
after(close);

const ENDLESS = "#problem=count&board=16x16&method=backtrack";

test("each example gives its known answer, and fits the screen in light and dark", async (t) => {
  const expected = {
    "The tromino recursion": /^covered: 21 trominoes/,
    "The mutilated chessboard": /^impossible: the board has 32 of one colour, 30 of the other/,
    Backtracking: /^covered: 8 dominoes .*backtrack/,
    "Augmenting paths": /^covered: 15 dominoes .*hopcroft-karp/,
    "13×11 in six squares": /^covered: 6 squares, optimal/,
    Pentominoes: /^covered: 12 pieces/,
    "A colouring proof": /^impossible: give the rows the weights 1, 5 in turn/,
    "A patio": /^covered: .* of them cut, waste [\d.]+ m² .* on a grid of 300/,
    "Homework to mark": /^invalid: 2 faults/,
  };
  const screens = { "wide-light": { colorScheme: "light" }, "phone-dark": { colorScheme: "dark", ...PHONE } };
  const backgrounds = new Set();
  for (const [screen, options] of Object.entries(screens)) {
    const page = await open(t, "", options);
    assert.match(await summary(page), expected["The tromino recursion"]);
    assert.deepEqual(await page.locator("nav a").allTextContents(), Object.keys(expected));
    for (const [name, answer] of Object.entries(expected)) {
      await page.getByRole("link", { name }).click();
      await page.locator("nav [aria-current]", { hasText: name }).waitFor();
      assert.match(await summary(page), answer);
      assert.match(await picture(page), /^<svg/);
      await look(page, `${screen} ${name}`);
    }
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  assert.equal(backgrounds.size, 2);
});

test("a question gives the same JSON as the command", async (t) => {
  const questions = [
    "tromino 16x16 --hole 5,10 --method recursive",
    "tromino 7x10 --hole 3,3",
    "domino 8x8 --hole 0,0 --hole 7,7",
    "domino 6x7 --hole 2,2 --hole 2,3 --method dp",
    "domino 3x3 --method greedy",
    "count 40x40",
    "count aztec:9 --modulo 1000",
    "count 20x20 --hole 4,4 --hole 9,10",
    "sample 24x24 --hole 4,4 --hole 9,10 --seed 18446744073709551615",
    "squares 61x59",
    "rectangles 13x20 --hole 6,6 --max-size 6x6",
    "shapes 6x10 --pieces pentominoes",
    "shapes 3x20 --pieces pentominoes --goal count-distinct",
    "shapes 10x10 --pieces l-tetromino.toml",
    "shapes 9x11 --hole 4,4 --pieces plates.toml --goal cheapest",
    "shapes 4550x6020 --pieces pavers.csv --no-crosses --cut --seed 1",
  ];
  const page = await open(t);
  for (const words of questions) {
    const [start, ...options] = words.split(" --");
    const [problem, board] = start.split(" ");
    const fields = new URLSearchParams({ problem, board });
    for (const [name, value = "true"] of options.map((option) => option.split(" "))) {
      fields.append(name, value.includes(".") ? readFileSync(join(EXAMPLES, value), "utf8") : value);
    }
    await follow(page, `#${fields}`);
    const expected = command(`${words.replace("count-distinct", "count --distinct")} --format json`);
    assert.equal(await saved(page, "Save JSON"), expected, words);
  }
  assert.equal(await saved(page, "Save SVG"), command(`${questions.at(-1)} --format svg`));
});

test("a board is drawn by mouse and keyboard, and its link brings it back", async (t) => {
  const page = await open(t, "#problem=rectangles&board=4x10");
  await summary(page);
  await cell(page, 1, 0).hover();
  await page.mouse.down();
  await cell(page, 1, 9).hover();
  await page.mouse.up();
  assert.match(await summary(page), /^covered: 2 rectangles/);
  for (const key of ["ArrowRight", "ArrowLeft", "Space", "ArrowUp", "ArrowUp", "Enter"]) {
    await page.keyboard.press(key);
  }
  const hash = "#problem=rectangles&board=1111111101-0000000010-1111111111-1111111111";
  assert.equal(new URL(page.url()).hash, hash);

  const shared = await open(t, hash);
  assert.equal(await saved(shared, "Save JSON"), await saved(page, "Save JSON"));
  assert.deepEqual(await gaps(shared), await gaps(page));
});

test("a touch moves the tromino's hole", async (t) => {
  const page = await open(t, "#problem=tromino&board=4x4&hole=0,0", PHONE);
  await summary(page);
  await cell(page, 2, 3).tap();
  assert.deepEqual(await gaps(page), ["2,3"]);
  assert.equal(await saved(page, "Save JSON"), command("tromino 4x4 --hole 2,3 --format json"));
});

test("the form picks the problem, the method and the pieces", async (t) => {
  const page = await open(t, "#problem=domino&board=8x8&hole=7,7&steps=true");
  await summary(page);
  await page.getByLabel("Problem").selectOption("count");
  await page.getByLabel("Rows × columns").fill("3x20");
  await page.keyboard.press("Enter");
  await page.getByLabel("Method").selectOption("dp");
  assert.equal(await summary(page), "413403 tilings (3x20 board, method dp)");
  assert.ok(await page.getByText("Save SVG").isHidden());

  await page.getByLabel("Problem").selectOption("shapes");
  await page.getByLabel("Goal").selectOption("count-distinct");
  assert.match(await summary(page), /^2 distinct tilings/);
  await page.getByLabel("Goal").selectOption("cheapest");
  await openFile(
    page,
    "Open pieces",
    asFile("plates.csv", "\ufeffname;size;cost\r\ngroß;3x4;0,5", "utf16le"),
  );
  assert.match(await summary(page), /^covered: 5 pieces, cost 2.5/);
  assert.match(await picture(page), /groß/);
});

test("files give the command's answers, and its messages", async (t) => {
  const page = await open(t, "#problem=rectangles");
  await openFile(page, "Open a file", join(EXAMPLES, "room.txt"));
  assert.equal(await saved(page, "Save JSON"), command("rectangles room.txt --format json"));
  const shared = await open(t, new URL(page.url()).hash);
  assert.equal(await saved(shared, "Save JSON"), command("rectangles room.txt --format json"));

  await openFile(page, "Open a file", join(EXAMPLES, "world.ldtk"));
  assert.match(await summary(page), /^world.ldtk: the file has 2 levels; choose with “Level”: "Cave"/);
  await control(page, "Level").selectOption("Cave");
  await page.getByText("More ways to read it").click();
  await page.getByLabel("Keep each piece").check();
  const cave = command("rectangles world.ldtk --level Cave --by-value --format json");
  assert.equal(await saved(page, "Save JSON"), cave);

  await openFile(page, "Open a file", asFile("bad.txt", "..\n.?"));
  assert.match(await summary(page), /^bad.txt: line 2, column 2: /);
});

test("the editor and the link hold the board that was solved", async (t) => {
  const page = await open(t, "#problem=shapes&pieces=dominoes");
  await openFile(page, "Open a file", join(EXAMPLES, "heart.png"));
  await openFile(page, "Open pieces", join(EXAMPLES, "heart.csv"));
  assert.match(await summary(page), /^covered: /);
  assert.deepEqual(await gaps(page), []);

  const pieces = readFileSync(join(EXAMPLES, "pavers.csv"), "utf8");
  await follow(page, `#${new URLSearchParams({ problem: "shapes", pieces, "cell-size": 150, cut: true })}`);
  await openFile(page, "Open a file", join(EXAMPLES, "terrace.txt"));
  await summary(page);
  const shared = await open(t, new URL(page.url()).hash);
  const expected = command("shapes terrace.txt --pieces pavers.csv --cell-size 150 --cut --format json");
  assert.equal(await saved(shared, "Save JSON"), expected);
});

test("the three algorithms can be stepped through and played", async (t) => {
  const page = await open(t, "#problem=domino&board=111-100&steps=true");
  const sentence = page.locator("#sentence");
  await summary(page);
  await press(page, "Next");
  await summary(page);
  assert.match(await sentence.textContent(), /^Step 2 of 3. Phase 2: an augmenting path/);
  assert.match(await picture(page), /<title>Phase 2: an augmenting path/);

  await page.getByLabel("Method").selectOption("backtrack");
  await summary(page);
  await page.getByRole("slider").fill("3");
  await press(page, "Back");
  await summary(page);
  assert.match(await sentence.textContent(), /^Step 3 of 5. Take back/);
  await page.getByRole("button", { name: "Play" }).click();
  await sentence.getByText("The result.").waitFor();
  assert.match(await picture(page), /<title>covered: 2 dominoes/);

  await follow(page, "#problem=tromino&board=4x4&hole=1,2&steps=true");
  assert.equal(await saved(page, "Save SVG"), command("tromino 4x4 --hole 1,2 --steps --format svg"));
  await follow(page, "#problem=domino&board=8x8&hole=0,0&hole=7,7&method=backtrack&steps=true");
  await page.locator("#notes").getByText("only the first 500 steps").waitFor();
});

test("a search ends at Stop with its best cover, at its time limit, or for the next question", async (t) => {
  const page = await open(t, "#problem=squares&board=16976x17061&time-limit=inf");
  await page.getByRole("button", { name: "Stop" }).click();
  assert.match(await summary(page), /^covered: \d+ squares.*interrupted/);

  await follow(page, `${ENDLESS}&time-limit=0.2`);
  assert.match(await summary(page), /^undecided: the time limit was reached/);

  await follow(page, ENDLESS);
  await page.getByRole("button", { name: "Stop" }).waitFor();
  await page.getByRole("link", { name: "13×11" }).click();
  await page.locator("#summary").getByText("6 squares").waitFor();
});

test("a worker that does not hear Stop is replaced", async (t) => {
  const page = await open(t);
  await page.evaluate(() => void (URL.revokeObjectURL = () => {}));
  await follow(page, ENDLESS);
  await page.getByRole("button", { name: "Stop" }).click();
  assert.equal(await summary(page), "undecided: the search was interrupted");
  await follow(page, "#problem=count&board=8x8");
  assert.match(await summary(page), /^12988816 tilings/);
});

test("giant and broken links are refused", async (t) => {
  const page = await open(t);
  for (const [hash, message] of [
    ["#board=1025x1024", /area is 1049600, past the limit of 1048576/],
    ["#board=100000x100000", /past the limit/],
    ["#board=0x4000000000", /past the limit/],
    ["#problem=tromino&board=4294967296x4294967296&hole=0,0", /past the limit of 1048576/],
    ["#problem=squares&board=1x60000000", /past the limit of 100000/],
    ["#problem=shapes&board=9000x9000&pieces=dominoes", /past the limit of 1048576/],
    [`#board=${"1".repeat(65)}`, /past the limit of 64/],
    [`#board=8x8${"&hole=0,0".repeat(12000)}`, /past the limit of 100000 characters/],
    ["#board=111-11", /differ in length/],
    ["#board=eight", /^"eight" is not a size/],
    ["#hole=9,9", /^“Gaps”: \(9, 9\) is off the 8x8 board/],
    ["#method=magic", /^“Method”: "magic" is not one of auto, backtrack/],
    ["#steps=yes", /^“Show the steps”: "yes" is not true or false/],
    ["#problem=shapes&pieces=", /^“Pieces”: the file is empty/],
    ["#problem=sudoku", /no problem called "sudoku"/],
    ["#colour=red", /the option "colour"/],
  ]) {
    await follow(page, hash);
    assert.match(await summary(page), message);
    assert.equal(await page.locator("#summary").getAttribute("data-status"), "error");
  }
});

test("text from a link or a file stays text", async (t) => {
  const markup = "<b id=planted>&</b>";
  const page = await open(t, `#${new URLSearchParams({ method: markup })}`);
  assert.ok((await summary(page)).includes(markup));
  await follow(page, `#${new URLSearchParams({ problem: "shapes", pieces: `name,size\n${markup},2x2` })}`);
  assert.equal(JSON.parse(await saved(page, "Save JSON")).parts[0].name, markup);
  assert.match(await picture(page), /&lt;b id=planted&gt;&amp;/);
  await openFile(page, "Open a file", asFile(`${markup}.txt`, "..\n.."));
  await summary(page);
  assert.ok((await page.locator("#notes").textContent()).includes(markup));
  assert.equal(await page.locator("#planted").count(), 0);
});

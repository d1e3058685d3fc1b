// Four jobs from an empty page to a saved file, one after another in one tab.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { EXAMPLES, PHONE, cell, command, control, download, isInSight, look, openFile } from "./browser.js";
import { press, saved, sizeBox, startBrowser, summary, textOf, unfold } from "./browser.js";

const { open, close } = await startBrowser();
after(close);

/** A red disc on a ground that fades from black to white, as a JPEG that is too large to be a board. */
async function photograph(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 });
    const pen = canvas.getContext("2d");
    const fade = pen.createLinearGradient(0, 0, 1200, 0);
    fade.addColorStop(0, "#101018");
    fade.addColorStop(1, "#f4f0e8");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 1200, 900);
    pen.fillStyle = "#d03020";
    pen.arc(600, 450, 300, 0, 2 * Math.PI);
    pen.fill();
    return canvas.toDataURL("image/jpeg");
  });
  return { name: "sun.jpg", mimeType: "image/jpeg", buffer: Buffer.from(address.split(",")[1], "base64") };
}

async function solve(page) {
  await press(page, "Solve");
  const line = await summary(page);
  assert.ok(await isInSight(page, "summary"));
  return line;
}

async function patio(page) {
  await control(page, "Problem").selectOption("shapes");
  await sizeBox(page).fill("4550x6020");
  await openFile(page, "Open pieces", join(EXAMPLES, "pavers.csv"));
  await control(page, "Cut pieces at the edge").check();
  await unfold(page);
  await control(page, "No crosses").check();
  await control(page, "Unit of length").selectOption("mm");
  await control(page, "Seed").fill("1");
  assert.match(await solve(page), /of them cut, waste [\d.]+ m²/);
  const job = "shapes 4550x6020 --pieces pavers.csv --cut --no-crosses --length-unit mm --seed 1";
  assert.equal(await saved(page, "Save text"), command(job));
}

async function mosaic(page) {
  const photo = await photograph(page);
  await press(page, "Start again");
  await openFile(page, "Open pieces", join(EXAMPLES, "heart.csv"));
  await openFile(page, "Open a file", photo);
  assert.equal(await summary(page), "the image has 900x1200 pixels; scale it down with “Resize to”");
  await control(page, "Resize to").fill("12x16");
  assert.match(await summary(page), /or add “Nearest colours”$/);
  await control(page, "Nearest colours").check();
  await control(page, "Goal").selectOption("cheapest");
  assert.match(await solve(page), /^covered: .* cost [\d.]+, optimal \(12x16/);
  const job = "shapes - --pieces heart.csv --resize 12x16 --nearest-colour --goal cheapest";
  assert.equal(await saved(page, "Save parts CSV"), command(`${job} --format parts`, photo.buffer));
  const { name, bytes } = await download(page, "Save PNG");
  assert.deepEqual([name, bytes.toString("latin1", 1, 4)], ["sun.png", "PNG"]);
}

async function puzzle(page) {
  await sizeBox(page).fill("7x7");
  const frame = ["0,6", "1,6", "6,3", "6,4", "6,5", "6,6"];
  await control(page, "Gaps").fill(frame.join(" "));
  for (const date of [cell(page, 1, 3), cell(page, 2, 5)]) await date.click();
  await page.getByLabel("Your pieces").fill(readFileSync(join(EXAMPLES, "calendar-pieces.txt"), "utf8"));
  await control(page, "Goal").selectOption("any");
  assert.match(await solve(page), /^covered: 8 pieces/);
  for (let presses = 0; presses < 2; presses++) await press(page, "Next solution");
  const job = "shapes calendar.txt --hole 1,3 --hole 2,5 --pieces calendar-pieces.txt";
  const covers = command(`${job} --list all --format letters`).trim().split("\n\n");
  assert.ok(covers.includes((await saved(page, "Save letters")).trim()));
  assert.equal(await textOf(page, "sentence"), `Solution 3 of ${covers.length}.`);
}

async function colliders(page) {
  await control(page, "Problem").selectOption("rectangles");
  await openFile(page, "Open a file", join(EXAMPLES, "level.tmx"));
  await control(page, "Tile property").fill("solid");
  assert.match(await solve(page), /^covered: 2 rectangles, optimal/);
  const job = "rectangles level.tmx --property solid";
  assert.equal(await saved(page, "Save colliders"), command(`${job} --format colliders`));
  const { name, bytes } = await download(page, "Save Tiled map");
  assert.deepEqual([name, bytes.toString()], ["level.tmx", command(`${job} --format tmx`)]);
}

for (const [screen, options] of Object.entries({ wide: {}, phone: PHONE })) {
  test(`a patio, a mosaic, a puzzle and colliders, on a ${screen} screen`, async (t) => {
    const page = await open(t, "", options);
    await summary(page);
    for (const job of [patio, mosaic, puzzle, colliders]) {
      await job(page);
      await look(page, `${screen} ${job.name}`);
    }
  });
}

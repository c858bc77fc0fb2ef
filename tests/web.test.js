// The web build, from a friend's link to the next day. `cargo xtask test` runs this.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { validateBytes } from "gltf-validator";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { BACK_ENDS, DESKTOP, PHONE, SITE, button, difference, download, imports, inStorage, installFaults, open, pasted } from "./browser.js";
import { goBack, press, pressOn, profile, savedFloors, says, screenshot, share, stroke, takeColour, withBrowser } from "./browser.js";
import { cli, isGreen, until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";
const TUESDAY = "2027-05-04T10:00:00Z";
const NEXT_YEAR = "2028-05-02T10:00:00Z";

const scratch = mkdtempSync(join(tmpdir(), "ivyholm-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

const drawn = (page, name) => until("the island on the screen", async () => {
  const picture = await screenshot(page, name);
  return share(picture, isGreen) > 0.05 && picture;
});

/** The browser's sea, as a home for the command line. */
async function exported(page, name, now) {
  await press(page, "Menu");
  const [file, home] = [join(scratch, `${name}.save`), join(scratch, name)];
  writeFileSync(file, (await download(page, "Export…")).bytes);
  cli(home, now, "import-sea", file);
  return home;
}

const readQr = ({ data, width, height }) => jsQR(new Uint8ClampedArray(data), width, height)?.data;

for (const backEnd of BACK_ENDS) {
  const hasWebGpu = backEnd === "WebGPU";

  test(`${backEnd}: a friend opens a link on a phone, builds on a copy, and finds it grown the next day, offline`, () =>
    withBrowser({ backEnd }, async (site, browser) => {
      const home = join(scratch, `sender ${backEnd}`);
      cli(home, MONDAY, "new", "--seed", "1", "--name", "<b>Fern</b> 島");
      const { clearing } = cli(home, MONDAY, "show");
      cli(home, MONDAY, "build", `${clearing}:3`, `${clearing}:9`);
      const phone = await profile(browser, PHONE);

      let page = await open(phone, `${site.address}?utm_source=chat#${cli(home, MONDAY, "share").code}`, MONDAY);
      await says(page, "<b>Fern</b> 島");
      const first = await drawn(page, `${backEnd}-visit`);
      const webGlBytes = (site.served.get("webgl.js") ?? 0) + (site.served.get("webgl.pack") ?? 0);
      const pageBytes = statSync(join(SITE, "index.html")).size;
      assert.ok(pageBytes <= 750_000, `the page has ${pageBytes} bytes`);
      assert.ok(hasWebGpu ? webGlBytes === 0 : webGlBytes > 0 && webGlBytes <= 1_200_000, `${webGlBytes} bytes of WebGL 2`);

      for (const leave of [() => page.keyboard.press("Escape"), () => page.evaluate(() => history.back())]) {
        await press(page, "Menu", "Photo");
        await page.locator(".photo-bar").waitFor();
        await leave();
        await says(page, "Visiting");
      }

      await stroke(page, [[100, 300]], [[140, 300]], [[200, 300]]);
      await until("one finger to turn the view", async () => difference(await screenshot(page), first) > 0.05);
      await press(page, "Build on a copy");
      await says(page, "is yours to build on");
      assert.equal(new URL(page.url()).hash, "", "the next start is at home");
      const turned = await screenshot(page);
      await stroke(page, [[120, 300], [240, 300]], [[130, 300], [230, 300]], [[140, 305], [220, 295]]);
      await until("two fingers to zoom", async () => difference(await screenshot(page), turned) > 0.05);
      assert.ok(await button(page, "Undo").isDisabled(), "no gesture built anything");
      await takeColour(page, "Rose");
      await page.touchscreen.tap(70, 330);
      await until("the tap to be saved", async () => (await savedFloors(page)).includes(11));
      await screenshot(page, `${backEnd}-built`);

      const needed = hasWebGpu ? "./" : "webgl.pack";
      await until("the game to be kept for offline play", () => page.evaluate(async (name) => Boolean(await caches.match(name)), needed));
      if (installFaults) assert.deepEqual(await installFaults(page), []);
      assert.deepEqual(page.errors, []);
      await page.close();
      site.stop();

      page = await open(phone, site.address, TUESDAY);
      await says(page, "You were gone for a day");
      await drawn(page, `${backEnd}-next-day`);
      assert.equal(await button(page, "Colour").getAttribute("title"), "Rose");
      const copy = cli(await exported(page, `friend ${backEnd}`, TUESDAY), TUESDAY, "show");
      const houses = copy.cells.filter((cell) => cell.floors.length > 0);
      assert.deepEqual([copy.name, houses.map((house) => house.floors.join()).sort()], ["<b>Fern</b> 島", ["11", "3,9"]]);
      assert.ok(houses.every((house) => house.ivy > 0.3));
    }));

  test(`${backEnd}: a year played in the browser gives the native state and the native codes`, () =>
    withBrowser({ backEnd }, async (site, browser) => {
      const [home, file] = [join(scratch, `native ${backEnd}`), join(scratch, "new.save")];
      cli(home, MONDAY, "new", "--seed", "2", "--name", "Twin");
      cli(home, MONDAY, "export-sea", file);
      const page = await open(await profile(browser, DESKTOP), site.address, NEXT_YEAR);
      await imports(page, file);
      await says(page, "more days are in the logbook");
      const played = await exported(page, `played ${backEnd}`, NEXT_YEAR);
      for (const { name } of cli(home, NEXT_YEAR, "sea").islands) {
        assert.equal(...[played, home].map((one) => cli(one, NEXT_YEAR, "show", "--island", name).hash));
      }

      await press(page, "Share");
      const link = () => page.getByLabel("Link", { exact: true }).inputValue();
      assert.equal(await link(), `${site.address}#${cli(home, NEXT_YEAR, "share").code}`);
      for (const [kind, code] of Object.entries(JSON.parse(readFileSync(new URL("../crates/code/tests/vectors.json", import.meta.url))))) {
        await page.getByLabel("Paste a code or a link").fill(`Look: "I${code.slice(1)}".`);
        await page.keyboard.press("Enter");
        await page.locator(".page").waitFor({ state: "detached" });
        await says(page, "Visiting");
        await press(page, "Share", kind === "island" ? "Whole island" : "Just the town");
        await until(`the frozen ${kind} code to be read and written again`, async () => (await link()).endsWith(`#${code}`));
      }

      const postcard = await download(page, "Postcard");
      assert.ok(share(PNG.sync.read(postcard.bytes), isGreen) > 0.03);
      assert.deepEqual(page.errors, []);
    }));
}

test("the page plays by itself, opened from a disk", { skip: !BACK_ENDS.includes("WebGPU") }, () =>
  withBrowser({ backEnd: "WebGPU" }, async (_, browser) => {
    const alone = join(scratch, "Ivyholm 島.html");
    copyFileSync(join(SITE, "index.html"), alone);
    const page = await open(await profile(browser, PHONE), pathToFileURL(alone).href, MONDAY);
    await drawn(page);
    await page.touchscreen.tap(180, 300);
    await until("the tap to be saved", async () => (await savedFloors(page)).length === 1);
  }));

test("going back from a link that was followed during play ends the visit", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, PHONE), site.address, MONDAY);
    await page.evaluate((code) => (location.hash = code), readFileSync(new URL("frozen/town.code.txt", import.meta.url), "utf8").trim());
    await says(page, "Visiting");
    await page.evaluate(() => history.back());
    await says(page, "Day 1");
  }));

test("the share page gives a QR code, a postcard, a model and a timelapse, and names what is wrong with a code", () =>
  withBrowser({}, async (site, browser) => {
    const home = join(scratch, "keepsakes");
    cli(home, MONDAY, "new", "--seed", "3", "--name", "Ærø / 島");
    cli(home, NEXT_YEAR, "export-sea", join(scratch, "year.save"));
    const desk = await profile(browser, DESKTOP);
    const page = await open(desk, site.address, NEXT_YEAR);
    const first = await page.locator("h1").innerText();
    await imports(page, join(scratch, "year.save"));
    await says(page, "Ærø / 島");
    for (const name of [first, "Ærø / 島"]) {
      await until("the backup", async () => (await inStorage(page, (store) => store("state").get("sea"))).includes(await page.locator("h1").innerText()));
      await goBack(page);
      await page.locator("h1").getByText(name).waitFor();
    }
    await press(page, "Share", "Copy link");
    await says(page, "Copied.");
    const link = await pasted(page);
    await screenshot(page, "share");
    await pressOn(page.getByText("QR code of the link"));
    assert.equal(await until("the QR code to be read", async () => readQr(PNG.sync.read(await page.locator(".qr").screenshot()))), link);

    const postcard = await download(page, "Postcard");
    if (process.env.IVYHOLM_SCREENSHOTS) writeFileSync(join(process.env.IVYHOLM_SCREENSHOTS, "postcard.png"), postcard.bytes);
    const card = PNG.sync.read(postcard.bytes);
    const [stamp, caption] = [[1920 - 420, 1080 - 420, 420, 420], [0, 950, 700, 120]].map(([x, y, width, height]) => {
      const part = new PNG({ width, height });
      PNG.bitblt(card, part, x, y, width, height, 0, 0);
      return part;
    });
    assert.deepEqual([postcard.name, card.width, card.height, readQr(stamp)], ["ivyholm-Ærø-島-2028-05-02-100000.png", 1920, 1080, link]);
    assert.ok(share(caption, ([red]) => red < 100) > 0.01, "the caption is in ink");

    const { issues, info } = await validateBytes(new Uint8Array((await download(page, "3D model")).bytes));
    assert.deepEqual(issues.messages, []);
    assert.ok(info.totalTriangleCount > 20_000);

    for (const [text, words] of [["hello", "no island code"], [link.slice(0, -9), "cut short"], ["x".repeat(70_000), "64 KiB"]]) {
      await page.getByLabel("Paste a code or a link").fill(text);
      await page.keyboard.press("Enter");
      await says(page, words);
    }

    await press(page, "Timelapse");
    await page.locator(".timelapse").getByText("Today").waitFor();
    const today = await drawn(page, "timelapse-today");
    await page.getByLabel("The island’s history").fill("10");
    await says(page, "months ago");
    await until("a smaller island", async () => share(await screenshot(page, "timelapse-early"), isGreen) < share(today, isGreen) / 2);
    assert.deepEqual(page.errors, []);
  }));

test("a newer tab takes the sea over, a damaged save gives way to its backup, and a lost context comes back", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE);
    const first = await open(phone, site.address, MONDAY);
    const name = await first.locator("h1").innerText();
    await takeColour(first, "Sky");
    await first.touchscreen.tap(180, 300);
    await until("a backup", () => inStorage(first, (store) => store("backups").count()));

    const second = await open(phone, site.address, MONDAY);
    await says(first, "open in another tab");
    await drawn(second);
    await second.evaluate(() => {
      const canvas = Object.assign(document.querySelector("canvas"), { id: "lost" });
      canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    });
    await second.locator("#lost").waitFor({ state: "detached" });
    await drawn(second);
    await second.close();
    await press(first, "Start again");
    await first.locator("h1").getByText(name).waitFor();
    await takeColour(first, "Rose");

    await first.goto(`${site.address}notices.txt`);
    await first.evaluate(() => localStorage.clear());
    await inStorage(first, (store) => store("state").put(new TextEncoder().encode("ivyholm-save 1 0\n{"), "sea"));
    const third = await open(phone, site.address, MONDAY);
    await says(third, "the newest good backup was opened");
    assert.deepEqual([await third.locator("h1").innerText(), await inStorage(first, (store) => store("damaged").count())], [name, 1]);
    await third.close();

    await first.evaluate(() => localStorage.clear());
    await inStorage(first, (store) => store("state").put(new TextEncoder().encode("ivyholm-save 99 0\n{}"), "sea"));
    await says(await open(phone, site.address, MONDAY), "newer Ivyholm");
    assert.equal(await inStorage(first, (store) => store("state").get("sea")), "ivyholm-save 99 0\n{}");
  }));

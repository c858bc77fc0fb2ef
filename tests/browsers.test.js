// What browsers, their features and the network do to the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { PHONE, download, forceDarkMode, open, press, pressOn, profile, says, screenshot, share, withBrowser } from "./browser.js";
import { isGreen, until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";
const TOWN = readFileSync(new URL("frozen/town.code.txt", import.meta.url), "utf8").trim();

test("Send hands the link to the system's share sheet, and closing that is no fault", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE);
    await phone.addInitScript(() => {
      window.shared = [];
      navigator.share = async (data) => {
        window.shared.push({ ...data, followsATap: navigator.userActivation.isActive });
        if (window.shared.length > 1) throw new DOMException("Share canceled", "AbortError");
      };
    });
    const page = await open(phone, site.address, MONDAY);
    await press(page, "Menu", "Share", "Send…", "Send…");
    const sent = { url: await page.getByLabel("Link", { exact: true }).inputValue(), followsATap: true };
    assert.deepEqual([await page.evaluate(() => window.shared), page.errors], [[sent, sent], []]);
  }));

test("a QR code can be read in the browser's forced dark mode", { skip: !forceDarkMode }, () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, PHONE, { deviceScaleFactor: 2, colorScheme: "dark" }), site.address, MONDAY);
    await forceDarkMode(page);
    await press(page, "Menu", "Share");
    await pressOn(page.getByText("QR code of the link"));
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await until("the QR code to be read", async () => {
      const { data, width, height } = await screenshot(page, "forced-dark");
      return jsQR(new Uint8ClampedArray(data), width, height, { inversionAttempts: "dontInvert" })?.data === link;
    });
  }));

test("a postcard stands upright on a phone, and has no stripes where a canvas is read back as noise", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE);
    await phone.addInitScript(() => {
      CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => {
        const noise = new ImageData(width, height);
        noise.data.forEach((_, index) => (noise.data[index] = ((index % 32) * 73 + 41) % 256));
        return noise;
      };
    });
    const page = await open(phone, site.address, MONDAY);
    await press(page, "Menu", "Photo");
    const card = PNG.sync.read((await download(page, "Postcard")).bytes);
    await says(page, "the postcard has no caption");
    const foot = new PNG({ width: 600, height: 120 });
    PNG.bitblt(card, foot, 0, 1790, 600, 120, 0, 0);
    assert.deepEqual([card.width, card.height, share(foot, ([red]) => red === 251)], [1080, 1920, 1]);
    assert.ok(share(card, isGreen) > 0.05);
  }));

test("a download that fails is named as that, and can be tried again", () =>
  withBrowser({}, async (site, browser) => {
    site.withheld.add("webgl.pack");
    const page = await open(await profile(browser, PHONE), site.address, MONDAY);
    await says(page, "Part of Ivyholm did not download");
    site.withheld.clear();
    await press(page, "Try again");
    await says(page, "Tap the ground");
  }));

test("a damaged link leaves the address, and during a visit Back goes home and not out of the game", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE);
    let page = await open(phone, `${site.address}#${TOWN.slice(0, -4)}`, MONDAY);
    await says(page, "cut short");
    await press(page, "Close");
    await until("the address to be clean", () => !page.url().includes("#"));
    await page.close();

    page = await open(phone, `${site.address}#${TOWN}`, MONDAY);
    await says(page, "Visiting");
    await page.keyboard.press("l");
    await says(page, "Go home for your own");
    await says(page, "Visiting");
    await page.evaluate(() => history.back());
    await says(page, "Day 1");
    await until("the address to be clean", () => page.url() === site.address);
  }));

test("the hemisphere follows the device's time zone until the player chooses", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, PHONE, { timezoneId: "Pacific/Auckland" }), site.address, MONDAY);
    await press(page, "Menu");
    const southern = page.getByRole("switch", { name: "Southern seasons" });
    assert.ok(await southern.isChecked());
    await pressOn(southern);
    await until("the choice to hold", async () => !(await southern.isChecked()));
  }));

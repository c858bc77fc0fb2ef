// The island's answers, in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, faults, open, phoneOf, press, pressOn, profile, says, screenshot, takeColour, withBrowser } from "./browser.js";

const MONDAY = "2027-05-03T10:00:00Z";

test("a first town has a wish and a named tower, and weeks later an album with pictures", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, phoneOf(390, 844));
    let page = await open(phone, site.address, MONDAY);
    await takeColour(page, "Cream");
    await page.locator(".scene").press("ArrowUp");
    for (let floor = 0; floor < 3; floor++) await page.keyboard.press("Enter");
    await press(page, "Menu", "Today", "Let the island decide");
    await says(page, "the Cream Tower");
    await pressOn(button(page, /has a wish/));
    await page.locator(".card .vignette.drawn").waitFor();
    await screenshot(page, "wish");
    await press(page, "Show me");
    await page.locator(".hint", { hasText: /Build|Paint/ }).waitFor();

    await press(page, "This island", "The Cream Tower");
    await page.getByLabel("Name", { exact: true }).fill("<b>Old Tom</b>");
    await press(page, "Rename");
    await page.locator(".card h2", { hasText: "<b>Old Tom</b>" }).waitFor();
    assert.deepEqual(await faults(page), []);

    const earlier = page;
    page = await open(phone, site.address, "2027-06-20T10:00:00Z");
    await earlier.close();
    await says(page, "While you were away");
    await press(page, "Menu", "Album");
    await page.locator(".album .vignette.drawn").first().waitFor();
    await screenshot(page, "album");
    await press(page, "Menu", "Logbook");
    await says(page, "<b>Old Tom</b>");
    assert.deepEqual([await faults(page), page.errors], [[], []]);
  }));

test("a name that ends in half an emoji is taken without it", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, phoneOf(390, 844)), site.address, MONDAY);
    await press(page, "Menu", "Great Sea");
    // The half is made in the page, since the way there might mend it.
    await page.getByLabel("Name", { exact: true }).evaluate((field) => {
      field.value = "Gull Rock 🐦".slice(0, -1);
      field.dispatchEvent(new Event("input"));
    });
    await press(page, "As mine");
    await page.locator("table").getByText("Gull Rock", { exact: true }).waitFor();
  }));

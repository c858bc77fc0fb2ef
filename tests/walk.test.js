// Walking and the gamepad, in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { atRest, button, difference, faults, open, phoneOf, press, profile, savedFloors, says, screenshot, withBrowser } from "./browser.js";
import { until } from "./desktop.js";
import { plugIn } from "./pad.js";

const MONDAY = "2027-05-03T10:00:00Z";
const STEAM_DECK = { viewport: { width: 1280, height: 800 } };
const said = (page) => page.locator(".unseen [aria-live]").last().textContent();

test("a finger goes down to the street, strolls, looks about and takes a picture, and builds nothing", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, phoneOf(390, 844)), site.address, MONDAY);
    const above = await atRest(page);
    await press(page, "Menu", "Walk");
    await says(page, "Tap where you want to go");
    await until("word of the place", async () => /The way goes on/.test(await said(page)));
    const first = await until("the street", async () => ((picture) => difference(above, picture) > 0.3 && picture)(await screenshot(page, "street")));
    assert.deepEqual(await faults(page), []);

    await page.touchscreen.tap(195, 520);
    await until("another view", async () => difference(first, await screenshot(page)) > 0.1);
    await press(page, "Photo");
    assert.equal(await button(page, "Low angle").count(), 0);
    await press(page, "Close", "Leave");
    await button(page, "Build").waitFor();
    assert.deepEqual([await savedFloors(page), page.errors], [[], []]);
  }));

test("the keys belong to the street once its button has led there", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, STEAM_DECK), site.address, MONDAY);
    await press(page, "Walk");
    await until("word of the place", async () => /The way goes on/.test(await said(page)));
    await page.keyboard.press("Enter");
    await page.locator(".card").or(page.getByText("Nobody is near").first()).waitFor();
    assert.equal(await button(page, "Leave").count(), 1);
  }));

test("a gamepad builds, takes the day's turn, sets the volume and walks", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, STEAM_DECK), site.address, MONDAY);
    const pad = await plugIn(page);
    const floors = (count) => until(`${count} floors`, async () => (await savedFloors(page)).length === count);
    await pad.press("Up", "A", "A", "A", "Right", "A");
    await floors(4);
    await says(page, "A: use the tool");
    await pad.press("X", "RB");
    await floors(3);
    await page.locator("[aria-pressed=true]", { hasText: "Pave" }).waitFor();
    await pad.press("LB", "LS");
    await floors(4);

    await pad.press("Menu");
    await pad.goTo(page.locator("dialog input[step='5']"));
    await pad.press("Left", "Left");
    await until("a lower volume", async () => (await page.locator("dialog input[step='5']").inputValue()) === "50");
    await pad.goTo(button(page, "Check this device"));
    await screenshot(page, "gamepad-menu");
    await pad.goTo(button(page.locator("dialog"), "Today"));
    await pad.press("A");
    await pad.goTo(page.locator(".pictured button").first());
    await pad.press("A");
    await page.locator(".placing .main:not([aria-disabled=true])").waitFor();
    await pad.press("Left", "A");
    await until("the focus on the last word", async () => (await pad.focused()) === "Make it so");
    await pad.press("A");
    await page.locator(".card").waitFor();
    await pad.press("B");
    await page.locator(".card").waitFor({ state: "detached" });

    await pad.press("View");
    await pad.goTo(button(page, "Cream"));
    await pad.press("A", "B", "RS");
    await until("word of the place", async () => /The way goes on/.test(await said(page)));
    const first = await screenshot(page, "gamepad-street");
    await pad.sticks([0, 0, 1, 0]);
    await until("another view", async () => difference(first, await screenshot(page)) > 0.1);
    await pad.sticks([0, 0, 0, 0]);
    await pad.press("B");
    assert.equal(await button(page, "Cream").getAttribute("aria-pressed"), "true");
    assert.deepEqual(page.errors, []);
  }));

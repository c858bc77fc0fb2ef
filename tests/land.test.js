// Shaping the land in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, button, faults, inStorage, open, phoneOf, press, profile, says, screenshot, stroke, withBrowser } from "./browser.js";
import { until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";
const line = ([fromX, fromY], [toX, toY]) => [0, 0.25, 0.5, 0.75, 1].map((along) => [[fromX + (toX - fromX) * along, fromY + (toY - fromY) * along]]);

/** Waits until the saved cells that the player has shaped pass a test, and gives them. */
const shaped = (page, what, holds) =>
  until(what, async () => {
    const { islands, current } = JSON.parse((await inStorage(page, (store) => store("state").get("sea"))).split("\n")[1]).sea;
    const plots = islands[current].state.plots.map(([, plot]) => plot).filter((plot) => plot.shaped !== undefined);
    return holds(plots) && plots;
  });

test("a finger digs a canal and paves across it, and each stroke is one step of undo after a restart", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, phoneOf(390, 844));
    let page = await open(phone, site.address, MONDAY);
    await press(page, "Shape", "Dig");
    await says(page, "it becomes a canal");
    assert.deepEqual(await faults(page), []);
    await stroke(page, ...line([80, 420], [310, 420]));
    const canal = await shaped(page, "a canal", (plots) => plots.filter(({ level }) => level === -1).length >= 3);
    await press(page, "Pave");
    await stroke(page, ...line([195, 350], [195, 500]));
    await shaped(page, "a bridge", (plots) => plots.some(({ level, paved }) => level === -1 && paved));
    await screenshot(page, "shaped");

    await page.close();
    page = await open(phone, site.address, MONDAY);
    await press(page, "Undo");
    assert.deepEqual(await shaped(page, "the paving to go", (plots) => !plots.some(({ paved }) => paved)), canal);
    await press(page, "Undo");
    await shaped(page, "the canal to go", (plots) => plots.length === 0);
    assert.deepEqual([await button(page, "Undo").isDisabled(), page.errors], [true, []]);
  }));

test("keys raise a cell and open an arcade on it, and a screen reader is told", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, DESKTOP), site.address, MONDAY);
    const hears = (words) => page.locator(".unseen", { hasText: words }).first().waitFor({ state: "attached" });
    await page.locator(".scene").press("ArrowUp");
    for (const key of ["6", "Enter"]) await page.keyboard.press(key);
    await hears("one level above the shore");
    for (const key of ["1", "Enter", "Enter", ",", "Delete"]) await page.keyboard.press(key);
    await hears("Floor 1 of 2 is a gap");
    await shaped(page, "the gap to be saved", ([plot]) => plot?.level === 1 && plot.column?.gaps?.join() === "0");
  }));

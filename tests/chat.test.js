// Claude's choice by way of a chat, in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, faults, open, pasted, phoneOf, press, pressOn, profile, says, screenshot, withBrowser } from "./browser.js";

const MONDAY = "2027-05-03T10:00:00Z";

test("the plan is copied, and a chat's reply becomes a preview and then the day's post", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, phoneOf(390, 844)), site.address, MONDAY);
    const write = async (field, text) => {
      await pressOn(page.getByLabel(field));
      await page.keyboard.press("Control+a");
      await page.keyboard.insertText(text);
    };
    await press(page, "Menu", "Today");
    await pressOn(page.getByText("Claude’s help"));
    assert.equal(await button(page, "Ask Claude").count(), 0);
    await write("Your standing wish", "more woods 🌲");
    await press(page, "Copy the plan");
    await says(page, "Copied.");
    const briefing = JSON.parse((await pasted(page)).split("\n").at(-2));
    assert.equal(briefing.standing_wish, "more woods 🌲");

    await write("Paste the answer", "A tree, I think.");
    await press(page, "Use this answer");
    await says(page, "There is no choice in this text");
    await screenshot(page, "chat-refused");

    const { change, places } = briefing.legal_changes.at(-1);
    const choice = { change, cell: places[0].cell, title: "<i>By the water</i>", lore: "<img src=x onerror=alert(1)> Nobody saw it come." };
    await write("Paste the answer", `Here you are:\n\n\`\`\`json\n${JSON.stringify(choice, null, 2)}\n\`\`\``);
    await press(page, "Use this answer");
    await says(page, choice.title);
    assert.equal(await page.getByLabel("Claude’s line").inputValue(), choice.lore);
    await screenshot(page, "chat-preview");
    assert.deepEqual(await faults(page), []);
    await press(page, "Make it so");
    await says(page, choice.lore);
    await press(page, "Menu", "Logbook");
    await says(page, "Claude’s choice");
    assert.deepEqual(page.errors, []);
  }));

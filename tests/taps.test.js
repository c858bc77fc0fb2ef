// A tap does only what the player saw and meant.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, inStorage, open, phoneOf, press, pressOn, profile, savedFloors, says, setClock, setHidden, withBrowser } from "./browser.js";
import { until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";
const SCENE = [195, 300];

const onAPhone = (play) =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, phoneOf(390, 844)), site.address, MONDAY);
    await play(page);
    assert.deepEqual(page.errors, []);
  });

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second tap comes once the page has answered the first, and is dated as a finger's would be, however slow this machine is. */
async function doubleTap(page, [x, y], answered) {
  await page.waitForTimeout(600);
  await page.touchscreen.tap(x, y);
  await answered();
  await page.evaluate(() => {
    const value = window.lastPress.timeStamp + 150;
    for (const type of [PointerEvent, MouseEvent]) Object.defineProperty(type.prototype, "timeStamp", { value, configurable: true });
  });
  await page.touchscreen.tap(x, y);
  await page.waitForTimeout(600);
  await page.evaluate(() => [PointerEvent, MouseEvent].forEach((type) => delete type.prototype.timeStamp));
}

/** One floor stands, and another can be redone. It gives a check that this is still so. */
async function withAStepToRedo(page) {
  for (const count of [1, 2]) {
    await page.touchscreen.tap(...SCENE);
    await until("a floor", async () => (await savedFloors(page)).length === count);
  }
  await press(page, "Undo");
  return async () => {
    await button(page, "Redo").waitFor();
    await page.waitForTimeout(1000);
    assert.equal((await savedFloors(page)).length, 1);
  };
}

const gone = (page, selector) => () => page.locator(selector).waitFor({ state: "detached" });
const shown = (page, selector) => () => page.locator(selector).waitFor();

test("a double tap acts once", () =>
  onAPhone(async (page) => {
    const assertUntouched = await withAStepToRedo(page);
    await press(page, "Menu");
    await doubleTap(page, await middleOf(button(page, "Album")), shown(page, ".page.album"));
    await doubleTap(page, await middleOf(button(page, "Close")), gone(page, ".page"));
    await press(page, "Menu", "Photo");
    let files = 0;
    await page.exposeFunction("noteFile", () => files++);
    await page.evaluate(() => void (HTMLAnchorElement.prototype.click = window.noteFile));
    await doubleTap(page, await middleOf(button(page, "Postcard")), () => says(page, /Making your file|It was saved/));
    await says(page, "It was saved as");
    await gone(page, "progress")();
    await doubleTap(page, await middleOf(button(page, "Close")), gone(page, ".photo-bar"));
    await assertUntouched();
    assert.equal(files, 1);

    await press(page, "Menu", "Today");
    await pressOn(page.locator(".offer").first());
    const confirm = await middleOf(button(page, "Make it so"));
    await doubleTap(page, await middleOf(button(page, "Back")), gone(page, ".placing"));
    await pressOn(page.getByText("Other changes"));
    // A change's card is brought to lie where the button will be.
    await button(page, /^Land/).evaluate((card, y) => (card.closest(".body").scrollTop += card.getBoundingClientRect().y + 25 - y), confirm[1]);
    await doubleTap(page, [140, confirm[1]], shown(page, ".placing"));
    assert.equal(await page.locator(".placing").count(), 1, "the turn is not taken");
    await pressOn(page.getByText("More that a turn can do"));
    await doubleTap(page, await middleOf(button(page, "Make it so")), shown(page, ".card"));
    assert.equal(await page.locator(".card, .toolbar [aria-pressed=true]").count(), 2);
    assert.equal(await button(page, "Build").getAttribute("aria-pressed"), "true");
    await assertUntouched();
  }));

test("a tap on the scene puts away a card, a page or the colours, or brings back photo mode's controls, and does no more", () =>
  onAPhone(async (page) => {
    const assertUntouched = await withAStepToRedo(page);
    for (const [opens, selector] of [[["Colour"], ".palette"], [["Menu", "Logbook"], ".page"], [["Menu", "Today", "Let the island decide"], ".card"]]) {
      await press(page, ...opens);
      await shown(page, selector)();
      await doubleTap(page, [195, 200], gone(page, selector));
      await assertUntouched();
    }
    await press(page, "Menu", "Photo");
    const { x, y } = await page.getByLabel("Time of day").boundingBox();
    await press(page, "Hide the controls");
    await doubleTap(page, [x + 20, y + 22], shown(page, ".photo-bar"));
    assert.equal((await inStorage(page, (store) => store("state").get("settings"))).hour, null);
  }));

test("a phone that sleeps across midnight with a change in hand wakes to a new day, and keeps the lore", () =>
  onAPhone(async (page) => {
    const assertUntouched = await withAStepToRedo(page);
    await press(page, "Menu", "Today");
    const takeUpLand = async () => {
      await pressOn(page.getByText("Other changes"));
      await press(page, /^Land/);
    };
    await takeUpLand();
    await page.getByLabel("Your own line for the logbook").fill("For Ada");
    await press(page, "Menu", "Logbook", /^Today/);
    await takeUpLand();
    assert.equal(await page.getByLabel("Your own line for the logbook").inputValue(), "For Ada");

    await setHidden(page, true);
    await setClock(page, "2027-05-04T07:00:00Z");
    await setHidden(page, false);
    await says(page, "Day 2");
    await says(page, "While you were away");
    await page.touchscreen.tap(195, 200);
    await gone(page, ".card")();
    await assertUntouched();
    await press(page, "Menu", "While you were away");
    await says(page, "You were gone for 21 hours");
    await press(page, "Close", /^Today/, /Your line is waiting/, "Make it so");
    await says(page, "For Ada");
  }));

test("Remove asks first, and a removed island can be deleted to free its name", () =>
  onAPhone(async (page) => {
    await press(page, "Menu", "Great Sea");
    const found = async () => {
      await page.getByLabel("Name", { exact: true }).last().fill("Spare");
      await press(page, "As a wild one");
    };
    await found();
    await press(page, /^Spare/, "Remove…", "Cancel", "Remove…", "Remove it");
    await says(page, "Bring back");
    await found();
    await says(page, "There is already an island called Spare");
    await press(page, "Delete…", "Delete for good", "As a wild one");
    await button(page, /^Spare/).waitFor();
    await gone(page, ".notice")();
  }));

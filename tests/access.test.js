// The game for everyone: screen readers, keyboards, batteries and ears. `cargo xtask test` runs this.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { DESKTOP, PHONE, allowMotion, atRest, button, difference, launch, open, press, pressOn, profile } from "./browser.js";
import { savedFloors, says, screenshot, serve, setHidden } from "./browser.js";
import { until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";
let site, browser;

before(async () => {
  site = await serve();
  browser = await launch(site);
});
after(async () => {
  site.stop();
  await browser.close();
});

test("a town is built, and a turn is taken, by keyboard alone", async () => {
  const context = await profile(browser, DESKTOP);
  const page = await open(context, site.address, MONDAY);
  const spoken = (words) => page.locator(".unseen").getByText(words).waitFor({ state: "attached" });
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type("ArrowUp", "Enter", "Enter", "Space");
  await spoken("A tower of 3 floors");
  await type("Delete");
  await spoken("A house of 2 floors");
  await type("ArrowRight", "Enter");
  await spoken("A cottage");
  await type("Control+z", "4", "Enter");
  await says(page, "Undisturbed for");

  await type("t");
  await page.locator(".page.plan:focus").waitFor();
  await type("Tab", "Tab");
  // Firefox stops at a box that scrolls.
  if (await page.locator(".body:focus").count()) await type("Tab");
  await type("Enter");
  await page.locator(".placing .main:focus[aria-disabled=false]").waitFor();
  await type("ArrowLeft", "ArrowDown", "Enter");
  await spoken(/comes to stay|Meet /);
  await context.close();
});

test("keys go by what is marked on them, and none is left held or taken from an input method", async () => {
  const context = await profile(browser, DESKTOP);
  const page = await open(context, site.address, MONDAY);
  const report = (type, event) =>
    page.evaluate(([type, event]) => document.activeElement.dispatchEvent(new KeyboardEvent(type, { bubbles: true, ...event })), [type, event]);

  // Dvorak, and Russian.
  for (const key of [{ key: "l", code: "KeyP" }, { key: "д", code: "KeyL" }]) {
    await report("keydown", key);
    await page.locator(".logbook input").focus();
    await report("keydown", { key: "Escape", isComposing: true });
    await report("keydown", { key: "Escape", keyCode: 229 });
    await page.keyboard.type("zebra");
    await says(page, "Nothing is written here");
    await page.keyboard.press("Escape");
    await page.locator(".page").waitFor({ state: "detached" });
  }
  // On AZERTY, Z lies where W steers.
  await page.mouse.click(550, 350);
  await until("a house", async () => (await savedFloors(page)).length === 1);
  await report("keydown", { key: "z", code: "KeyW", ctrlKey: true });
  await until("the undo", async () => (await savedFloors(page)).length === 0);

  const before = await atRest(page);
  await report("keydown", { key: "q", code: "KeyQ" });
  await until("the view to turn", async () => difference(await screenshot(page), before) > 0.05);
  await report("keydown", { key: "Meta", code: "MetaLeft", metaKey: true });
  await report("keyup", { key: "Meta", code: "MetaLeft" });
  await atRest(page);
  await context.close();
});

test("a field that is entered the moment it appears keeps the focus and its text, and a page gives the focus back", async () => {
  const context = await profile(browser, DESKTOP);
  const page = await open(context, site.address, MONDAY);
  const enterAtOnce = (selector) =>
    new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        const field = document.querySelector(selector);
        if (!field) return;
        watcher.disconnect();
        field.focus();
        field.value = "12";
        field.dispatchEvent(new Event("input"));
        // By then, all that Preact puts off until after a frame has run.
        const report = () => resolve([document.activeElement === field, field.value]);
        requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(report, 100)));
      });
      watcher.observe(document.body, { childList: true, subtree: true });
    });
  const openers = {
    ".logbook input": () => page.keyboard.press("l"),
    ".sea input": () => page.keyboard.press("g"),
    ".plan .body > div > input": () => page.keyboard.press("t").then(() => pressOn(page.locator(".offer").first())),
    ".photo-bar input": () => press(page, "Photo"),
  };
  const found = {};
  for (const [selector, opens] of Object.entries(openers)) {
    const watch = await page.evaluateHandle(`({ outcome: (${enterAtOnce})(${JSON.stringify(selector)}) })`);
    await opens();
    found[selector] = await watch.evaluate(({ outcome }) => outcome);
    await pressOn(button(page, "Close").last());
    await page.locator(selector).waitFor({ state: "detached" });
  }
  assert.deepEqual(found, Object.fromEntries(Object.keys(openers).map((selector) => [selector, [true, "12"]])));

  await button(page, "Share").press("Enter");
  await page.locator(".page.share:focus").waitFor();
  await page.keyboard.press("Escape");
  await page.locator(".page").waitFor({ state: "detached" });
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Share");
  await context.close();
});

test("a hidden game neither draws nor sounds, and a still one draws only what changes", async () => {
  const context = await profile(browser, PHONE);
  await context.addInitScript(() => {
    const ask = requestAnimationFrame;
    const { connect } = AudioNode.prototype;
    Object.assign(window, { drawn: 0 });
    window.requestAnimationFrame = (callback) => (window.drawn++, ask(callback));
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) window.ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      return connect.call(this, to);
    };
  });
  const page = await open(context, site.address, MONDAY);
  const frames = () => page.evaluate(() => window.drawn);
  const rests = () =>
    until("no more frames", async () => {
      const before = await frames();
      await page.waitForTimeout(3000);
      return before > 0 && before === (await frames()) && before;
    });
  const audio = (state) => until(`sound to be ${state}`, () => page.evaluate((wanted) => window.ear.context.state === wanted, state));

  const untouched = await rests();
  await page.touchscreen.tap(180, 300);
  await until("a frame of the new house", async () => (await frames()) > untouched);
  await audio("running");
  const peak = () => {
    const samples = new Float32Array(32768);
    window.ear.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
  assert.ok((await until("a sound", async () => (await page.evaluate(peak)) > 0.005 && page.evaluate(peak))) < 1, "it does not clip");

  const stilled = await rests();
  await allowMotion(page);
  await until("life to move", async () => (await frames()) > stilled + 3);
  await setHidden(page, true);
  await audio("suspended");
  await rests();
  await setHidden(page, false);
  await audio("running");
  await press(page, "Menu");
  await pressOn(page.getByRole("switch", { name: "Mute" }));
  await audio("suspended");
  await pressOn(page.getByRole("switch", { name: "Still picture" }));
  await rests();
  await context.close();
});

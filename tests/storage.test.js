// What the web build asks of a browser's storage, and what it does when that is refused, blocked, failing or damaged.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { PHONE, atRest, buildTown, button, download, faults, goBack, imports, inStorage, open, press, pressOn, profile } from "./browser.js";
import { savedFloors, says, screenshot, share, tapAbout, withBrowser } from "./browser.js";
import { cli, isGreen, until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";
const THURSDAY = "2027-05-06T10:00:00Z";
const NEXT_WEEK = "2027-05-11T10:00:00Z";
/** Longer than the game waits for the player's hands to rest. */
const PAUSE_MS = 5000;
const WARNING = "Keep your island safe";

const scratch = mkdtempSync(join(tmpdir(), "ivyholm-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

/** A phone on which each request for lasting storage, once it is answered, is counted in `window.answers`. */
async function watchedPhone(browser) {
  const phone = await profile(browser, PHONE);
  await phone.addInitScript(() => {
    // Firefox runs this in the blank page too.
    if (!isSecureContext) return;
    const { persist } = StorageManager.prototype;
    window.answers = [];
    StorageManager.prototype.persist = function () {
      return persist.call(this).then((answer) => (window.answers.push(answer), answer));
    };
  });
  return phone;
}

const answers = (page) => page.evaluate(() => window.answers);
const card = (page, title) => page.getByRole("region", { name: title });

async function menuSays(page, words) {
  await press(page, "Menu");
  await says(page, words);
  await press(page, "Close");
}

test("lasting storage is asked for once there is a town, and a refusal is told of once", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await watchedPhone(browser);
    let page = await open(phone, site.address, MONDAY);
    await buildTown(page, 5);
    await page.waitForTimeout(PAUSE_MS);
    assert.deepEqual([await answers(page), await card(page, WARNING).count()], [[], 0]);

    await buildTown(page, 15);
    await card(page, WARNING).getByText("may clear your island").waitFor();
    await screenshot(page, "storage-refused");
    assert.deepEqual([await answers(page), await faults(page)], [[false], []]);
    await press(page, "Install");
    await says(page, "Add to Home Screen");
    await page.evaluate(() => dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (document.title = "Installing") })));
    await press(page, "Install");
    await until("the browser's own offer", async () => (await page.title()) === "Installing");
    assert.match(String((await download(page, "Export…")).bytes), /^ivyholm-save /);
    await card(page, WARNING).waitFor({ state: "detached" });

    for (const [day, expected] of [[THURSDAY, []], [NEXT_WEEK, [false]]]) {
      assert.deepEqual(page.errors, []);
      await page.close();
      page = await open(phone, site.address, day);
      await says(page, "You were gone");
      await press(page, "Close");
      await page.waitForTimeout(PAUSE_MS);
      await until("the request, if one is due", async () => (await answers(page)).length >= expected.length);
      await menuSays(page, "may clear your island");
      assert.deepEqual([await answers(page), await card(page, WARNING).count()], [expected, 0], day);
    }
  }));

test("a tap that was on its way when the warning came builds, and leaves the warning to be read", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, PHONE), site.address, MONDAY);
    // No finger of the test's could be sure to come in time, so the page taps, in the instant that the card appears.
    await page.evaluate((title) => {
      new MutationObserver((_, observer) => {
        const box = document.querySelector(`.card[aria-label="${title}"]`)?.getBoundingClientRect();
        if (!box) return;
        observer.disconnect();
        window.underCard = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).className;
        const finger = { pointerType: "touch", pointerId: 9, clientX: innerWidth / 2, clientY: innerHeight / 2 };
        for (const type of ["pointerdown", "pointerup"]) document.querySelector(".scene").dispatchEvent(new PointerEvent(type, finger));
      }).observe(document.body, { childList: true, subtree: true });
    }, WARNING);
    await buildTown(page, 15);
    await card(page, WARNING).waitFor();
    assert.equal(await page.evaluate(() => window.underCard), "scene");
    await until("that tap's floor", async () => (await savedFloors(page)).length > 15);
    await pressOn(button(card(page, WARNING), "Close"));
    await card(page, WARNING).waitFor({ state: "detached" });
    assert.deepEqual(page.errors, []);
  }));

test("storage that is granted needs no warning", () =>
  withBrowser({ storage: "lasting" }, async (site, browser) => {
    const page = await open(await watchedPhone(browser), site.address, MONDAY);
    await buildTown(page, 15);
    await menuSays(page, "has promised to keep your island");
    assert.deepEqual([await card(page, WARNING).count(), await inStorage(page, (store) => store("state").count("warned")), page.errors], [0, 0, []]);
  }));

test("where storage is blocked the game plays, says that nothing is kept, and still exports", () =>
  withBrowser({ storage: "blocked" }, async (site, browser) => {
    const page = await open(await profile(browser, PHONE), site.address, MONDAY);
    const warning = card(page, "Nothing is being kept");
    const objectsToLeaving = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await warning.waitFor();
    await screenshot(page, "storage-blocked");
    assert.deepEqual([await faults(page), await objectsToLeaving()], [[], false]);
    await pressOn(button(warning, "Close"));

    await tapAbout(page, objectsToLeaving);
    await warning.waitFor();
    const { bytes } = await download(page, "Export…");

    const name = await page.locator("h1").innerText();
    await press(page, "Menu", "Begin a new sea…");
    await says(page, "a backup lasts only until this page closes");
    await press(page, "From a sandbank");
    await until("a sea with no town", async () => !(await objectsToLeaving()));
    await goBack(page);
    await until("the town to be back", objectsToLeaving);
    assert.equal(await page.locator("h1").innerText(), name);

    await press(page, "Menu", "Check this device");
    await says(page, "The game plays here, but nothing is being kept.");
    assert.deepEqual(page.errors, []);

    const next = await open(page.context(), site.address, THURSDAY);
    const [chooser] = await Promise.all([next.waitForEvent("filechooser"), press(next, "Import…")]);
    const file = join(scratch, "ivyholm.save");
    writeFileSync(file, bytes);
    await chooser.setFiles(file);
    await says(next, "You were gone for 3 days");
  }));

const failSaves = (page, alsoTheLifeboat) =>
  page.evaluate((alsoTheLifeboat) => {
    const refuse = () => {
      throw new DOMException("there is no room", "QuotaExceededError");
    };
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      return key === "sea" ? refuse() : put.call(this, value, key);
    };
    if (alsoTheLifeboat) Storage.prototype.setItem = refuse;
  }, alsoTheLifeboat);

test("a tap outlasts a reload just after it, and a second tab that opens while saves fail", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE);
    const first = await open(phone, site.address, MONDAY);
    const hasFloors = (page, count) => until(`${count} floors`, async () => (await savedFloors(page)).length === count);
    await hasFloors(first, 0);
    await first.evaluate(() => addEventListener("pointerup", () => setTimeout(() => location.reload())));
    await Promise.all([first.waitForEvent("load"), first.touchscreen.tap(180, 300)]);
    await hasFloors(first, 1);

    const tapUnsaved = async (page) => {
      await atRest(page);
      await page.touchscreen.tap(180, 300);
      await says(page, "is not being saved");
    };
    await failSaves(first, false);
    await tapUnsaved(first);
    const second = await open(phone, site.address, MONDAY);
    await hasFloors(second, 2);

    await failSaves(second, true);
    await tapUnsaved(second);
    await open(phone, site.address, MONDAY);
    await says(second, "could not be saved. Export them");
    await second.bringToFront();
    const rescued = JSON.parse(String((await download(second, "Export…")).bytes).split("\n")[1]).sea;
    assert.equal(rescued.islands[0].state.plots.flatMap(([, { column }]) => column?.floors ?? []).length, 3);
  }));

test("a tab that closed between a new sea's backup and its first save opens that sea, with no word of damage", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE);
    let page = await open(phone, site.address, MONDAY);
    await until("the first save", () => inStorage(page, (store) => store("state").count("sea")));
    await page.goto(`${site.address}notices.txt`);
    await page.evaluate(() => localStorage.clear());
    await inStorage(page, (store) => store("state").delete("sea"));

    page = await open(phone, site.address, "2027-05-03T10:05:00Z");
    await atRest(page);
    assert.equal(await page.getByText("could not be read").count(), 0);
    await until("a save of it", () => inStorage(page, (store) => store("state").count("sea")));
  }));

test("a sea that was imported is the one that is recovered, and the one before it can be told, returned to and deleted", () =>
  withBrowser({}, async (site, browser) => {
    const [home, file] = [join(scratch, "import"), join(scratch, "import.save")];
    cli(home, MONDAY, "new", "--seed", "7", "--name", "Incomer");
    cli(home, MONDAY, "export-sea", file);
    const phone = await profile(browser, PHONE);
    let page = await open(phone, site.address, MONDAY);
    const name = await page.locator("h1").innerText();
    await until("the day's backup", () => inStorage(page, (store) => store("backups").count()));
    await imports(page, file);
    await until("its backups", async () => (await inStorage(page, (store) => store("backups").count())) === 3);
    await page.goto(`${site.address}notices.txt`);
    await page.evaluate(() => localStorage.clear());
    await inStorage(page, (store) => store("state").put(new TextEncoder().encode("ivyholm-save 2 0\n{"), "sea"));

    page = await open(phone, site.address, MONDAY);
    await says(page, "the newest good backup was opened");
    await says(page, "Incomer");
    await press(page, "Menu", "Earlier seas");
    for (const words of [name, "Day 1, no houses", /Last played 3 May 2027/]) await says(page, words);
    assert.ok(share(PNG.sync.read(await page.locator(".earlier svg").screenshot()), isGreen) > 0.1, "it has a picture");
    await press(page, "Go back to it");
    await says(page, "You are back on this sea");
    await until("the one backup of a replaced sea", async () => (await inStorage(page, (store) => store("backups").getAllKeys())).filter((key) => key[1] === "replaced").length === 1);
    await press(page, "Menu", "Earlier seas");
    await says(page, "Incomer");
    await press(page, "Delete…", "Delete for good");
    await says(page, "There are none");
  }));

// A browser's storage as version 0.1.0 left it, and a logbook that is too long to read at the start.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, download, goBack, imports, inStorage, open, press, profile, says, withBrowser } from "./browser.js";
import { cli, until } from "./desktop.js";

const FROZEN = fileURLToPath(new URL("frozen", import.meta.url));
/** When the frozen sea was last saved. */
const THEN = "2027-09-22T07:00:00Z";
const daysOn = (days) => new Date(Date.parse(THEN) + days * 86_400_000).toISOString();

const scratch = mkdtempSync(join(tmpdir(), "ivyholm-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

const frozen = (name) => readFileSync(join(FROZEN, name), "utf8");
const saved = (page) => inStorage(page, (store) => store("state").get("sea"));
const occasions = async (page) => (await inStorage(page, (store) => store("backups").getAllKeys())).map((key) => key[1]);

/** A page of the site on which no game runs. */
async function bystander(context, site) {
  const page = await context.newPage();
  await page.goto(`${site.address}notices.txt`);
  return page;
}

async function storeAsFirstRelease(page) {
  await page.evaluate(() => {
    const opening = indexedDB.open("ivyholm", 1);
    opening.onupgradeneeded = () => ["state", "pages", "backups", "damaged"].forEach((name) => opening.result.createObjectStore(name, { autoIncrement: name === "damaged" }));
    return new Promise((resolve) => (opening.onsuccess = () => resolve()));
  });
  const pages = readdirSync(join(FROZEN, "home/logbook")).map((file) => [file.replace(".json", ""), frozen(`home/logbook/${file}`)]);
  const put = (store, { save, pages, settings, backup }) => {
    const bytes = (text) => new TextEncoder().encode(text);
    pages.forEach(([name, text]) => store("pages").put(bytes(text), name));
    store("backups").put(bytes(backup), [1, "daily", "Wed Sep 22 2027", 205]);
    store("state").put(settings, "settings");
    return store("state").put(bytes(save), "sea");
  };
  await inStorage(page, put, { save: frozen("home/sea.save"), pages, settings: JSON.parse(frozen("settings.json")), backup: frozen("exported.save") });
}

test("the first release's sea is kept as it was before it is saved anew, wherever that is cut off", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE, { timezoneId: "Europe/Berlin" });
    const watcher = await bystander(phone, site);
    await storeAsFirstRelease(watcher);
    await phone.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      const full = new URLSearchParams(location.search).get("full");
      IDBObjectStore.prototype.put = function (value, key) {
        if (this.name === full || key === full) throw new DOMException("there is no room", "QuotaExceededError");
        return put.call(this, value, key);
      };
    });

    for (const [full, copies] of [["backups", 0], ["pages", 1], ["sea", 1]]) {
      const page = await open(phone, `${site.address}?full=${full}`, THEN);
      await says(page, "is not being saved: there is no room");
      await page.close({ runBeforeUnload: false });
      assert.ok((await saved(watcher)) === frozen("home/sea.save"), full);
      assert.equal(await inStorage(watcher, (store) => store("pages").count()), 2, full);
      assert.equal((await occasions(watcher)).filter((occasion) => occasion === "upgrade").length, copies, full);
    }

    let page;
    for (let day = 0; day <= 7; day++) {
      await page?.close();
      page = await open(phone, site.address, daysOn(day));
      await until("the day's save", async () => new RegExp(`^ivyholm-save 2 .*"day":${205 + day},`, "s").test(await saved(watcher)));
    }
    assert.deepEqual(await occasions(watcher), ["upgrade", ...Array(7).fill("daily")]);
    assert.deepEqual(await inStorage(watcher, (store) => store("state").get("settings")), { ...JSON.parse(frozen("settings.json")), guessesHemisphere: true, version: 1 });
    await press(page, "Menu");
    assert.ok(String((await download(page, "Export day 206")).bytes) === frozen("exported.save"));
    assert.deepEqual(page.errors, []);
  }));

test("a long logbook's older pages are fetched only to be read or exported, and come back with a replaced sea", () =>
  withBrowser({}, async (site, browser) => {
    const [home, file, now] = [join(scratch, "old"), join(scratch, "old.save"), daysOn(1400)];
    cli(home, THEN, "new", "--seed", "1", "--name", "Elder");
    cli(home, now, "export-sea", file);
    const logbookOf = (save) => String(save).split("\n").slice(2).join("\n");
    const [first] = cli(home, now, "log");

    const phone = await profile(browser, PHONE);
    await phone.addInitScript(() => {
      const { get } = IDBObjectStore.prototype;
      window.fetched = 0;
      IDBObjectStore.prototype.get = function (key) {
        window.fetched += Number(this.name === "pages");
        return get.call(this, key);
      };
    });
    let page = await open(phone, site.address, now);
    await imports(page, file);
    await until("the import to be saved", async () => (await saved(page))?.includes("Elder"));
    const again = async () => {
      await page.close();
      page = await open(phone, site.address, now);
    };

    await again();
    const before = await saved(page);
    await page.touchscreen.tap(180, 300);
    await until("the tap to be saved", async () => (await saved(page)) !== before);
    assert.deepEqual([await page.evaluate(() => window.fetched), await inStorage(page, (store) => store("pages").count())], [4, 13]);
    await press(page, "Menu", "Logbook");
    await page.locator(".search input").fill(first.lore);
    await says(page, first.lore);

    await again();
    await press(page, "Menu", "Begin a new sea…", "From a sandbank");
    await until("the new sea to be saved", async () => !(await saved(page)).includes("Elder"));
    await again();
    await goBack(page);
    await page.locator("h1").getByText("Elder").waitFor();
    await press(page, "Menu");
    assert.ok(logbookOf((await download(page, "Export…")).bytes) === logbookOf(readFileSync(file)));

    await until("the sea to be saved", async () => (await saved(page)).includes("Elder"));
    // The export has fetched every page. A save from this tab would put a lost one back, and so would one that it left unfinished.
    await page.close();
    page = await bystander(phone, site);
    await page.evaluate(() => localStorage.clear());
    const oldest = BigInt(/"pages":\[(\d+)/.exec(await saved(page))[1]).toString(16).padStart(16, "0");
    await inStorage(page, (store, name) => store("pages").delete(name), oldest);
    await again();
    await says(page, "No copy of 512 old posts");
    await imports(page, file);
    await until("the import to bring the page back", () => inStorage(page, (store, name) => store("pages").count(name), oldest));
    assert.deepEqual(page.errors, []);
  }));

// The check of a device, and the notices, in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { BACK_ENDS, PHONE, SITE, button, faults, inStorage, open, pasted, press, pressOn, profile, says, screenshot, share, withBrowser } from "./browser.js";
import { isGreen, until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";

for (const backEnd of BACK_ENDS) {
  test(`${backEnd}: the check draws, saves and gives a report to copy, and leaves the sea alone`, () =>
    withBrowser({ backEnd }, async (site, browser) => {
      const page = await open(await profile(browser, PHONE, { timezoneId: "Asia/Kathmandu" }), site.address, MONDAY);
      const sea = () => inStorage(page, (store) => store("state").get("sea"));
      const before = await until("the first save", sea);
      await press(page, "Menu", "Check this device");
      await button(page, "Copy the report").waitFor();
      await screenshot(page, `${backEnd}-check`);
      assert.match(await page.locator("dialog h3").innerText(), /^Everything works on this device/, await page.locator(".report").innerText());
      assert.ok(share(PNG.sync.read(await page.locator(".known-scene").screenshot()), isGreen) > 0.08);
      assert.deepEqual(await faults(page), []);
      await press(page, "Copy the report");
      await says(page, "Copied.");

      const report = await pasted(page);
      const lines = [
        /^Everything works on this device/,
        /^Test picture: drawn as it should be$/m,
        /^Test save: written and read back$/m,
        /^Frame time: \d+\.\d ms/m,
        /^Quality: (Light|Fine)\w*, chosen automatically$/m,
        new RegExp(`^Drawing: ${backEnd}, in the browser$`, "m"),
        /^Graphics: .*(swiftshader|llvmpipe)/im,
        /^Time zone: Asia\/Kat\w+, UTC\+05:45$/m,
        /^Version: Ivyholm \d+\.\d+\.\d+$/m,
        /^System: .*Linux/m,
      ];
      lines.forEach((line) => assert.match(report, line));
      assert.ok(!report.includes(await page.locator("h1").innerText()), "it does not name the island");
      const databases = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
      assert.deepEqual([databases, await sea(), page.errors], [["ivyholm"], before, []]);
    }));
}

test("the check tells of a device that draws wrongly, and of a store that is full", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, PHONE), site.address, MONDAY);
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      const gl = WebGL2RenderingContext.prototype;
      const { drawElementsInstanced } = gl;
      window.mend = () => [Object.assign(IDBObjectStore.prototype, { put }), Object.assign(gl, { drawElementsInstanced })];
      gl.drawElementsInstanced = () => undefined;
      IDBObjectStore.prototype.put = function (value, key) {
        if (value instanceof Uint8Array) throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
        return put.call(this, value, key);
      };
    });
    await press(page, "Menu", "Check this device");
    await says(page, "Something is wrong on this device.");
    await screenshot(page, "check-failed");
    await says(page, /FAILED: \d+% of it is not as it should be/);
    await says(page, "FAILED: The quota has been exceeded.");

    await page.evaluate(() => void window.mend());
    await press(page, "Check again");
    await says(page, "Everything works on this device");
  }));

test("the notices open from the menu, offline too", () =>
  withBrowser({}, async (site, browser) => {
    const phone = await profile(browser, PHONE);
    let page = await open(phone, site.address, MONDAY);
    await until("the game to be kept for offline play", () => page.evaluate(async () => Boolean(await caches.match("webgl.pack"))));
    await page.close();
    site.stop();
    page = await open(phone, site.address, MONDAY);
    await press(page, "Menu", "Licences");
    await pressOn(page.getByText("The font Alegreya: OFL-1.1"));
    await says(page, "SIL OPEN FONT LICENSE");
    await screenshot(page, "notices");
    assert.deepEqual([await faults(page), page.errors], [[], []]);
    const { x, y } = await button(page, "Close").boundingBox();
    await page.locator("summary").last().scrollIntoViewIfNeeded();
    await page.touchscreen.tap(x + 22, y + 22);
    await page.getByRole("dialog", { name: "Menu" }).waitFor();
  }));

test("the notices name the libraries of every platform, and none of our own", () => {
  const notices = readFileSync(join(SITE, "notices.txt"), "utf8");
  const shipped = ["wgpu", "tauri", "gtk", "objc2", "webview2-com", "jni", "wasm-bindgen", "clap", "preact", "xz-decompress", "@tauri-apps/api"];
  assert.deepEqual(shipped.filter((name) => !new RegExp(`^${name} \\d`, "m").test(notices)), []);
  assert.match(notices, /Mozilla Public License/);
  assert.doesNotMatch(notices, /^(ivyholm|proptest|xtask)\S* \d|undefined|<year>/m);
});

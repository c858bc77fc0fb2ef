// Towns from Townscaper, and a friend's newer code, in a browser.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, button, faults, open, phoneOf, press, profile, says, screenshot, stroke, withBrowser } from "./browser.js";
import { cli, until } from "./desktop.js";
import { scapeFile } from "./scape.js";

const MONDAY = "2027-05-03T10:00:00Z";

async function paste(page, text) {
  await press(page, "Menu", "Share");
  await page.getByPlaceholder("Paste a code or a link").fill(text);
  await press(page, "Visit");
}

const inFrame = async (page) => parseInt((await page.locator(".town [role=status]").textContent()).replaceAll(",", ""));

test("a pasted string opens as a visit, and a chosen file is framed with a finger and becomes the player's", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, phoneOf(390, 844)), site.address, MONDAY);
    await paste(page, "Look! https://oskarstalberg.com/Townscaper/#FC5ADI3TQN");
    await says(page, "All 2 columns came over");
    await press(page, "Go home", "Menu", "Share");

    const choosing = page.waitForEvent("filechooser");
    await press(page, "Choose a .scape file");
    await (await choosing).setFiles({ name: "Town0.scape", mimeType: "application/octet-stream", buffer: Buffer.from(`\ufeff${scapeFile(60)}`, "utf16le") });
    await says(page, "columns are in the frame");
    assert.deepEqual(await faults(page), []);
    await screenshot(page, "framing");
    const [atFirst, { x, y, width, height }] = [await inFrame(page), await page.locator(".town-plan").boundingBox()];
    await stroke(page, ...[0.5, 0.3, 0.1, 0.01].map((share) => [[x + width * share, y + height * share]]));
    await until("the frame to move", async () => (await inFrame(page)) < atFirst / 2);
    await press(page, "Bring this part");
    await says(page, "lay outside the frame");
    await screenshot(page, "brought");
    await press(page, "Build on a copy");
    await says(page, "is yours to build on");
    assert.deepEqual(page.errors, []);
  }));

test("a dropped file is framed by keys, and one that is too large or no town says so", () =>
  withBrowser({}, async (site, browser) => {
    const page = await open(await profile(browser, DESKTOP), site.address, MONDAY);
    const drop = (text, copies = 1) =>
      page.evaluate(
        ([text, copies]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text.repeat(copies)], "Town0.scape"));
          const target = document.elementFromPoint(300, 300);
          return ["dragover", "drop"].map((type) => target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true })));
        },
        [text, copies],
      );
    assert.deepEqual(await drop("Dear diary"), [false, false], "the browser must not go to the file");
    await says(page, "not a Townscaper town");
    await drop("x", (16 << 20) + 1);
    await says(page, "larger than 16 MiB");
    await drop(scapeFile(60));
    await says(page, "columns are in the frame");
    const atFirst = await inFrame(page);
    for (let presses = 0; presses < 24; presses++) await page.locator(".town-plan").press("ArrowUp");
    await until("the frame to move", async () => (await inFrame(page)) < atFirst * 0.7);
    await page.keyboard.press("Escape");
    await page.locator(".town-plan").waitFor({ state: "detached" });
  }));

test("a friend's newer link brings their island up to date, and an older one asks first", (t) =>
  withBrowser({}, async (site, browser) => {
    const friend = mkdtempSync(join(tmpdir(), "ivyholm-friend-"));
    t.after(() => rmSync(friend, { recursive: true }));
    cli(friend, MONDAY, "new", "--seed", "5", "--name", "Alder");
    const { code: first } = cli(friend, MONDAY, "share");
    const clearing = String(cli(friend, MONDAY, "show").clearing);
    cli(friend, MONDAY, "build", clearing, clearing);

    const page = await open(await profile(browser, phoneOf(390, 844)), site.address, MONDAY);
    await paste(page, first);
    await press(page, "Add as a neighbour", "Go home");
    await paste(page, cli(friend, MONDAY, "share").link);
    await press(page, "A new house");
    assert.deepEqual(await faults(page), []);
    await screenshot(page, "news");
    await press(page, "Bring up to date");
    await says(page, "Alder now looks like this");
    await paste(page, first);
    await says(page, "came from a newer code");
    assert.equal(await button(page, "Bring up to date").count(), 0);
    await press(page, "Keep Alder as it is");
    await button(page, "Build").waitFor();
  }));

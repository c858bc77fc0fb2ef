// Every screen fits, can be reached and is accessible, and the phone's is quiet.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { DESKTOP, button, faults, launch, open, phoneOf, press, pressOn, profile, says, screenshot, serve, takeColour, tapAbout } from "./browser.js";
import { until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00Z";
const TOWN = readFileSync(new URL("frozen/town.code.txt", import.meta.url), "utf8").trim();
let site, browser;

before(async () => {
  site = await serve();
  browser = await launch(site);
});
after(async () => {
  site.stop();
  await browser.close();
});

/** Whatever lies outside the safe area, over something else or out of a finger's reach, or is cut off at its side. */
function misfits([top, right, bottom, left]) {
  const all = (selector) => [...(document.querySelector("dialog")?.parentElement ?? document).querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  const [box, named] = [(one) => one.getBoundingClientRect(), (one) => `${one.className} ${one.textContent.slice(0, 30)}`];
  const found = [];
  for (const paper of all(".paper:not(bdi)")) {
    const at = box(paper);
    if (at.top < top || at.left < left || at.right > innerWidth - right || at.bottom > innerHeight - bottom) found.push(`unsafe: ${named(paper)}`);
  }
  const papers = all(".paper:not(dialog)");
  papers.forEach((one, index) => {
    const overlaps = (other, [a, b] = [box(one), box(other)]) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;
    found.push(...papers.slice(index + 1).filter((other) => overlaps(other)).map((other) => `${named(one)} overlaps ${named(other)}`));
  });
  found.push(...all(".body, .toolbar, .named").filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => `too wide: ${named(one)}`));
  for (const control of all(document.querySelector("dialog") ? "dialog button" : "button").filter((one) => !one.closest(".body"))) {
    const { x, y, width, height } = box(control);
    if (![3, height - 3].every((down) => control.contains(document.elementFromPoint(x + width / 2, y + down)))) found.push(`cut off: ${named(control)}`);
  }
  for (const body of all(".body")) {
    const hasMore = body.scrollHeight - body.clientHeight - body.scrollTop > 20;
    if (hasMore && !body.parentElement.matches(".below")) found.push(`scrolls unseen: ${named(body)}`);
    if (hasMore && body.clientHeight < 44) found.push(`no room: ${named(body)}`);
  }
  return found;
}

const SCREENS = [
  { name: "narrow phone", device: phoneOf(320, 568), hour: "10", insets: [20, 0, 0, 0] },
  { name: "phone with large text", device: phoneOf(390, 844), hour: "23", insets: [47, 0, 34, 0], textSize: "160%" },
  { name: "phone on its side", device: phoneOf(740, 340), hour: "17", insets: [0, 47, 21, 47] },
  { name: "desktop", device: DESKTOP, hour: "23", insets: [0, 0, 0, 0] },
];

for (const { name, device, hour, insets, textSize } of SCREENS) {
  test(`every screen fits and is accessible on a ${name} at ${hour}:00`, async () => {
    const context = await profile(browser, device);
    const found = [];
    const start = async (day) => {
      const page = await open(context, site.address, `${day}T${hour}:00:00Z`);
      const style = Object.fromEntries(["top", "right", "bottom", "left"].map((side, index) => [`--safe-${side}`, `${insets[index]}px`]));
      await page.evaluate((style) => Object.entries(style).forEach((entry) => document.documentElement.style.setProperty(...entry)), { ...style, "font-size": textSize ?? "" });
      return page;
    };
    let page = await start("2027-05-03");
    const check = async (screen, sign) => {
      await page.locator(sign).first().waitFor();
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      await page.locator("[aria-disabled=true]").first().waitFor({ state: "detached" });
      if (process.env.IVYHOLM_SCREENSHOTS) await screenshot(page, `${name}-${screen}`);
      found.push(...[...(await faults(page)), ...(await page.evaluate(misfits, insets))].map((fault) => `${screen}: ${fault.slice(0, 200)}`));
    };
    const fromMenu = async (item, sign) => {
      await press(page, "Menu", item);
      await check(sign, `.page.${sign}`);
    };
    await check("first", ".hint");
    await press(page, "Paint");
    await page.locator(".scene").press("ArrowUp");
    await page.keyboard.press("Enter");
    await check("refusal", ".notice");
    if (device.isMobile) await press(page, "Colour");
    await check("colours", ".palette");

    const earlier = page;
    page = await start("2027-10-20");
    await says(earlier, "another tab");
    found.push(...(await faults(earlier)));
    await earlier.close();
    await check("away", ".card");
    assert.match(await page.locator(".unseen [aria-live]").first().textContent(), /While you were away.*more days are in the logbook/);
    await press(page, "Menu");
    await check("menu", "dialog");
    assert.equal(/click|Ctrl/i.test(await page.locator("dialog dl").first().innerText()), !(await page.evaluate(() => matchMedia("(any-pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches)));
    await press(page, "Begin a new sea…");
    await check("question", ".question");
    await page.goBack();
    await page.locator("dialog").waitFor({ state: "detached" });
    await fromMenu("Today", "plan");
    await pressOn(page.locator(".offer").first());
    await pressOn(page.getByText("More that a turn can do"));
    await check("placing", ".placing");
    await press(page, "Make it so");
    await check("turn", ".card .vignette");
    await press(page, "Menu", "This island");
    await check("island", ".card .switch");
    await pressOn(button(page, /has a wish/).first());
    await check("wish", ".card .actions");
    await fromMenu("Logbook", "logbook");
    await fromMenu("Rulebook", "rulebook");
    await fromMenu("Album", "album");
    await fromMenu("Timelapse", "timelapse");
    await fromMenu("Great Sea", "sea");
    for (let count = 5; count <= 9; count++) {
      await press(page, "As a wild one");
      await page.locator("tbody").nth(count - 1).waitFor();
    }
    await pressOn(page.locator("td button").first());
    await check("island-actions", "td input");
    await press(page, "Menu", "Share");
    await pressOn(page.getByText("QR code of the link"));
    await check("share", ".qr");
    await page.evaluate((code) => (location.hash = code), TOWN);
    await check("visit", ".visit");
    await press(page, "Go home", "Menu", "Photo");
    await check("photo", ".photo-bar");
    assert.deepEqual([found, page.errors], [[], []]);
    await context.close();
  });
}

test("after eleven taps the controls cover at most 18% of a phone, none has moved, and the tools fit one row of the narrowest", async (report) => {
  const context = await profile(browser, phoneOf(390, 844));
  let page = await open(context, site.address, MONDAY);
  const places = (...names) => Promise.all(names.map((name) => button(page, name).boundingBox()));
  const fixed = await places("Menu", "Build", "Colour", "Undo");
  await takeColour(page, "Slate");
  await tapAbout(page, (tap) => tap === 11);
  await says(page, "Open Today");
  await page.locator(".notice").waitFor({ state: "detached" });
  const covered = await page.evaluate(() => {
    const boxes = [...document.querySelectorAll(".paper")].map((paper) => paper.getBoundingClientRect());
    return boxes.reduce((sum, { width, height }) => sum + width * height, 0) / (innerWidth * innerHeight);
  });
  report.diagnostic(`the controls cover ${(covered * 100).toFixed(1)}%`);
  assert.ok(covered > 0.05 && covered <= 0.18);
  fixed.push(...(await places(/^Today/)));

  await page.close();
  page = await open(context, site.address, "2027-05-04T10:00:00Z");
  await press(page, "Close", "Undo");
  await button(page, "Redo").waitFor();
  assert.deepEqual(await places("Menu", "Build", "Colour", "Undo", /^Today/), fixed);
  assert.equal(await button(page, "Colour").getAttribute("title"), "Slate");

  await page.setViewportSize({ width: 320, height: 568 });
  const rows = await page.locator(".toolbar").evaluate((bar) => new Set([...bar.children].map((tool) => tool.offsetTop)).size);
  assert.equal(rows, 1);
  await context.close();
});

for (const [name, device, keyboard] of [["upright", phoneOf(390, 844), 340], ["on its side", phoneOf(844, 390), 210]]) {
  test(`the lore and name fields stay in sight above the keyboard of a phone that is ${name}`, async () => {
    const context = await profile(browser, device);
    const page = await open(context, site.address, MONDAY);
    const { width, height } = device.viewport;
    // Android's webview shrinks the page. Browsers lay the keyboard over it, and shrink only the visual viewport.
    const keyboards = [
      (covered) => page.setViewportSize({ width, height: height - covered }),
      (covered) =>
        page.evaluate((covered) => {
          Object.defineProperty(visualViewport, "height", { get: () => innerHeight - covered, configurable: true });
          visualViewport.dispatchEvent(new Event("resize"));
        }, covered),
    ];
    const typeInto = async (field, text) => {
      for (const show of keyboards) {
        await pressOn(field);
        await show(keyboard);
        const isInSight = (input, edge) => {
          const { x, top, bottom } = input.getBoundingClientRect();
          return bottom <= edge && [top + 6, bottom - 6].every((y) => document.elementFromPoint(x + 20, y) === input);
        };
        await until("the field to be above the keyboard", () => field.evaluate(isInSight, height - keyboard), 15_000);
        await page.keyboard.type(text);
        await show(0);
      }
    };
    await press(page, "Menu", "Today");
    await pressOn(page.locator(".offer").first());
    await typeInto(page.getByLabel("Your own line for the logbook"), "la");
    await press(page, "Make it so");
    await says(page, "lala");
    await press(page, "Menu", "Great Sea");
    await typeInto(page.getByLabel("Name", { exact: true }), "bo");
    await press(page, "As mine");
    await page.locator("td").getByText("bobo").waitFor();
    await context.close();
  });
}

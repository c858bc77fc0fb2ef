// The web build in a real browser, served from loopback. It is Chromium, unless `IVYHOLM_BROWSER` says `firefox`.
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { PNG } from "pngjs";
import { isGreen, until } from "./desktop.js";

const BROWSER = process.env.IVYHOLM_BROWSER ?? "chromium";
const engine = await import(`./engines/${BROWSER}.js`);
export const { BACK_ENDS, allowMotion, forceDarkMode, installFaults, stroke } = engine;

export const SITE = fileURLToPath(new URL("../dist/web", import.meta.url));
export const phoneOf = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const PHONE = phoneOf(360, 640);
export const DESKTOP = { viewport: { width: 1100, height: 700 } };

/** Software drawing on a busy machine is slow. */
const PATIENCE_MS = Number(process.env.IVYHOLM_PATIENCE_MS ?? 120_000);
/** The browser maps it to the server's port, so that links, and with them their QR codes, are the same in every run. */
const HOST = "ivyholm.localhost";
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".png": "image/png", ".txt": "text/plain; charset=utf-8", ".webmanifest": "application/manifest+json" };

/** Serves the build from a folder below the root, as GitHub Pages does, and notes the size of each file asked for. Those that are `withheld` fail. */
export async function serve() {
  const [served, withheld] = [new Map(), new Set()];
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace("/game/", "") || "index.html";
    if (!/^[\w.]+$/.test(name) || !existsSync(join(SITE, name))) return response.writeHead(404).end();
    if (withheld.has(name)) return response.writeHead(503).end();
    const contents = readFileSync(join(SITE, name));
    served.set(name, contents.length);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://${HOST}/game/`, host: HOST, port: server.address().port, served, withheld, stop };
}

/** `storage` is how the browser treats a site's data: "clearable", "lasting" or "blocked". */
export const launch = (site, { backEnd = "WebGL 2", storage = "clearable" } = {}) => engine.launch(site, { backEnd, storage });

export async function withBrowser(options, play) {
  const site = await serve();
  const browser = await launch(site, options);
  try {
    await play(site, browser);
  } finally {
    site.stop();
    await browser.close();
  }
}

/** A browser profile. Its picture is still unless asked otherwise, since software drawing would starve the tests. */
export async function profile(browser, device, options = {}) {
  const context = await browser.newContext({ ...device, timezoneId: "UTC", locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return Object.assign(context, { hasTouch: Boolean(device.hasTouch) });
}

/** Opens the game with a clock that stands at `time`, and always the same new sea. Errors on the page gather in `page.errors`. */
export async function open(context, address, time) {
  const page = await engine.newPage(context);
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  await page.addInitScript((now) => {
    const random = crypto.getRandomValues.bind(crypto);
    Date.now = () => now;
    addEventListener("pointerup", (event) => (window.lastPress = event), true);
    // A lone random number is the seed of a new sea.
    crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(4) : random(numbers));
  }, Date.parse(time));
  await page.goto(address);
  await page.locator(".name, .stopped").waitFor();
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Waits for words that can be seen: an element that holds them is the topmost thing somewhere within its box. */
export function says(page, words) {
  const isUncovered = (element) => {
    // Remarks let a press through, and would not be found by it. The clear button over the island's name hides nothing.
    const textContent = ".hint, .notice { pointer-events: auto !important } .name button { pointer-events: none !important }";
    const style = document.head.appendChild(Object.assign(document.createElement("style"), { textContent }));
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getClientRects()[0];
    const isOnTop = [0.1, 0.5, 0.9].some((down) => element.contains(document.elementFromPoint(x + width / 2, y + height * down)));
    style.remove();
    return isOnTop;
  };
  const found = page.locator(".controls, .stopped").getByText(words).filter({ visible: true });
  const isSeen = async () => (await Promise.all((await found.all()).map((one) => one.evaluate(isUncovered, null, { timeout: 2000 })))).includes(true);
  return until(`the words ${words}`, isSeen, PATIENCE_MS);
}

/** Presses a control where it is drawn, with a finger if the device has a touch screen, and never as the second half of a double tap. */
export async function pressOn(control) {
  await control.evaluate(async (element, block) => {
    element.scrollIntoView({ block });
    const [{ x, y, width, height }, last] = [element.getBoundingClientRect(), window.lastPress];
    const isNear = last && Math.hypot(x + width / 2 - last.clientX, y + height / 2 - last.clientY) < 60;
    if (isNear) await new Promise((resolve) => setTimeout(resolve, last.timeStamp + 550 - performance.now()));
  }, engine.SCROLLS_TO);
  await (control.page().context().hasTouch ? control.tap() : control.click());
}

/** Presses buttons by name, one after another. While a sheet is open they are its own. */
export async function press(page, ...names) {
  for (const name of names) await pressOn(button(page.locator("dialog, body:not(:has(dialog))"), name));
}

export async function takeColour(page, name) {
  if (await button(page, "Colour").count()) await press(page, "Colour");
  await press(page, name);
}

export const download = (page, name) => engine.downloadBy(page, () => press(page, name));

export async function imports(page, file) {
  await press(page, "Menu", "Import…");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose the file")]);
  await chooser.setFiles(file);
}

/** Goes back to the newest of the earlier seas. */
export async function goBack(page) {
  await press(page, "Menu", "Earlier seas");
  await pressOn(button(page, "Go back to it").first());
  await page.locator("dialog").waitFor({ state: "detached" });
}

/** The clock stands at this time from now on. */
export const setClock = (page, time) => page.evaluate((now) => void (Date.now = () => now), Date.parse(time));

export const setHidden = (page, isHidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);

/** What the clipboard holds, found as a player would find it. */
export async function pasted(page) {
  const field = await page.evaluateHandle(() => (document.querySelector("dialog") ?? document.body).appendChild(document.createElement("textarea")));
  await field.focus();
  await page.keyboard.press("Control+v");
  const text = await until("the paste", () => field.inputValue());
  await field.evaluate((element) => element.remove());
  return text;
}

export const inStorage = (page, work, argument) =>
  page.evaluate(async ([source, argument]) => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const transaction = (await answer(indexedDB.open("ivyholm"))).transaction(["state", "pages", "damaged", "backups"], "readwrite");
    const result = await answer(new Function(`return ${source}`)()((name) => transaction.objectStore(name), argument));
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    return result instanceof Uint8Array ? new TextDecoder().decode(result) : result;
  }, [String(work), argument]);

/** Taps here and there in the middle of the screen, until there has been enough of that. */
export async function tapAbout(page, isEnough) {
  const { width, height } = page.viewportSize();
  for (let tap = 0; !(await isEnough(tap)); tap++) {
    if (tap > 80) throw new Error("no number of taps was enough");
    await page.touchscreen.tap(width / 2 + ((tap % 4) - 1.5) * 50, height / 2 + ((tap >> 2) % 3) * 35);
  }
}

/** The colour of each floor on the island in view, as the browser has it saved. */
export async function savedFloors(page) {
  const save = await until("a save", () => inStorage(page, (store) => store("state").get("sea")));
  const { islands, current } = JSON.parse(save.split("\n")[1]).sea;
  return islands[current].state.plots.flatMap(([, { column }]) => column?.floors ?? []);
}

/** Taps until the saved island has so many floors. */
export async function buildTown(page, floors) {
  const saved = async () => (await savedFloors(page)).length;
  for (let lacking = floors - (await saved()); lacking > 0; lacking = floors - (await saved())) {
    await tapAbout(page, (tap) => tap === lacking);
    await until("the taps to be saved", async () => (await saved()) > floors - lacking);
    await page.waitForTimeout(2500);
  }
}

/** The picture, once it shows the island and no longer changes. */
export async function atRest(page, name) {
  let before = await screenshot(page);
  return until("the picture to rest", async () => {
    await page.waitForTimeout(1000);
    const [last, now] = [before, (before = await screenshot(page, name))];
    return difference(last, now) < 0.002 && share(now, isGreen) > 0.05 && now;
  });
}

/** What axe-core objects to, and each control that is too small for a finger or lies off the side of the screen. */
export async function faults(page) {
  await page.evaluate(`window.axe || (0, eval)(${JSON.stringify(axe.source)}) && 0`);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const isAmiss = (control) => {
      const { width, height, left, right } = control.getBoundingClientRect();
      return control.checkVisibility() && (Math.min(width, height) < 43.9 || left < 0 || right > innerWidth);
    };
    const amiss = [...document.querySelectorAll("button, input, select, summary")].filter(isAmiss);
    return [...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), ...amiss.map((control) => control.outerHTML)];
  });
}

/** With `IVYHOLM_SCREENSHOTS` set, a named one is kept in that folder. */
export async function screenshot(page, name) {
  const png = await page.screenshot();
  if (name && process.env.IVYHOLM_SCREENSHOTS) writeFileSync(join(process.env.IVYHOLM_SCREENSHOTS, `${BROWSER}-${name}.png`), png);
  return PNG.sync.read(png);
}

/** The share of a picture's pixels that pass a test, which is given each one's colour and offset. */
export function share({ data }, test) {
  let count = 0;
  for (let offset = 0; offset < data.length; offset += 4) count += Number(test(data.subarray(offset, offset + 3), offset));
  return count / (data.length / 4);
}

export const difference = (a, b) => share(a, (colour, offset) => colour.some((value, i) => Math.abs(value - b.data[offset + i]) > 30));

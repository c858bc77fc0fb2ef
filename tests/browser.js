// The web build in a real Chromium, served from loopback.
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const SITE = fileURLToPath(new URL("../dist/web", import.meta.url));
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 700 } };

/** The browser maps it to the server's port, so that links, and with them their QR codes, are the same in every run. */
const HOST = "ivyholm.localhost";
const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };
const WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const WEBGPU = [...WEBGL, "--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--enable-features=Vulkan", "--use-vulkan=swiftshader"];

/** Serves the build from a folder below the root, as GitHub Pages does, and notes the size of each file asked for. */
export async function serve() {
  const served = new Map();
  const server = createServer((request, response) => {
    const name = new URL(request.url, "http://localhost").pathname.replace("/game/", "") || "index.html";
    if (!/^[\w.]+$/.test(name) || !existsSync(join(SITE, name))) return response.writeHead(404).end();
    const contents = readFileSync(join(SITE, name));
    served.set(name, contents.length);
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => (server.close(), server.closeAllConnections());
  return { address: `http://${HOST}/game/`, port: server.address().port, served, stop };
}

export function launch({ port }, hasWebGpu) {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const args = [...(hasWebGpu ? WEBGPU : WEBGL), `--host-resolver-rules=MAP ${HOST} 127.0.0.1:${port}`];
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found, args });
}

/** A browser profile. Its picture is still unless asked otherwise, since software drawing would starve the tests. */
export async function profile(browser, device, options = {}) {
  const context = await browser.newContext({ ...device, timezoneId: "UTC", locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(120_000);
  return context;
}

/** Opens the game with a clock that stands at `time`, and always the same new sea. Errors on the page gather in `page.errors`. */
export async function open(context, address, time) {
  const page = await context.newPage();
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  await page.addInitScript((now) => {
    const random = crypto.getRandomValues.bind(crypto);
    Date.now = () => now;
    // A lone random number is the seed of a new sea.
    crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(4) : random(numbers));
  }, Date.parse(time));
  await page.goto(address);
  await page.locator(".name, .stopped").waitFor();
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const says = (page, words) => page.locator(".controls, .stopped").getByText(words).first().waitFor();

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 400_000 }), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** With `IVYHOLM_SCREENSHOTS` set, a named one is kept in that folder. */
export async function screenshot(page, name) {
  const png = await page.screenshot();
  if (name && process.env.IVYHOLM_SCREENSHOTS) writeFileSync(join(process.env.IVYHOLM_SCREENSHOTS, `web-${name}.png`), png);
  return PNG.sync.read(png);
}

/** The share of a picture's pixels that pass a test, which is given each one's colour and offset. */
export function share({ data }, test) {
  let count = 0;
  for (let offset = 0; offset < data.length; offset += 4) count += Number(test(data.subarray(offset, offset + 3), offset));
  return count / (data.length / 4);
}

export const difference = (a, b) => share(a, (colour, offset) => colour.some((value, i) => Math.abs(value - b.data[offset + i]) > 30));

// What the web tests need of Chromium in particular. `firefox.js` gives the same.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
const WEBGPU = [...WEBGL, "--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--enable-features=Vulkan", "--use-vulkan=swiftshader"];

export const BACK_ENDS = ["WebGPU", "WebGL 2"];
export const SCROLLS_TO = "nearest";

export async function launch({ host, port }, { backEnd, storage }) {
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
  const args = [...(backEnd === "WebGPU" ? WEBGPU : WEBGL), `--host-resolver-rules=MAP ${host} 127.0.0.1:${port}`];
  const options = { executablePath: process.env.CHROMIUM ?? found, args };
  return storage === "clearable" ? chromium.launch(options) : withSettings(options, storage);
}

/** A player's settings hold only in a profile on disk, of which there is one. */
function withSettings(options, storage) {
  const folder = mkdtempSync(join(tmpdir(), "ivyholm-"));
  const [ALLOW, BLOCK] = [1, 2];
  const profile =
    storage === "blocked"
      ? { default_content_setting_values: { cookies: BLOCK } }
      : { content_settings: { exceptions: { durable_storage: { "http://ivyholm.localhost:80,*": { setting: ALLOW } } } } };
  mkdirSync(join(folder, "Default"));
  writeFileSync(join(folder, "Default/Preferences"), JSON.stringify({ profile }));
  let context;
  return {
    newContext: async (device) => (context = await chromium.launchPersistentContext(folder, { ...options, ...device })),
    close: async () => {
      await context?.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export const newPage = (context) => context.newPage();

export async function stroke(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  for (const [index, points] of steps.entries()) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type: index === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function downloadBy(page, act) {
  const [file] = await Promise.all([page.waitForEvent("download", { timeout: 400_000 }), act()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export const allowMotion = (page) => page.emulateMedia({ reducedMotion: "no-preference" });

export async function forceDarkMode(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setAutoDarkModeOverride", { enabled: true });
}

/** Why the page could not be installed. Only Chromium tells. */
export async function installFaults(page) {
  const session = await page.context().newCDPSession(page);
  const [{ errors }, { installabilityErrors }] = [await session.send("Page.getAppManifest"), await session.send("Page.getInstallabilityErrors")];
  return [...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")];
}

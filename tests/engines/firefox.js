// The system's own Firefox, over WebDriver BiDi. Playwright has no public way to send it a command, and lacks touch and
// downloads there, so this file alone reaches inside Playwright.
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { firefox } from "playwright-core";
import { Desktop, until } from "../desktop.js";

/** Firefox has no WebGPU on Linux. */
export const BACK_ENDS = ["WebGL 2"];
/** Where Playwright puts a control before it presses it. Two in one list so come under the same finger, like a double tap. */
export const SCROLLS_TO = "center";

const inside = (object) => object._connection.toImpl(object);
const sessionOf = (browser) => inside(browser)._browserSession;

export async function launch({ port }, { storage }) {
  const scratch = mkdtempSync(join(tmpdir(), "ivyholm-"));
  // It finds a driver for WebGL only on a display.
  const desktop = await Desktop.start(scratch);
  const firefoxUserPrefs = {
    "network.socket.forcePort": `80=${port}`,
    "network.cookie.cookieBehavior": storage === "blocked" ? 2 : 5,
    // The player's answer, when asked whether the site may keep its data.
    "dom.storageManager.prompt.testing": true,
    "dom.storageManager.prompt.testing.allow": storage === "lasting",
    "dom.w3c_touch_events.enabled": 1,
    // With no sound card it would leave all sound suspended.
    "media.cubeb.force_mock_context": true,
    "ui.prefersReducedMotion": 1,
    "webgl.force-enabled": true,
  };
  const downloadsPath = mkdtempSync(join(scratch, "downloads-"));
  const found = process.env.PATH.split(delimiter).map((folder) => join(folder, "firefox")).find((path) => statSync(path, { throwIfNoEntry: false }));
  const options = { executablePath: process.env.FIREFOX ?? found, headless: false, env: desktop.env, args: ["--remote-allow-system-access"] };
  const browser = await firefox.launch({ channel: "moz-firefox", firefoxUserPrefs, downloadsPath, ...options });
  browser.once("disconnected", () => {
    desktop.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  });

  // Playwright sets a colour scheme for every profile, by a command that the long-term release does not know.
  const session = sessionOf(browser);
  const send = session.send.bind(session);
  session.send = (method, parameters) => (method === "emulation.setMediaFeaturesOverride" ? Promise.resolve({}) : send(method, parameters));
  return Object.assign(browser, { downloadsPath });
}

export async function newPage(context) {
  const page = await context.newPage();
  inside(page).delegate.rawTouchscreen.tap = (_, x, y) => stroke(page, [[x, y]]);
  return page;
}

export async function stroke(page, ...steps) {
  const finger = (id) => {
    const [first, ...rest] = steps.map((points) => ({ type: "pointerMove", x: Math.round(points[id][0]), y: Math.round(points[id][1]) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return { type: "pointer", id: `finger ${id}`, parameters: { pointerType: "touch" }, actions };
  };
  const session = inside(page).delegate._session;
  await session.send("input.performActions", { context: session.sessionId, actions: steps[0].map((_, id) => finger(id)) });
}

export async function downloadBy(page, act) {
  const folder = page.context().browser().downloadsPath;
  await act();
  const finished = () => {
    const [name, unfinished] = readdirSync(folder);
    return !unfinished && name && !name.endsWith(".part") && statSync(join(folder, name)).size > 0 && name;
  };
  const name = await until("the download", finished, 400_000);
  const bytes = readFileSync(join(folder, name));
  rmSync(join(folder, name));
  return { name, bytes };
}

/** This holds for every page, until the browser is closed. */
export async function allowMotion(page) {
  const session = sessionOf(page.context().browser());
  const { contexts } = await session.send("browsingContext.getTree", { "moz:scope": "chrome" });
  const expression = `Services.prefs.setIntPref("ui.prefersReducedMotion", 0)`;
  await session.send("script.evaluate", { expression, target: { context: contexts[0].context }, awaitPromise: false });
}

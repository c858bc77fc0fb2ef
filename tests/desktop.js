// A desktop of its own for the real app: Xvfb, a window manager, real input, and screenshots of both layers.
// WebDriver is used only to read the page, to find and focus its controls, and to tell when a click has arrived.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const program = (name) => join(process.env.IVYHOLM_PROGRAMS, name);

/** Asks again until the answer is truthy, and returns it. */
export async function until(what, ask, patience = PATIENCE_MS) {
  let failure;
  for (const deadline = Date.now() + patience; Date.now() < deadline; await sleep(150)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      failure = error;
    }
  }
  throw new Error(`gave up waiting for ${what}`, { cause: failure });
}

export function cli(home, now, ...words) {
  return JSON.parse(execFileSync(program("ivyholm-cli"), [...words, "--json", "--home", home, "--now", now]));
}

export const houses = (home, now) => cli(home, now, "show").cells.filter((cell) => cell.floors.length > 0);

/** A desktop and a scratch folder, which last until the calling file's tests have ended. */
export async function desktopForTests(Kind = Desktop) {
  const scratch = mkdtempSync(join(tmpdir(), "ivyholm-"));
  const desktop = await Kind.start(scratch);
  // A test that fails must not leave its window for the next to find.
  afterEach(() => desktop.stop(desktop.fixtures));
  after(() => {
    desktop.stop();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  });
  return { desktop, scratch };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

export class Desktop {
  #children = [];

  /** `options` are for Xvfb. */
  static async start(scratch, options = []) {
    const desktop = new this();
    // A server resets when its last client leaves, and would drop the window manager as that connects.
    const screen = ["-displayfd", "3", "-noreset", "-nolisten", "tcp", "-screen", "0", "1400x900x24", ...options];
    const xvfb = desktop.spawn("Xvfb", screen, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
    const [number] = await once(xvfb.stdio[3], "data");
    const folders = Object.fromEntries(["DATA", "CONFIG", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, scratch]));
    desktop.env = { ...process.env, ...folders, DISPLAY: `:${String(number).trim()}`, GDK_BACKEND: "x11", NO_AT_BRIDGE: "1", LC_ALL: "C.UTF-8" };
    desktop.spawn("openbox", [], { env: desktop.env, stdio: "ignore" });
    await until("the window manager", () => desktop.xdotool("get_num_desktops"));
    await desktop.prepare(scratch).catch((error) => {
      desktop.stop();
      throw error;
    });
    desktop.fixtures = desktop.#children.length;
    return desktop;
  }

  /** Starts whatever else the app needs, and says where it is to find that. */
  async prepare() {
    this.appEnv = this.env;
  }

  /** Each child leads a process group, so that stopping it stops what it started. */
  spawn(command, words, options) {
    const child = spawn(command, words, { detached: true, ...options });
    this.#children.push(child);
    return child;
  }

  /** Stops all children but the first so many. */
  stop(kept = 0) {
    for (const child of this.#children.splice(kept).reverse()) {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    }
  }

  xdotool(...words) {
    return execFileSync("xdotool", words.map(String), { env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  copy(text) {
    execFileSync("xclip", ["-selection", "clipboard"], { env: this.env, input: text, stdio: ["pipe", "ignore", "ignore"] });
  }

  pasted() {
    return execFileSync("xclip", ["-selection", "clipboard", "-out"], { env: this.env, encoding: "utf8" });
  }

  /** Starts the app as the system does, with nothing to read its page. */
  run(variables, { name = "ivyholm", args = [] } = {}) {
    return this.spawn(program(name), args, { env: { ...this.appEnv, ...variables }, stdio: "ignore" });
  }

  /** The app that `run` started. It can be seen and clicked, but not asked. */
  watch(child) {
    return this.find(child);
  }

  async find(driver, execute) {
    const window = await until("the window", () => this.xdotool("search", "--onlyvisible", "--name", "^Ivyholm$"));
    return new App(this, { window, driver, execute, pid: Number(this.xdotool("getwindowpid", window)) });
  }

  async launch(variables, { name = "ivyholm", args = [] } = {}) {
    const port = await freePort();
    const env = { ...this.appEnv, ...variables, TAURI_WEBVIEW_AUTOMATION: "true" };
    const driver = this.spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    const call = async (path, body) => {
      const request = body && { method: "POST", body: JSON.stringify(body) };
      const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
      if (value?.error) throw new Error(`${value.error}: ${value.message}`);
      return value;
    };
    await until("the driver", () => call("/status"));
    const options = { "webkitgtk:browserOptions": { binary: program(name), args } };
    const { sessionId } = await call("/session", { capabilities: { alwaysMatch: options } });
    return this.find(driver, (script, args) => call(`/session/${sessionId}/execute/sync`, { script, args }));
  }
}

/** Runs in the page: whether one of the smallest elements that hold these words is the topmost thing somewhere in its box. */
const areUncovered = `(words) => {
  const holds = (element) => element.innerText?.includes(words);
  const holders = [...document.body.querySelectorAll("*")].filter((element) => holds(element) && ![...element.children].some(holds));
  return holders.some((element) => {
    element.scrollIntoView({ block: "nearest" });
    // Remarks let a press through, and would not be found by it. The clear button over the island's name hides nothing.
    element.style.pointerEvents = "auto";
    const isClear = (above) => above.matches(".name button");
    const { x, y, width, height } = element.getBoundingClientRect();
    const isOnTop = [0.1, 0.5, 0.9].some((down) => element.contains(document.elementsFromPoint(x + width / 2, y + height * down).find((above) => !isClear(above)) ?? null));
    element.style.pointerEvents = "";
    return isOnTop;
  });
}`;

export class App {
  /** `place` is where the page lies in the window, unless it fills it. */
  constructor(desktop, { window, driver, execute, pid, place }) {
    Object.assign(this, { desktop, window, driver, execute, pid, place });
  }

  text() {
    return this.execute("return document.body.innerText", []);
  }

  /** Waits for words that can be seen. If they never come, the error has all that the page said instead, since a passing remark may name the cause. */
  async says(words) {
    const lines = new Set();
    try {
      await until(`the words "${words}"`, async () => {
        for (const line of (await this.text()).split("\n")) lines.add(line);
        return this.execute(`return (${areUncovered})(arguments[0])`, [words]);
      });
    } catch (error) {
      throw new Error(`${error.message}. The page said: ${[...lines].filter(Boolean).join(" | ")}`, { cause: error });
    }
  }

  /** The id of the process that runs the page. */
  pageProcess() {
    return Number(execFileSync("pgrep", ["--parent", String(this.pid), "WebKitWebProces"]));
  }

  /** The middle of the first control that has a line starting with this label, and whether it is pressed, once it can be clicked. */
  button(label) {
    const script = `const within = document.querySelector("dialog[open]") ?? document;
      const button = [...within.querySelectorAll("button, input, summary")]
        .find((button) => !button.closest("details:not([open]) > :not(summary)") && ("\\n" + (button.ariaLabel ?? button.innerText).trim()).includes("\\n" + arguments[0]));
      button.scrollIntoView({ block: "nearest" });
      const box = button.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      return !button.disabled && button.ariaDisabled !== "true" && button.contains(document.elementFromPoint(x, y)) && { x, y, pressed: button.ariaPressed === "true" };`;
    // A sheet that is still settling, or scrolling, would take the button from under the click.
    let last;
    return until(`the button "${label}"`, async () => {
      const [before, now] = [last, (last = await this.execute(script, [label]))];
      return now && now.x === before?.x && now.y === before?.y && now;
    });
  }

  move(x, y, ...then) {
    this.desktop.xdotool("mousemove", "--window", this.window, Math.round(x + (this.place?.x ?? 0)), Math.round(y + (this.place?.y ?? 0)), ...then);
  }

  click(x, y, button = 1) {
    this.lastClick = { x, y, time: Date.now() };
    this.move(x, y, "click", button);
  }

  /** Clicks, and waits until the page has had the click. Scripts, keys and a close go by other ways, and could overtake it. */
  async tap(x, y) {
    await this.execute("window.awaitsClick = true; addEventListener('pointerup', () => delete window.awaitsClick, { once: true })", []);
    this.click(x, y);
    await until("the click to arrive", () => this.execute("return !window.awaitsClick", []));
  }

  /** Presses a control where it is drawn, and never as the second half of a double click. */
  async press(label) {
    const [{ x, y }, last] = [await this.button(label), this.lastClick];
    if (last && Math.hypot(x - last.x, y - last.y) < 60) await sleep(Math.max(0, last.time + 600 - Date.now()));
    await this.tap(x, y);
  }

  async type(field, text) {
    await this.press(field);
    const focused = await this.execute("return document.activeElement.ariaLabel ?? document.activeElement.outerHTML.slice(0, 200)", []);
    assert.ok(focused.startsWith(field), `a click on "${field}" left the focus on ${focused}`);
    // xdotool remaps a key for each letter that the keyboard lacks, and a busy app misses some of those.
    if (/^[ -~]*$/.test(text)) {
      this.desktop.xdotool("type", "--delay", 200, text);
    } else {
      this.desktop.copy(text);
      this.key("ctrl+v");
    }
    await until(`"${text}" in the field`, () => this.execute("return document.activeElement.value === arguments[0]", [text]));
  }

  /** Picks the next option of the list with this label, by keyboard. */
  async pickNext(label) {
    const select = `const select = [...document.querySelectorAll("label")]
      .find((label) => label.innerText.startsWith(arguments[0])).querySelector("select");`;
    const before = await this.execute(`${select} select.focus(); return select.value;`, [label]);
    this.key("Down");
    await until(`another choice of "${label}"`, () => this.execute(`${select} return select.value !== arguments[1];`, [label, before]));
  }

  /** Gives a path to the system's file dialog, once that has opened. */
  async chooseFile(path) {
    const { desktop } = this;
    await until("the file dialog", () => desktop.xdotool("getactivewindow") !== this.window);
    // The path is pasted, since the dialog completes what is typed. One that is still listing its folder drops keys.
    desktop.copy(path);
    await until("the file dialog to close", async () => {
      await sleep(1500);
      if (desktop.xdotool("getactivewindow") === this.window) return true;
      desktop.xdotool("key", "--delay", 200, "slash", "ctrl+a", "ctrl+v");
      await sleep(1000);
      desktop.xdotool("key", "Return");
      await sleep(1500);
      return desktop.xdotool("getactivewindow") === this.window;
    });
  }

  key(keys) {
    this.desktop.xdotool("windowactivate", "--sync", this.window, "key", keys);
  }

  /** What is on the screen in the window's place. With `IVYHOLM_SCREENSHOTS` set, a named one is kept in that folder. */
  screenshot(name) {
    const words = ["-window", this.window, "-screen", "-strip", "-depth", "8", "ppm:-"];
    // Given a window that has gone, `import` waits for a click.
    const whole = execFileSync("import", words, { env: this.desktop.env, maxBuffer: 1 << 26, timeout: PATIENCE_MS });
    const cut = ({ x, y, width, height }) => execFileSync("convert", ["ppm:-", "-crop", `${width}x${height}+${x}+${y}`, "ppm:-"], { input: whole, maxBuffer: 1 << 26 });
    const ppm = this.place ? cut(this.place) : whole;
    const folder = process.env.IVYHOLM_SCREENSHOTS;
    if (name && folder) execFileSync("convert", ["ppm:-", join(folder, `${name}.png`)], { input: ppm });
    return new Screenshot(ppm);
  }

  /** Cuts the flight in short, by a button that builds nothing. Waiting would not do: a picture also stands still while shaders compile. */
  landed(leastGreen) {
    this.click(this.screenshot().width / 2, 200, 2);
    return this.settled(leastGreen);
  }

  /** Waits until the camera is at rest over a drawn scene. Ripples, leaves and people change up to a twentieth of the picture. */
  async settled(leastGreen = 0.03) {
    let before = this.screenshot();
    await until("the picture to settle", async () => {
      await sleep(700);
      const now = this.screenshot();
      const isStill = now.difference(before) < 0.07 && now.share(isGreen) >= leastGreen;
      before = now;
      return isStill;
    });
  }

  /** Closes the window as a player would, and waits for the program to end. */
  async quit() {
    await this.close();
    if (this.execute) process.kill(-this.driver.pid);
  }

  async close() {
    this.key("alt+F4");
    await this.ended();
    // The window can outlast the main thread, and would be taken for the next app's.
    await until("the window to go", () => spawnSync("xdotool", ["getwindowname", this.window], { env: this.desktop.env }).status !== 0);
  }

  ended() {
    return until("the app to end", () => {
      try {
        return execFileSync("ps", ["-o", "stat=", "-p", String(this.pid)], { encoding: "utf8" }).startsWith("Z");
      } catch {
        return true;
      }
    });
  }
}

export const isGreen = ([red, green, blue]) => green > red + 8 && green > blue + 25;

class Screenshot {
  constructor(ppm) {
    const [header, width, height] = /^P6\s+(\d+)\s+(\d+)\s+255\s/.exec(ppm.toString("latin1", 0, 40));
    [this.width, this.height] = [Number(width), Number(height)];
    this.bytes = ppm.subarray(header.length);
  }

  at(x, y) {
    const start = (Math.round(y) * this.width + Math.round(x)) * 3;
    return [...this.bytes.subarray(start, start + 3)];
  }

  /** The share of a sample of the pixels that pass a test, which is given each one's colour and offset. */
  share(test) {
    const offsets = Array.from({ length: Math.floor(this.bytes.length / 21) }, (_, i) => i * 21);
    return offsets.filter((offset) => test(this.bytes.subarray(offset, offset + 3), offset)).length / offsets.length;
  }

  difference(other) {
    return this.share((colour, offset) => colour.some((value, i) => Math.abs(value - other.bytes[offset + i]) > 30));
  }
}

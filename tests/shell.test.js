// What the app does about the system around it: links, crashes, and what its page may ask for.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, desktopForTests, until } from "./desktop.js";

const NOW = "2027-05-03T10:00:00+02:00";

const { desktop, scratch } = await desktopForTests();

/** Founds a sea in a home of its own, and returns the variables that open it. */
function found(name) {
  cli(join(scratch, name), NOW, "new", "--seed", "1", "--name", name);
  return { IVYHOLM_HOME: join(scratch, name), IVYHOLM_NOW: NOW };
}

const linkTo = (name) => `ivyholm://i/${cli(found(name).IVYHOLM_HOME, NOW, "share").code}`;

test("a link opens the app, or goes to the one that has that home", async () => {
  const [mine, other] = [found("Mine"), found("Other")];
  const app = await desktop.launch(mine, { args: [linkTo("Larkholm")] });
  await app.says("Larkholm");
  desktop.xdotool("set_window", "--name", "First", app.window);

  const beside = await desktop.launch(other, { args: ["ivyholm://i/nonsense"] });
  await beside.says("There is no island code in that text");
  const [status] = await once(desktop.run(mine, { args: [linkTo("Wrenholm")] }), "exit");
  assert.equal(status, 0);
  await app.says("Wrenholm");
  await until("its window to come to the front", () => desktop.xdotool("getactivewindow") === app.window);
  assert.doesNotMatch(await beside.text(), /Wrenholm/);
  await beside.quit();
  await app.quit();
  assert.equal(cli(mine.IVYHOLM_HOME, NOW, "show").name, "Mine");
});

test("the interface comes back after its process is killed", async () => {
  const variables = found("Sturdy");
  const app = await desktop.watch(desktop.run(variables));
  const showsControls = () => app.screenshot().share(([red, green, blue]) => red === 0xfb && green === 0xf4 && blue === 0xe4) > 0.01;
  await until("the controls", showsControls);

  const killed = app.pageProcess();
  process.kill(killed, "SIGKILL");
  await until("a new page", () => app.pageProcess() !== killed && showsControls());
  await app.landed();
  app.click(640, 440);
  await until("the new house", () => cli(variables.IVYHOLM_HOME, NOW, "show").cells.some((cell) => cell.floors.length > 0));
  await app.quit();
});

test("after a start that crashed the picture is at its plainest, and after one that did not it is left alone", async () => {
  const variables = found("Fragile");
  const [marker, settings] = ["unproven-starts", "settings.json"].map((name) => join(variables.IVYHOLM_HOME, name));
  const crash = async (when) => {
    const child = desktop.run(variables);
    await until("the start", () => existsSync(marker));
    await until("the moment to crash", when);
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  };
  await crash(() => !existsSync(marker));
  await crash(() => true);
  assert.ok(!existsSync(settings) || JSON.parse(readFileSync(settings)).quality === "auto");

  const app = await desktop.launch(variables);
  await app.says("The game stopped short last time");
  assert.equal(JSON.parse(readFileSync(settings)).quality, "lowest");
  await app.quit();
  assert.ok(!existsSync(marker));
});

test("the page can copy a link, and can do nothing that the interface has no need of", async () => {
  const app = await desktop.launch(found("Walled"));
  await app.says("Walled");
  const invoke = (command, args) =>
    app.execute("return window.__TAURI_INTERNALS__.invoke(...arguments).then(() => 'done', String)", [command, args]);
  assert.equal(await invoke("copy", { text: "ivyholm://i/島" }), "done");
  assert.equal(execFileSync("xclip", ["-selection", "clipboard", "-out"], { env: desktop.env, encoding: "utf8" }), "ivyholm://i/島");

  for (const command of ["plugin:clipboard-manager|read_text", "plugin:dialog|open", "plugin:window|close", "load_sea"]) {
    assert.match(await invoke(command, {}), /not allowed/, command);
  }
  const inline = "document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' })); return 'ran' in window";
  assert.equal(await app.execute(inline, []), false);
  await app.quit();
});

test("the webview offers gamepads to the page", async () => {
  const app = await desktop.launch(found("Deck"));
  assert.equal(await app.execute("return Array.isArray(navigator.getGamepads())", []), true);
  await app.quit();
});

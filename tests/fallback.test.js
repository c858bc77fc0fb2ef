// The app as it is packaged, where the web build can take over in the webview, on the same save.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, desktopForTests, houses, until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00+02:00";
const THURSDAY = "2027-05-06T10:30:00+02:00";
const PACKAGED = { name: "ivyholm-packaged" };
// Linux has no Metal, so no native device is found.
const NO_DEVICE = { WGPU_BACKEND: "metal" };

const { desktop, scratch } = await desktopForTests();

function found(name, choices = {}) {
  const home = join(scratch, name);
  cli(home, MONDAY, "new", "--seed", "1", "--name", name);
  // WebKit hides that its WebGL is software, so left alone the game would begin at the finest tier and take every core.
  writeFileSync(join(home, "settings.json"), JSON.stringify({ quality: "lowest", stillPicture: true, ...choices }));
  return home;
}

const floors = (home, now) => houses(home, now).flatMap((house) => house.floors).length;
const settings = (home) => JSON.parse(readFileSync(join(home, "settings.json")));

function drawsIn(app, place) {
  const ask = "return document.querySelector('h1') && (document.querySelector('canvas.picture') ? 'the webview' : 'the window')";
  return until(`the game to draw in ${place}`, async () => (await app.execute(ask, [])) === place);
}

test("without a native device the game goes on in the webview, on the same save", async () => {
  const [home, file] = [found("Makeshift"), join(scratch, "из окна.save")];
  const variables = { IVYHOLM_HOME: home, IVYHOLM_NOW: THURSDAY, ...NO_DEVICE };
  const app = await desktop.launch(variables, PACKAGED);
  await app.says("The usual way of drawing failed");
  await app.says("You were gone for 3 days");
  await drawsIn(app, "the webview");
  app.key("Escape");
  await app.landed();
  app.screenshot("fallback");
  const before = floors(home, THURSDAY);
  app.click(640, 440);
  await until("the saved floor", () => floors(home, THURSDAY) === before + 1);

  await app.press("Menu");
  await app.press("Export");
  await app.chooseFile(file);
  await app.says("из окна.save");
  const link = `ivyholm://i/${cli(found("Larkholm"), MONDAY, "share").code}`;
  await once(desktop.run(variables, { ...PACKAGED, args: [link] }), "exit");
  await app.says("Larkholm");

  await app.press("Menu");
  await app.press("Import");
  await app.press("Choose the file");
  await app.chooseFile(file);
  await app.says("The sea was imported");
  await app.says("Makeshift");
  await app.landed();
  await app.tap(640, 440);
  // It quits at once, before the autosave is due.
  await app.quit();
  assert.equal(floors(home, THURSDAY), before + 2);
  assert.ok(!settings(home).inWebview, "the next start tries the native device again");
});

test("in the webview a long logbook stays in the home, and is fetched from there for an export", async () => {
  const [home, file, later] = [found("Elder"), join(scratch, "elder.save"), "2031-03-01T10:00:00Z"];
  const logbookIn = (save) => readFileSync(save, "utf8").split("\n").slice(2);
  cli(home, later, "export-sea", join(scratch, "before.save"));
  const before = floors(home, later);
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: later, ...NO_DEVICE }, PACKAGED);
  await app.says("more days are in the logbook");
  app.key("Escape");
  await app.landed();
  await app.execute("document.querySelector('.scene').focus()", []);
  for (const key of ["Up", "Return"]) app.key(key);
  await until("the saved floor", () => floors(home, later) === before + 1);
  await app.press("Menu");
  await app.press("Export");
  await app.chooseFile(file);
  await app.says("elder.save");
  await app.quit();
  assert.ok(logbookIn(file).length > 10);
  assert.deepEqual(logbookIn(file), logbookIn(join(scratch, "before.save")));
});

test("the player can move the game into the webview and back, and loses nothing", async () => {
  const home = found("Restless");
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: MONDAY }, PACKAGED);
  for (const [place, isChosen] of [["the window", false], ["the webview", true]]) {
    await drawsIn(app, place);
    await app.landed();
    await app.tap(640, 440);
    await app.press("Menu");
    await app.press("Safe drawing");
    await until("the choice to be kept", () => settings(home).inWebview === !isChosen);
  }
  await drawsIn(app, "the window");
  await app.landed();
  await app.quit();
  assert.equal(floors(home, MONDAY), 2);
});

test("after two starts that crashed the game is in the webview, and stays there", async () => {
  const home = found("Unlucky", { quality: "high" });
  writeFileSync(join(home, "unproven-starts"), "2");
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: MONDAY }, PACKAGED);
  await app.says("The game stopped short again");
  await drawsIn(app, "the webview");
  await app.quit();
  assert.deepEqual([settings(home).inWebview, settings(home).quality], [true, "lowest"]);
});

// The fault that this keeps away is too rare for a test to wait for. See "WebAssembly in WebKitGTK" in docs/platforms.md.
test("the webview compiles no WebAssembly while it runs it, whatever the player has exported", { skip: process.arch !== "x64" }, async () => {
  const variables = { IVYHOLM_HOME: found("Steady", { inWebview: true }), IVYHOLM_NOW: MONDAY, JSC_useConcurrentJIT: "1" };
  const app = await desktop.launch(variables, PACKAGED);
  await drawsIn(app, "the webview");
  const environment = readFileSync(`/proc/${app.pageProcess()}/environ`, "utf8").split("\0");
  assert.deepEqual(environment.filter((entry) => /^JSC_use(Concurrent|OMG)JIT=/.test(entry)).sort(), ["JSC_useConcurrentJIT=0", "JSC_useOMGJIT=0"]);
  await app.quit();
});

test("if the webview cannot draw either, the game goes back, or says why it cannot", async () => {
  const home = found("Blind", { inWebview: true });
  // Mesa then offers too old an OpenGL for WebGL 2. Vulkan is not affected.
  const variables = { IVYHOLM_HOME: home, IVYHOLM_NOW: MONDAY, MESA_GL_VERSION_OVERRIDE: "2.1", MESA_GLES_VERSION_OVERRIDE: "2.0" };
  let app = await desktop.launch(variables, PACKAGED);
  await app.says("The safer way of drawing does not work");
  await drawsIn(app, "the window");
  await app.quit();
  assert.equal(settings(home).inWebview, false);

  app = await desktop.launch({ ...variables, ...NO_DEVICE }, PACKAGED);
  await app.says("mesa-vulkan-drivers");
  await app.quit();
});

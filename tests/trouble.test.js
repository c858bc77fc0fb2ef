// How the owner of a device can tell what went wrong with the real app: its log, its check and its notices.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { desktopForTests, until } from "./desktop.js";

const { desktop, scratch } = await desktopForTests();
const logOf = (home) => readFileSync(join(home, "logs/ivyholm_rCURRENT.log"), "utf8");

test("the check gives a report that names no folder, and the log has the start and the page's faults", async () => {
  const home = join(scratch, "Marjorie");
  const app = await desktop.launch({ IVYHOLM_HOME: home, TZ: "America/St_Johns" }, { name: "ivyholm-packaged" });
  await app.press("Menu");
  await app.press("Check this device");
  await app.says("Everything works on this device");
  await app.settled(0);
  app.screenshot("check");
  await app.press("Copy the report");
  await app.says("Copied.");
  const report = desktop.pasted();
  const lines = [/^Drawing: Vulkan, in the app’s window$/m, /^Graphics: llvmpipe.*Mesa/m, /^System: \w+.* X11 · /m, /^Time zone: America\/St_Johns, UTC−0[23]:30$/m];
  lines.forEach((line) => assert.match(report, line));
  assert.doesNotMatch(report, /Marjorie/);
  assert.ok(!readdirSync(home).includes("scratch"));

  await app.execute("setTimeout(() => console.error('a fault in the page'))", []);
  await until("the fault in the log", () => logOf(home).includes("ERROR page: a fault in the page"));
  assert.match(logOf(home), /Ivyholm [\d.]+ starts\n(.*\n)*.*opened llvmpipe(.*\n)+.*the first frame is drawn/);

  await app.press("Close");
  await app.press("Licences");
  await app.press("The font Alegreya");
  await app.says("SIL OPEN FONT LICENSE");
  await app.quit();
  // Where it finds no card, Mesa may say so on its way to software, which then opens.
  const isExpected = (line) => line.includes("a fault in the page") || line.includes("DRI2: failed to load driver");
  assert.deepEqual(logOf(home).split("\n").filter((line) => line.includes(" ERROR ") && !isExpected(line)), []);
});

test("the check tells of days that end by another clock than the device's", async () => {
  const app = await desktop.launch({ IVYHOLM_HOME: join(scratch, "zone"), TZ: "UTC", IVYHOLM_NOW: "2027-05-03T10:00:00+02:00" });
  await app.press("Menu");
  await app.press("Check this device");
  await app.says("UTC+00:00, but the game’s days go by UTC+02:00");
  await app.press("Close");
  await app.press("Licences");
  await app.says("built from source");
  await app.quit();
});

test("a game that cannot draw at all still hands over its log", async () => {
  const file = join(scratch, "log.txt");
  const noDrivers = { VK_ICD_FILENAMES: "/none", VK_DRIVER_FILES: "/none", WGPU_BACKEND: "vulkan" };
  const app = await desktop.launch({ IVYHOLM_HOME: join(scratch, "blind"), ...noDrivers });
  await app.says("cannot draw its island");
  await app.settled(0);
  app.screenshot("stopped");
  await app.press("Save the log…");
  await app.chooseFile(file);
  await until("the file", () => existsSync(file));
  await app.says(`The log is in ${file}`);
  assert.match(readFileSync(file, "utf8"), /X11\n(.*\n)*.*WARN .*the picture failed: (.*\n)+.*ERROR .*Ivyholm cannot draw its island\. The cause: /);
  await app.quit();
});

// Claude as the island's keeper, in the real app, against a stand-in service and a real keychain.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Desktop, cli, desktopForTests, houses, until } from "./desktop.js";
import { standIn } from "./standIn.js";

const KEY = "sk-ant-stand-in-0123456789";
const day = (date, time = "10:00:00") => `2027-05-${String(date).padStart(2, "0")}T${time}+02:00`;
const MONDAY = day(3);
const WORDS = { title: "<b>A green start</b>", lore: "<img src=x> Nobody saw who planted it." };

/** Its keychain is on the tests' own session bus, and keeps its files in the scratch folder. */
class DesktopWithKeychain extends Desktop {
  async prepare(scratch) {
    await super.prepare();
    const env = { ...this.env, HOME: scratch, XDG_RUNTIME_DIR: scratch };
    this.spawn("gnome-keyring-daemon", ["--foreground", "--unlock", "--components=secrets"], { env, stdio: ["pipe", "ignore", "ignore"] }).stdin.end("ivy");
    const question = ["--session", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner", "string:org.freedesktop.secrets"];
    await until("the keychain", () => execFileSync("dbus-send", question, { encoding: "utf8" }).includes("true"));
  }
}

const { desktop, scratch } = await desktopForTests(DesktopWithKeychain);

/** A new sea, a stand-in, and a way to open the one with the other. */
async function begin(test, name, settings = {}) {
  const [home, service] = [join(scratch, name), await standIn(test)];
  cli(home, MONDAY, "new", "--seed", "1", "--name", name);
  writeFileSync(join(home, "settings.json"), JSON.stringify({ quality: "lowest", stillPicture: true, ...settings }));
  const open = (now, variables, options) => desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: now, ANTHROPIC_BASE_URL: service.address, ...variables }, options);
  return { home, service, open };
}

async function openToday(app) {
  await app.press("Menu");
  await app.press("Today");
}

async function agree(app, key = KEY) {
  await app.type("Your API key", `“${key}”`);
  await app.press("Agree and send");
}

const isOpen = (home, now) => cli(home, now, "plan").open;
const lastPost = (home, now) => cli(home, now, "log").at(-1);
const turnTaken = (home, now) => until("the turn to be saved", () => !isOpen(home, now) && lastPost(home, now));

/** The running app removes some of its files, such as the mark of an unproven start. One that has gone holds nothing. */
function contentsOf(file) {
  try {
    return readFileSync(join(file.parentPath, file.name), "latin1");
  } catch (error) {
    if (error.code === "ENOENT") return "";
    throw error;
  }
}

async function assertKeyIsNowhere(app, home) {
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  assert.ok(files.some((file) => file.name === "claude.json") && files.some((file) => file.name.endsWith(".log")));
  const page = await app.execute("return document.body.outerHTML + [...document.querySelectorAll('input, textarea')].map((field) => field.value)", []);
  for (const text of [page, ...files.map(contentsOf)]) assert.ok(!text.includes(KEY));
}

test("asking says first what is sent, explains each failure, and ends in a preview", async (test) => {
  const { home, service, open } = await begin(test, "Askholm");
  let app = await open(MONDAY, { IVYHOLM_TIMEOUT: "8" });
  await openToday(app);
  await app.press("Claude’s help");
  await app.type("Your standing wish", "more woods, s’il vous plaît");
  await app.press("Ask Claude");
  await app.says("Each request goes to 127.0.0.1");
  await app.press("Today’s request");
  const shown = await until("the request", () => app.execute("return document.querySelector('dialog textarea').value", []));
  assert.equal(service.requests.length, 0);
  await agree(app, "sk-ant-withdrawn-key");

  let request = await service.next();
  assert.deepEqual([request.body, request.briefing.standing_wish], [JSON.parse(shown), "more woods, s’il vous plaît"]);
  request.refuse(401, "authentication_error", "invalid x-api-key");
  await app.says("Your key was rejected");
  await app.press("Enter another key");
  await agree(app);

  request = await service.next();
  assert.deepEqual([request.headers["x-api-key"], request.headers["anthropic-version"]], [KEY, "2026-10-21"]);
  request.refuse(429, "rate_limit_error", `slow down, ${KEY}`, { "retry-after": "3600" });
  await app.says("reached its rate limit");

  await app.press("Ask Claude");
  (await service.next()).choose({ change: "library", cell: 5 });
  request = await service.next();
  assert.match(request.body.messages[2].content[0].content, /The library can come only if/);
  request.choose({ change: "library", cell: 5 });
  await app.says("against the rules");

  await app.press("Ask Claude");
  request = await service.next();
  await app.says("Claude is choosing");
  await app.press("Stop");
  await app.says("You stopped the request");
  await until("the connection to close", () => request.isClosed, 4000);

  await app.press("Ask Claude");
  await service.next();
  await app.says("did not answer in time");

  await service.goOffline();
  await app.press("Ask Claude");
  await app.says("seems to be offline");
  await service.comeBack();
  assert.ok(isOpen(home, MONDAY));

  await app.press("Ask Claude");
  request = await service.next();
  const choice = request.legal("tree", WORDS);
  request.choose(choice);
  await app.says(WORDS.title);
  await app.quit();

  // A choice that was paid for is still there at the next start.
  app = await open(MONDAY);
  await app.says("Its choice waits on Today");
  await openToday(app);
  await app.press("See Claude’s choice");
  assert.ok(isOpen(home, MONDAY));
  await app.press("Make it so");
  await app.says(WORDS.lore);
  const { by, change, cell, title, lore } = await turnTaken(home, MONDAY);
  assert.deepEqual({ by, change, cell, title, lore }, { by: "routine", ...choice });

  await app.press("Menu");
  await app.says("7 requests have been made this month");
  await app.says("Your key is in this device’s keychain");
  assert.equal(service.requests.length, 7);
  await assertKeyIsNowhere(app, home);
  await app.press("Forget my key");
  await app.says("Your key is forgotten");
  const inKeychain = ["--session", "--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets", "org.freedesktop.Secret.Service.SearchItems", "dict:string:string:service,Ivyholm"];
  await until("the key to leave the keychain", () => !execFileSync("dbus-send", inKeychain, { encoding: "utf8" }).includes("object path"));
  await app.quit();
});

test("a kept island is asked about once a day, through a closed app, a rate limit, no network and midnight", async (test) => {
  const { home, service, open } = await begin(test, "Keepholm");
  let app = await open(MONDAY);
  await openToday(app);
  await app.press("Claude’s help");
  await app.press("Let Claude keep");
  await agree(app);
  await service.next();
  await app.quit();

  app = await open(MONDAY);
  await openToday(app);
  await app.says("closed before Claude answered, and has not asked again by itself. Today’s turn is still open");
  await app.quit();
  assert.equal(service.requests.length, 1);

  // Two days are missed. The key now comes from the keychain.
  await service.goOffline();
  app = await open(day(6));
  await openToday(app);
  await app.says("seems to be offline");
  await app.quit();
  await service.comeBack();
  app = await open(day(6));
  let request = await service.next();
  assert.equal(request.headers["x-api-key"], KEY);
  request.choose(request.legal("tree", WORDS));
  await app.says(WORDS.lore);
  await turnTaken(home, day(6));
  assert.deepEqual(cli(home, day(6), "log").slice(-4).map((post) => post.by), ["auto", "auto", "auto", "routine"]);
  await app.quit();

  app = await open(day(7, "23:59:30"));
  const late = await service.next();
  await until("midnight", async () => (await app.text()).includes("Day 6"));
  late.choose(late.legal("tree", WORDS));
  request = await service.next();
  request.refuse(429, "rate_limit_error", "Soon", { "retry-after-ms": "1" });
  await openToday(app);
  await app.says("Midnight came before");
  await app.says("reached its rate limit");
  assert.deepEqual([lastPost(home, day(8)).by, isOpen(home, day(8)), service.requests.length], ["auto", true, 4]);
  await app.press("See Claude’s choice");
  await app.press("Make it so");
  assert.equal((await turnTaken(home, day(8))).lore, WORDS.lore);
  await assertKeyIsNowhere(app, home);
  await app.quit();
});

test("building on the chosen cell keeps the house and the words, and without a keychain the key lasts one run", async (test) => {
  const { home, service, open } = await begin(test, "Bareholm");
  const noKeychain = { DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(scratch, "no-bus")}` };
  let app = await open(MONDAY, noKeychain);
  await app.says("Tap the ground");
  await app.landed();
  await openToday(app);
  await app.press("Ask Claude");
  await agree(app);
  const request = await service.next();
  await app.says("no keychain that the game can use");

  // The house goes wherever the tap lands, and that is then the place that Claude turns out to have chosen.
  const before = houses(home, MONDAY).map((house) => house.cell);
  const offered = cli(home, MONDAY, "plan").changes;
  await app.press("Close");
  await app.settled();
  await app.tap(640, 440);
  const { cell } = await until("the house", () => houses(home, MONDAY).find((house) => !before.includes(house.cell)));
  const { change } = offered.find((legal) => legal.change === "tree" && legal.cells.includes(cell));
  request.choose({ change, cell, ...WORDS });
  await app.says("Its choice waits on Today");
  await openToday(app);
  await app.says("Claude’s place has changed");
  await app.press("See Claude’s choice");
  await app.press("Make it so");
  const post = await turnTaken(home, MONDAY);
  assert.ok(post.lore === WORDS.lore && post.cell !== cell && houses(home, MONDAY).some((house) => house.cell === cell));
  await assertKeyIsNowhere(app, home);
  await app.quit();

  app = await open(day(4), noKeychain);
  await openToday(app);
  await app.press("Ask Claude");
  await app.button("Your API key");
  assert.equal(service.requests.length, 1);
  await app.quit();
});

test("lore that is too long is cut, and the player is told", async (test) => {
  const { home, service, open } = await begin(test, "Longholm");
  const app = await open(MONDAY);
  await openToday(app);
  await app.press("Ask Claude");
  await agree(app);
  const request = await service.next();
  request.choose(request.legal("tree", { title: "At length", lore: "a".repeat(600) }));
  await app.says("words were cut short");
  await app.press("Make it so");
  assert.match((await turnTaken(home, MONDAY)).lore, /^a{499}.$/);
  await app.quit();
});

test("a game that draws in the webview is kept too", async (test) => {
  const { home, service, open } = await begin(test, "Webholm", { inWebview: true });
  const app = await open(day(4), {}, { name: "ivyholm-packaged" });
  await openToday(app);
  assert.ok(await app.execute("return document.querySelector('canvas.picture') !== null", []));
  await app.press("Claude’s help");
  await app.press("Let Claude keep");
  await agree(app);
  const request = await service.next();
  request.choose(request.legal("tree", WORDS));
  await app.says(WORDS.lore);
  assert.equal((await turnTaken(home, day(4))).by, "routine");
  await app.quit();
});

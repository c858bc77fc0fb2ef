// The real app, from the first tap to the return three days later. `cargo xtask test` runs this.

import assert from "node:assert/strict";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, desktopForTests, houses, isGreen, until } from "./desktop.js";

const MONDAY = "2027-05-03T10:00:00+02:00";
const THURSDAY = "2027-05-06T10:30:00+02:00";
const TAPS = [[640, 440], [640, 440], [740, 450], [540, 440], [440, 460], [440, 460], [440, 460], [830, 520], [620, 580], [720, 600]];

const isPaper = ([red, green, blue]) => red === 0xfb && green === 0xf4 && blue === 0xe4;
const isSea = ([red, green, blue]) => green > red + 40 && Math.abs(green - blue) < 25;
const isRoof = ([red, green, blue]) => red > green + 55 && green > blue;
const isBlossom = ([red, green, blue]) => red > green + 35 && blue > green + 10;

const { desktop, scratch } = await desktopForTests();

const floors = (home, now) => houses(home, now).flatMap((house) => house.floors);
const savedFloors = (home, now, count) => until(`${count} saved floors`, () => floors(home, now).length === count);

test("ten taps make a village, and three days later it has grown", async () => {
  const home = join(scratch, "first home");
  // The second variable is one that many people export, and that would turn the scene black.
  const variables = { IVYHOLM_HOME: home, WEBKIT_DISABLE_DMABUF_RENDERER: "1", IVYHOLM_SEED: "1" };
  let app = await desktop.launch({ ...variables, IVYHOLM_NOW: MONDAY });
  await app.says("Tap the ground");
  await app.landed();
  const erase = await app.button("Erase");
  await until("the interface to be on the screen", () => isPaper(app.screenshot().at(erase.x - 28, erase.y)));
  await until("the island to be close up under it", () => app.screenshot().share(isSea) > 0.05 && app.screenshot().share(isGreen) > 0.1);
  await app.settled();
  const empty = app.screenshot("1-first-view");

  app.move(640, 440);
  await until("the mark under the pointer", () => app.screenshot().at(640, 440).some((value, i) => value > empty.at(640, 440)[i] + 15));
  app.screenshot("2-pointer");
  for (const [x, y] of TAPS) app.click(x, y);
  await savedFloors(home, MONDAY, 10);
  app.move(1, 1);
  await until("roofs on the screen", () => app.screenshot().share(isRoof) > empty.share(isRoof) + 0.02);
  await app.settled();
  app.screenshot("3-ten-taps");
  await app.press("Lavender");
  await until("the colour to be taken", async () => (await app.button("Lavender")).pressed);
  await app.quit();
  const town = houses(home, MONDAY);

  app = await desktop.launch({ ...variables, IVYHOLM_NOW: THURSDAY });
  await app.says("You were gone for 3 days");
  assert.match(await app.text(), /Day 4[^]*Ivy climbed high on \d+ houses[^]*\d+ wild trees now stand/);
  assert.ok((await app.button("Lavender")).pressed, "the settings were kept");
  await app.landed();
  await until("the town to stand among young trees in blossom", () => {
    const grown = app.screenshot("4-three-days-later");
    return grown.share(isRoof) > 0.01 && grown.share(isBlossom) > empty.share(isBlossom) + 0.004;
  });
  // The island may have built a house of its own in the meantime.
  const now = houses(home, THURSDAY).filter((house) => town.some(({ cell }) => cell === house.cell));
  const grownFloors = floors(home, THURSDAY).length;
  assert.deepEqual(now.map((house) => [house.cell, house.floors]), town.map((house) => [house.cell, house.floors]));
  assert.ok(now.every((house) => house.ivy > 0.5 && house.moss > 0));

  app.key("ctrl+z");
  await savedFloors(home, THURSDAY, grownFloors - 1);
  await app.press("Redo");
  // It quits at once, before the autosave is due.
  await app.quit();
  assert.equal(floors(home, THURSDAY).length, grownFloors);
});

test("every tool and every way to move the camera works, and none builds by accident", async () => {
  const home = join(scratch, "tools");
  cli(home, MONDAY, "new", "--seed", "2", "--name", "<i>Tom & Co</i>");
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: MONDAY });
  await app.says("<i>Tom & Co</i>");
  await app.landed();
  await app.press("Sky");
  for (let tap = 0; tap < 9; tap++) app.click(640, 410);
  await app.says("Eight floors");
  app.click(640, 410, 3);
  await savedFloors(home, MONDAY, 7);
  await app.press("Paint");
  await app.press("Whole house");
  await until("the choice to be taken", async () => (await app.button("Whole house")).pressed);
  await app.press("Rose");
  app.click(640, 410);
  await until("seven rose floors", () => floors(home, MONDAY).join() === Array(7).fill(11).join());
  app.key("4");
  app.click(640, 410);
  await app.says("A tower of 7 floors");
  app.screenshot("5-inspect");
  app.key("Escape");
  app.key("1");

  const drag = (button) => () => {
    app.move(900, 600, "mousedown", button);
    for (const x of [880, 820, 760]) app.move(x, 600);
    app.move(760, 600, "mouseup", button);
  };
  const moves = [drag(1), drag(3), () => app.move(640, 400, "click", "--repeat", 3, 5), () => app.key("a"), () => app.key("e")];
  for (const move of moves) {
    const before = app.screenshot();
    move();
    await until("the view to move", () => app.screenshot().difference(before) > 0.08);
    await app.settled();
  }
  await app.press("Menu");
  await app.says("Export");
  await until("the menu to be on the screen", () => app.screenshot("6-menu").share(isPaper) > 0.2);
  await app.press("Close");
  desktop.xdotool("windowsize", app.window, 360, 640);
  await until("the narrow layout", async () => (await app.button("Inspect")).x < 330);
  await app.settled();
  app.screenshot("7-narrow");
  await app.quit();
  assert.equal(floors(home, MONDAY).length, 7);
});

test("after a year away there is a village, a logbook, a turn to take and a sea to watch", async () => {
  const home = join(scratch, "a year");
  const later = "2028-05-02T10:00:00+02:00";
  cli(home, MONDAY, "new", "--seed", "2", "--name", "Fernholm");
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: later });
  await app.says("more days are in the logbook");
  await app.landed();
  app.screenshot("9-a-year-later");

  await app.press("Logbook");
  await app.type("Search the logbook", "light is lit");
  await until("the search", async () => !(await app.text()).includes("Day 365") && (await app.text()).includes("The light is lit"));
  let before = app.screenshot();
  // The list is made anew for each letter typed, and a click that falls between two of those hits nothing.
  await until("the flight to the lighthouse", async () => {
    await app.press("The light is lit");
    await app.settled();
    return app.screenshot().difference(before) > 0.2;
  });
  await app.settled();
  app.screenshot("10-logbook");

  await app.press("Today");
  await app.says("Suggested");
  await app.settled();
  app.screenshot("11-plan");
  await app.press("Other changes");
  await app.press("Land\n");
  await app.type("Your own line", "<b>Наш</b> 島");
  await app.press("More that a turn can do");
  await app.press("Earlier");
  await app.says("1. What the List brings");
  await app.press("Earlier");
  await app.says("1. Your change");
  await app.pickNext("Swap");
  await app.pickNext("Sail to");
  await app.settled();
  app.screenshot("12-placing");
  await app.press("Make it so");
  await app.says("<b>Наш</b> 島");
  const post = await until("the saved turn", () => cli(home, later, "log").find((post) => post.by === "player"));
  assert.deepEqual([post.round, post.change, post.lore], [547, "land", "<b>Наш</b> 島"]);
  assert.match(post.deeds, /Rewrote Land\+0 as Land\+1\. Sailed to \w+ with a tree\./);
  await app.says("Watch the neighbours");
  app.screenshot("13-taken");

  before = app.screenshot();
  app.move(500, 400, "click", "--repeat", 40, "--delay", 20, 5);
  await app.says("Round 547 of the Great Sea is your Day 366");
  await until("the sky to be on the screen", () => app.screenshot().difference(before) > 0.5);
  await app.says("Round 548, your Day 367, begins at midnight");
  app.screenshot("14-great-sea");
  await app.type("Name", "New Isle");
  await app.press("As mine");
  await app.press("New Isle");
  await app.press("Remove…");
  await app.press("Remove it");
  await app.press("Bring back");
  await until("the fifth island", () => cli(home, later, "sea").islands[4]?.name === "New Isle" && cli(home, later, "sea").removed.length === 0);
  desktop.xdotool("windowsize", app.window, 360, 640);
  await until("the narrow layout", async () => (await app.button("Menu")).x < 360);
  await app.settled(0);
  app.screenshot("15-narrow-sea");
  await app.press("Today");
  await app.says("has been taken");
  await app.settled();
  app.screenshot("16-narrow-plan");
  await app.press("Menu");
  await app.press("Rulebook");
  await app.says("Overgrowth [Mandatory]");
  await app.quit();
});

test("a sea is exported, replaced by a sandbank, and imported again, and the menu goes back to either", async () => {
  const [home, file] = [join(scratch, "moving"), join(scratch, "moved.save")];
  cli(home, MONDAY, "new", "--name", "Faraway");
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: MONDAY });
  const pressAll = async (...labels) => {
    for (const label of labels) await app.press(label);
  };
  await pressAll("Menu", "Export");
  await app.chooseFile(file);
  await app.says("It was saved as");
  await pressAll("Menu", "Begin a new sea", "From a sandbank");
  await until("the sandbank", () => cli(home, MONDAY, "show").land === 5);
  await app.landed(0);
  app.screenshot("17-sandbank");
  await pressAll("Menu", "Import", "Choose the file");
  await app.chooseFile(file);
  await app.says("The sea was imported");
  await app.says("Faraway");
  await until("the import to be saved", () => cli(home, MONDAY, "show").land > 5);
  await pressAll("Menu", "Earlier seas", "Go back to it");
  await until("the sandbank again", () => cli(home, MONDAY, "show").land === 5);
  await pressAll("Menu", "Earlier seas");
  await app.says("Faraway");
  app.screenshot("18-earlier-seas");
  await app.press("Go back to it");
  await until("the first sea again", () => cli(home, MONDAY, "show").land > 5);
  await app.says("Faraway");
  await app.quit();
  assert.equal(cli(home, MONDAY, "show").name, "Faraway");
});

test("a damaged save is set aside, and a second window is told that the first has the sea", async () => {
  const home = join(scratch, "damaged");
  cli(home, MONDAY, "new", "--name", "Wrenholm");
  writeFileSync(join(home, "sea.save"), "ivyholm-save 1 0\n{");
  writeFileSync(join(home, "settings.json"), '{"colour": "red", "quality": "lowest"');
  const variables = { IVYHOLM_HOME: home, IVYHOLM_NOW: MONDAY };
  const app = await desktop.launch(variables);
  await app.says("the newest good backup was opened");
  assert.match(await app.text(), /Wrenholm/);
  assert.ok(existsSync(join(home, "damaged", "1-sea.save")));

  desktop.xdotool("set_window", "--name", "First", app.window);
  const second = await desktop.launch(variables);
  await second.says("another Ivyholm program is using");
  await second.quit();
  await app.quit();
});

test("while saves fail, the first close is held back, and nothing is lost once they work again", async () => {
  const home = join(scratch, "blocked");
  cli(home, MONDAY, "new", "--seed", "1");
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: MONDAY });
  await app.landed();
  renameSync(join(home, "logbook"), join(home, "away"));
  writeFileSync(join(home, "logbook"), "in the way");
  app.click(640, 440);
  await app.says("is not being saved");
  app.key("alt+F4");
  await app.says("close again to lose them");
  app.screenshot("19-close-held");
  rmSync(join(home, "logbook"));
  await app.quit();
  assert.equal(floors(home, MONDAY).length, 1);
});

test("without a graphics device it says what to install, and the save is untouched", async () => {
  const home = join(scratch, "no device");
  cli(home, MONDAY, "new");
  const save = readFileSync(join(home, "sea.save"));
  // Linux has no Metal, so no device is found.
  const app = await desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: THURSDAY, WGPU_BACKEND: "metal" });
  await app.says("mesa-vulkan-drivers");
  await until("the message to be on the screen", () => app.screenshot("8-no-device").share(isPaper) > 0.05);
  await app.quit();
  assert.deepEqual(readFileSync(join(home, "sea.save")), save);
});

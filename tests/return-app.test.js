// The main job in the real app, on each kind of display that `IVYHOLM_DISPLAYS` names. `cargo xtask wayland` and
// `cargo xtask installed` run this.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { Desktop, desktopForTests, houses, until } from "./desktop.js";
import { BUILT, COLOUR, MOMENTS_LATER, TWO_WEEKS_LATER, assertOvergrown } from "./overgrowth.js";
import { WaylandDesktop } from "./wayland.js";

const isPaper = ([red, green, blue]) => red > 240 && green > 232 && blue > 215;
const isSea = ([red, , blue]) => blue > red + 40;

for (const display of process.env.IVYHOLM_DISPLAYS.split(",")) {
  describe(display, async () => {
    const { desktop, scratch } = await desktopForTests({ x11: Desktop, wayland: WaylandDesktop }[display]);
    const home = join(scratch, "home");
    const start = (now) => desktop.launch({ IVYHOLM_HOME: home, IVYHOLM_NOW: now, IVYHOLM_SEED: "4" });

    test("a town is built by clicks, and is overgrown two weeks later", async (context) => {
      let app = await start(BUILT);
      await app.press(COLOUR);
      await app.landed();
      const { width, height } = app.screenshot();
      for (let tap = 0; tap < 24; tap++) await app.tap(width / 2 + ((tap % 4) - 1.5) * 70, height / 2 + ((tap >> 2) % 3) * 50 - 30);
      await app.quit();
      assert.ok(houses(home, BUILT).flatMap((house) => house.floors).length >= 15);

      app = await start(MOMENTS_LATER);
      await app.button("Menu");
      await app.settled();
      const fresh = app.screenshot(`${display}-fresh`);
      await app.quit();

      app = await start(TWO_WEEKS_LATER);
      await app.says("You were gone for 2 weeks");
      await app.press("Close");
      await app.settled();
      context.diagnostic(assertOvergrown(fresh.bytes, app.screenshot(`${display}-overgrown`).bytes, 3));

      await app.press("Menu");
      await app.press("Check this device");
      await app.says(display === "x11" ? ", X11" : ", Wayland");
      await app.says("written and read back");
      await app.says("drawn as it should be");
      const { left, right, bottom } = await app.execute("return document.querySelector('.known-scene').getBoundingClientRect().toJSON()", []);
      await until("the test picture on the screen", () => {
        const picture = app.screenshot(`${display}-check`);
        return isPaper(picture.at(left - 8, bottom - 20)) && isSea(picture.at(right - 20, bottom - 20));
      });
      await app.quit();
    });
  });
}

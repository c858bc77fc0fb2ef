// The main job in a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { atRest, buildTown, open, phoneOf, press, profile, says, takeColour, withBrowser } from "./browser.js";
import { BUILT, COLOUR, MOMENTS_LATER, TWO_WEEKS_LATER, assertOvergrown } from "./overgrowth.js";

test("a town is built by touch, and is overgrown two weeks later", (context) =>
  withBrowser({ storage: "lasting" }, async (site, browser) => {
    const phone = await profile(browser, phoneOf(390, 844));
    let page = await open(phone, site.address, BUILT);
    await takeColour(page, COLOUR);
    await buildTown(page, 24);
    await page.close();

    page = await open(phone, site.address, MOMENTS_LATER);
    const fresh = await atRest(page, "fresh");
    await page.close();

    page = await open(phone, site.address, TWO_WEEKS_LATER);
    await says(page, "You were gone for 2 weeks");
    await press(page, "Close");
    context.diagnostic(assertOvergrown(fresh.data, (await atRest(page, "overgrown")).data, 4));
    assert.deepEqual(page.errors, []);
  }));

// What the real app costs: the time to its first picture, and the processor's time while it is left alone.

import { execFileSync } from "node:child_process";
import { existsSync, fstatSync, mkdirSync, mkdtempSync, openSync, readFileSync, readSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Desktop } from "./desktop.js";

const WIDTH = 1400;
const STARTS = 5;
const TICKS_A_SECOND = 100;
/** By then the game has slowed as far as it does. */
const SETTLING_MS = 50_000;

const scratch = mkdtempSync(join(tmpdir(), "ivyholm-"));
const desktop = await Desktop.start(scratch, ["-fbdir", scratch]);
/** The screen's own memory, which is far cheaper to watch than screenshots are. */
const screen = openSync(join(scratch, "Xvfb_screen0"));

function isInLog(home, words) {
  const logs = join(home, "logs");
  return existsSync(logs) && readdirSync(logs).some((name) => readFileSync(join(logs, name), "utf8").includes(words));
}

/** Until there is a picture, a row through the middle of the window has only a few colours. */
function showsPicture() {
  const row = new Uint32Array(WIDTH);
  readSync(screen, row, { position: fstatSync(screen).size - row.byteLength * 480 });
  return new Set(row).size > 100;
}

/** Starts the app with this folder for its home and all its caches. Gives the seconds until its sketch, and until all of it is drawn. */
async function start(name) {
  const home = join(scratch, name);
  mkdirSync(home, { recursive: true });
  rmSync(join(home, "logs"), { recursive: true, force: true });
  if (showsPicture()) throw new Error("the last picture is still on the screen");
  const began = performance.now();
  const child = desktop.run({ IVYHOLM_HOME: home, XDG_CACHE_HOME: join(home, "cache"), XDG_DATA_HOME: join(home, "data") });
  const seconds = [];
  for (const hasCome of [showsPicture, () => isInLog(home, "the whole picture is drawn")]) {
    for (; !hasCome(); await sleep(10)) {
      if (child.exitCode !== null) throw new Error("the app ended before it showed a picture");
    }
    seconds.push((performance.now() - began) / 1000);
  }
  return { seconds, app: await desktop.watch(child) };
}

/** Seconds of the processor's time that the app and its webview use in a minute. */
async function usedInAMinute(app) {
  const used = () => {
    const processes = execFileSync("pgrep", ["--pgroup", String(app.pid)], { encoding: "utf8" }).trim().split("\n");
    const ticks = processes.map((id) => readFileSync(`/proc/${id}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13));
    return ticks.flat().reduce((sum, count) => sum + Number(count), 0) / TICKS_A_SECOND;
  };
  const before = used();
  await sleep(60_000);
  return (used() - before).toFixed(1);
}

try {
  const times = [[], []];
  for (let round = 0; round < STARTS; round++) {
    for (const kind of times) {
      const { seconds, app } = await start(`start-${round}`);
      kind.push(seconds);
      await sleep(3000);
      await app.close();
      await sleep(500);
    }
  }
  const median = (starts, stage) => starts.map((seconds) => seconds[stage]).sort((a, b) => a - b)[STARTS >> 1].toFixed(2);
  const [first, later] = times.map((starts) => `${median(starts, 0)} / ${median(starts, 1)} s`);
  console.log(`To the first picture / the whole one, median of ${STARTS}. The very first start: ${first}. A later one: ${later}.`);

  const { app } = await start("idle");
  await sleep(SETTLING_MS);
  console.log(`The processor's time in a minute left alone: ${await usedInAMinute(app)} s.`);
  desktop.xdotool("windowminimize", "--sync", app.window);
  await sleep(2000);
  console.log(`The processor's time in a minute hidden: ${await usedInAMinute(app)} s.`);
} finally {
  desktop.stop();
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}

// What the real app costs: the time to its first picture, and the processor's time while it is left alone.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Desktop } from "./desktop.js";

const STARTS = 5;
const TICKS_A_SECOND = 100;
/** By then the game has slowed as far as it does. */
const SETTLING_MS = 50_000;

const scratch = mkdtempSync(join(tmpdir(), "ivyholm-"));
const desktop = await Desktop.start(scratch);

function hasDrawn(home) {
  const logs = join(home, "logs");
  return existsSync(logs) && readdirSync(logs).some((name) => readFileSync(join(logs, name), "utf8").includes("the first frame is drawn"));
}

/** Until there is a picture, a patch of the window is of one colour. */
function showsPicture() {
  const words = ["-window", "root", "-crop", "60x200+500+350", "-format", "%k", "info:"];
  return Number(execFileSync("import", words, { env: desktop.env, encoding: "utf8" })) > 8;
}

/** Starts the app with this folder for its home and all its caches. Screenshots are dear, so the log is watched first. */
async function start(name) {
  const home = join(scratch, name);
  mkdirSync(home, { recursive: true });
  rmSync(join(home, "logs"), { recursive: true, force: true });
  const began = performance.now();
  const child = desktop.run({ IVYHOLM_HOME: home, XDG_CACHE_HOME: join(home, "cache"), XDG_DATA_HOME: join(home, "data") });
  while (!(hasDrawn(home) && showsPicture())) {
    if (child.exitCode !== null) throw new Error("the app ended before it showed a picture");
    await sleep(10);
  }
  return { seconds: (performance.now() - began) / 1000, app: await desktop.watch(child) };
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
      await app.close();
    }
  }
  const [first, later] = times.map((kind) => kind.sort((a, b) => a - b)[STARTS >> 1].toFixed(2));
  console.log(`The very first start to the first picture, median of ${STARTS}: ${first} s. A later start: ${later} s.`);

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

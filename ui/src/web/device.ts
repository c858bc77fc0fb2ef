import { causeOf } from "./host";
import { type Device, DownloadError, type GameModule } from "./module";

/** A canvas keeps the first kind of context that it is asked for, so each device gets a new one. */
export async function openDevice(module: GameModule, onLoss: () => void): Promise<Device> {
  const canvas = Object.assign(document.createElement("canvas"), { className: "picture", ariaHidden: "true" });
  const device = await module.Device.open(canvas);
  document.querySelector("canvas.picture")?.remove();
  document.documentElement.insertBefore(canvas, document.body);
  canvas.addEventListener("webglcontextlost", () => canvas.isConnected && onLoss());
  return device;
}

export async function untilVisible(): Promise<void> {
  while (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
}

/** The first of the modules whose device opens, with that device. */
export async function firstThatDraws(modules: (() => Promise<GameModule>)[], onLoss: () => void): Promise<[GameModule, Device]> {
  const failures: string[] = [];
  for (const load of modules) {
    try {
      const module = await load();
      return [module, await openDevice(module, onLoss)];
    } catch (error) {
      if (error instanceof DownloadError) throw error;
      failures.push(causeOf(error));
    }
  }
  throw new Error(failures.join("; "));
}

import type { Backend, KeptSea } from "../backend";
import { type KeptBackup, browserVault, isStorageBlocked } from "./browserVault";
import { untilVisible } from "./device";
import { type WasmGame, wasmGame } from "./game";
import { memoryVault } from "./memoryVault";
import type { GameModule } from "./module";
import { mindSafety } from "./safety";

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;
/** With this in its query, the page keeps to WebGL 2. */
const WITHOUT_WEBGPU = "webgl";
const DATABASE = "ivyholm";

interface WebGpu {
  requestAdapter: () => Promise<{ info?: { vendor: string; architecture: string } } | null>;
}

function download(file: File): Promise<string> {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return Promise.resolve(file.name);
}

function chooseFile(onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => Array.from(input.files ?? []).forEach(onChosen);
  input.click();
}

/** A code stays in the address for as long as the visit lasts, so that a reload goes on with it, and no longer. */
function followLinks(game: WasmGame): Backend["connect"] {
  let [isVisiting, isOpening] = [false, false];
  const dropCode = (): void => history.replaceState(history.state, "", location.pathname + location.search);
  const follow = (): void => {
    if (location.hash.length < 2) return;
    history.replaceState("followed", "");
    isOpening = true;
    game.send({ openCode: location.hash });
  };
  return (listener) => {
    game.connect((event) => {
      if (event.type === "codeRefused" && isOpening) dropCode();
      if (event.type === "panel") {
        const hasGuest = event.with.isVisiting || event.with.mode === "importing";
        if (isVisiting && !hasGuest) dropCode();
        isOpening = false;
        isVisiting = hasGuest;
      }
      listener(event);
    });
    addEventListener("hashchange", () => {
      if (location.hash.length < 2) game.send("goHome");
      // An entry with a state has been gone back to, and is not a new link.
      else if (history.state === null) follow();
      else if (!isVisiting) dropCode();
    });
    follow();
  };
}

export async function browserBackend(loadWebGpu: () => Promise<GameModule>, loadWebGl: () => Promise<GameModule>): Promise<Backend> {
  const isServed = location.protocol.startsWith("http");
  let usesWebGpu = false;
  let adapter: string | undefined;
  const withAdapter = async (): Promise<GameModule> => {
    const { gpu } = navigator as { gpu?: WebGpu };
    const found = !new URLSearchParams(location.search).has(WITHOUT_WEBGPU) && (await gpu?.requestAdapter());
    if (!found) throw new Error("there is no WebGPU");
    usesWebGpu = true;
    adapter = found.info && `${found.info.vendor} ${found.info.architecture}`.trim();
    return loadWebGpu();
  };
  // A driver whose WebGPU is broken may have a sound WebGL 2.
  const onHopeless = (): void => {
    if (usesWebGpu) location.replace(`?${WITHOUT_WEBGPU}${location.hash}`);
  };
  // A tab that opens in the background must not take the sea from the one that is being played.
  await untilVisible();
  const isBlocked = await isStorageBlocked(DATABASE);
  const onTaken = (): void => game.stop("stopped-elsewhere", "", game.isAhead() ? "stopped-export" : "stopped-reload");
  const vault = isBlocked ? memoryVault() : browserVault(DATABASE, onTaken);
  const safety = mindSafety(isBlocked, vault);
  const game: WasmGame = await wasmGame({
    modules: [withAdapter, loadWebGl],
    vault,
    keepFile: download,
    onHopeless,
    address: isServed ? location.origin + location.pathname : undefined,
  });

  // All of these are missing on a page that is not secure.
  const { share, vibrate } = navigator as Partial<Navigator>;
  if (isServed && !isBlocked && "serviceWorker" in navigator) {
    const { serviceWorker } = navigator;
    const used = performance.getEntriesByType("resource").map((entry) => entry.name);
    serviceWorker.register("worker.js").catch(console.error);
    // What was fetched before the worker started has not passed through it.
    void serviceWorker.ready.then(({ active }) => active?.postMessage(used));
  }
  addEventListener("beforeunload", (event) => (game.isUnsaved() || safety.wouldLoseTown()) && event.preventDefault());

  const trySaving = async (): Promise<void> => {
    // Its name is its own, since two checks can be under way at once.
    const scratch = browserVault(`${DATABASE}-scratch-${String(performance.now())}`, () => undefined);
    const isSame = await game.trySaving(scratch).finally(scratch.discard);
    if (!isSame) throw new Error("it came back changed");
  };
  const keptSea = async ({ serial, day, read, remove }: KeptBackup): Promise<KeptSea> => ({
    serial,
    day,
    remove,
    looks: game.glimpse(await read()),
    goBack: async () => game.goBackTo(await read(), () => void remove().catch(console.error)),
  });
  const connect = followLinks(game);
  return {
    connect: (listener) =>
      connect((event) => {
        if (event.type === "panel") safety.noteTown(event.with.hasTown);
        listener(event);
      }),
    checks: { drawnIn: "browser", adapter, trySaving },
    watchSafety: safety.watch,
    send: game.send,
    importSea: () => chooseFile((file) => void game.importFile(file)),
    restart: () => location.reload(),
    rescue: {
      isNeeded: game.isAhead,
      exportSea: () => void game.wholeSave().then((save) => save && download(new File([save], "ivyholm-unsaved.save"))),
    },
    earlierSeas: async () => Promise.all((await vault.backups("replaced")).map(keptSea)),
    oldFormatSeas: async () =>
      (await vault.backups("upgrade")).map(({ day, read }) => ({
        day,
        exportIt: () => void read().then((save) => download(new File([save], `ivyholm-day-${String(day + 1)}.save`))),
      })),
    copy: async (text) => navigator.clipboard.writeText(text),
    share: share && ((url) => void navigator.share({ url }).catch(() => undefined)),
    buzz: vibrate && (() => navigator.vibrate(8)),
  };
}

import type { Backend } from "../backend";
import { browserVault } from "./browserVault";
import { type WasmGame, untilVisible, wasmGame } from "./game";
import { type GameModule, loadWebGl } from "./module";

/** Long enough for any browser to have started the download. */
const DOWNLOAD_MS = 60_000;
/** With this in its query, the page keeps to WebGL 2. */
const WITHOUT_WEBGPU = "webgl";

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
  let isVisiting = false;
  const dropCode = (): void => history.replaceState(history.state, "", location.pathname + location.search);
  const follow = (): void => {
    if (location.hash.length < 2) return;
    history.replaceState("followed", "");
    game.send({ type: "openCode", with: location.hash });
  };
  return (listener) => {
    game.connect((event) => {
      if (event.type === "panel") {
        if (isVisiting && !event.with.isVisiting) dropCode();
        isVisiting = event.with.isVisiting;
      }
      listener(event);
    });
    // An entry with a state has been gone back to, and is not a new link.
    addEventListener("hashchange", () => (history.state === null ? follow() : isVisiting || dropCode()));
    follow();
  };
}

export async function browserBackend(loadWebGpu: () => Promise<GameModule>): Promise<Backend> {
  const isServed = location.protocol.startsWith("http");
  let usesWebGpu = false;
  const withAdapter = async (): Promise<GameModule> => {
    const { gpu } = navigator as { gpu?: { requestAdapter: () => Promise<unknown> } };
    if (new URLSearchParams(location.search).has(WITHOUT_WEBGPU) || !(await gpu?.requestAdapter())) throw new Error("there is no WebGPU");
    usesWebGpu = true;
    return loadWebGpu();
  };
  // A driver whose WebGPU is broken may have a sound WebGL 2.
  const onHopeless = (): void => {
    if (usesWebGpu) location.replace(`?${WITHOUT_WEBGPU}${location.hash}`);
  };
  // A tab that opens in the background must not take the sea from the one that is being played.
  await untilVisible();
  const vault = browserVault(() => game.stop("stopped-elsewhere", "", "stopped-reload"));
  const game: WasmGame = await wasmGame({
    modules: [withAdapter, loadWebGl],
    vault,
    keepFile: download,
    onHopeless,
    address: isServed ? location.origin + location.pathname : undefined,
  });

  // All of these are missing on a page that is not secure.
  const { serviceWorker, storage, share, vibrate } = navigator as Partial<Navigator>;
  if (isServed && serviceWorker) {
    const used = performance.getEntriesByType("resource").map((entry) => entry.name);
    serviceWorker.register("worker.js").catch(console.error);
    // What was fetched before the worker started has not passed through it.
    void serviceWorker.ready.then(({ active }) => active?.postMessage(used));
  }
  // An island is worth asking the browser to keep, once there is someone playing.
  addEventListener("pointerup", () => void storage?.persist(), { once: true });

  addEventListener("beforeunload", (event) => game.isUnsaved() && event.preventDefault());

  return {
    connect: followLinks(game),
    send: game.send,
    importSea: () => chooseFile((file) => void game.importFile(file)),
    restart: () => location.reload(),
    earlierSeas: async () => {
      const seas = await vault.replacedSeas();
      return seas.map(({ day, read }) => ({ day, goBack: () => void read().then((sea) => game.importFile(new Blob([sea]))) }));
    },
    copy: async (text) => navigator.clipboard.writeText(text),
    share: share && ((url) => void navigator.share({ url }).catch(() => undefined)),
    buzz: vibrate && (() => navigator.vibrate(8)),
  };
}

import { invoke } from "@tauri-apps/api/core";
import { XzReadableStream } from "xz-decompress";
import type { Backend } from "../backend";
import { type WasmGame, wasmGame } from "../web/game";
import { type Calendar, causeOf } from "../web/host";
import { loadWebGl } from "../web/module";
import type { FetchPage, Recovery, Vault } from "../web/vault";
import type { Shell } from "./messages";

/** Some webviews are given an array of numbers in place of a buffer. */
const bytesFrom = async (command: string, key?: string): Promise<Uint8Array> => new Uint8Array(await invoke<ArrayBuffer>(command, { key }));

const fetchPage: FetchPage = (name) => bytesFrom("load_page", name).then((page) => (page.length > 0 ? page : undefined));

interface Setup {
  settings: unknown;
  recovery: Recovery | null;
  seed: number | null;
  now: [unix: number, offset: number] | null;
}

/** The app's own home. The shell has already set aside what is damaged, and checks each save again before it writes it. */
const homeWith = ({ settings, recovery }: Setup): Vault => ({
  takesOneFile: true,
  open: async (read) => {
    const sea = await bytesFrom("load_sea");
    if (sea.length > 0 && !(await read(sea, fetchPage))) throw new Error("the save did not reach the webview whole");
    return { settings, recovery };
  },
  fetchPage,
  save: (save) => invoke("save_sea", save),
  keepBackup: ({ save, occasion }) => invoke("keep_backup", save, { headers: { occasion } }),
  keepSettings: (changed) => invoke("store_settings", { settings: changed }),
});

function calendarFrom([unix, offset]: [number, number]): Calendar {
  const ahead = unix - Date.now() / 1000;
  return { unixSeconds: () => Date.now() / 1000 + ahead, offsetSeconds: () => offset };
}

async function keepFile(file: File): Promise<string | undefined> {
  const headers = { "file-name": encodeURIComponent(file.name) };
  return (await invoke<string | null>("keep_file", await file.arrayBuffer(), { headers })) ?? undefined;
}

async function start(): Promise<WasmGame> {
  const setup = JSON.parse(new TextDecoder().decode(await bytesFrom("load_setup"))) as Setup;
  const calendar = setup.now ? calendarFrom(setup.now) : undefined;
  return wasmGame({ modules: [() => loadWebGl(XzReadableStream)], vault: homeWith(setup), keepFile, seed: setup.seed ?? undefined, calendar });
}

/** The shell answers by reloading the page, with the native game or with the reason why there is none. */
function giveUp(cause: string): Promise<never> {
  void invoke("fallback_failed", { cause });
  return new Promise(() => undefined);
}

/** The web build, playing in this page on the app's own save. */
export async function fallbackGame(shell: Shell): Promise<Pick<Backend, "connect" | "send">> {
  const game = await start().catch((error: unknown) => giveUp(causeOf(error)));
  return {
    send: game.send,
    connect: (listener) => {
      game.connect((event) => {
        if (event.type === "stopped") void giveUp(event.with.title);
        listener(event);
      });
      shell.listen((delivery) => {
        if (delivery.type === "events") delivery.with.forEach(listener);
        else if (delivery.type === "command") game.send(delivery.with);
        else if (delivery.type === "goBack") game.goBackTo(new Uint8Array(delivery.with));
        else void game.importFile(new Blob([new Uint8Array(delivery.with)]));
      });
    },
  };
}

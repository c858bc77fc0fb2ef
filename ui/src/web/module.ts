import type { XzReadableStream } from "xz-decompress";
import { causeOf } from "./host";
import { restored } from "./packing/streams";

/** The wasm module of `crates/web`, as wasm-bindgen presents it. */
export interface GameModule extends Retention {
  Device: { open: (canvas: HTMLCanvasElement) => Promise<Device> };
  /** It throws for a save from a newer version. */
  SavedSea: new (save: Uint8Array) => SavedSea;
  Player: new (device: Device, host: Host, sea: SavedSea | undefined, settings: string, seed: number, address?: string) => Player;
  glimpse: (backup: Uint8Array) => string | undefined;
  sampleSave: () => Uint8Array;
  stoppedCard: (title: string, cause: string, comfort: string) => string;
}

export type Bindings = GameModule & { default: (options: { module_or_path: BufferSource }) => Promise<unknown> };
export type Device = object;

/** Which backups are made, and which are kept. */
export interface Retention {
  isDailyDue: (newestOccasion: string, newestDay: number, day: number) => boolean;
  surplusBackups: (occasionsNewestFirst: string[]) => Uint32Array;
}

/** Something that asks for pages of the logbook by name. */
export interface PageReader {
  wantedPages: () => string[];
  receivePage: (name: string, page: Uint8Array | undefined) => void;
}

export interface SavedSea extends PageReader {
  open: () => boolean;
}

/** The pages of a save by name. One that the store has been given before is null. */
export type Pages = Map<string, Uint8Array | null>;

/** Why a backup is kept. */
export type Occasion = "daily" | "jump" | "replaced" | "upgrade";

export interface Host {
  unixSeconds: () => number;
  offsetSeconds: () => number;
  steadySeconds: () => number;
  takesOneFile: boolean;
  /** `storedPages` are older pages that it names too, which the game has left in the store. */
  save: (save: Uint8Array, pages: Pages, storedPages: string[]) => void;
  keepBackup: (save: Uint8Array, occasion: Occasion, day: number, storedPages: string[]) => void;
  takeOutcome: () => string | undefined;
  lostPages: () => number;
}

export interface Player extends PageReader {
  settingsToStore: () => string;
  tellOfRecovery: (fromBackup: boolean, setAsideIn?: string | null) => void;
  replaceDevice: (device: Device) => void;
  command: (json: string) => void;
  tick: () => string;
  nextTickIn: () => number;
  nextFrameIn: () => number | undefined;
  frame: (width: number, height: number) => void;
  framesUnderWay: () => number;
  frameTook: (seconds: number) => void;
  takeFile: () => [name: string, mediaType: string, bytes: Uint8Array<ArrayBuffer>] | undefined;
  fileKept: (worked: boolean, detail: string) => void;
  importSea: (bytes: Uint8Array) => void;
  goBackTo: (backup: Uint8Array) => boolean;
  hasChangeToSave: () => boolean;
  saveForOwnStore: () => Uint8Array;
  wholeSave: () => Uint8Array<ArrayBuffer> | undefined;
  refuseIfTooLarge: (bytes: number) => boolean;
}

/** The browser is not to blame for this, and another try may work. */
export class DownloadError extends Error {}

/** The web page has had one since before the interface was unpacked, and lends it. */
export type Unpacker = typeof XzReadableStream;

/** Loads the WebGL 2 build: `webgl.js` and the xz-packed `webgl.pack`, which `cargo xtask web` lays beside the page. */
export async function loadWebGl(Xz: Unpacker): Promise<GameModule> {
  const beside = (name: string): string => new URL(name, document.baseURI).href;
  const unpack = async (): Promise<ArrayBuffer> => {
    const packed = await fetch(beside("webgl.pack"));
    if (!packed.ok || !packed.body) throw new Error(`webgl.pack: ${String(packed.status)}`);
    return new Response(new Xz(packed.body)).arrayBuffer();
  };
  const [bindings, wasm] = await Promise.all([import(/* @vite-ignore */ beside("webgl.js")) as Promise<Bindings>, unpack()]).catch((error: unknown) => {
    throw new DownloadError(causeOf(error));
  });
  await bindings.default({ module_or_path: restored(wasm) });
  return bindings;
}

import { XzReadableStream } from "xz-decompress";

/** The wasm module of `crates/web`, as wasm-bindgen presents it. */
export interface GameModule extends Retention {
  Device: { open: (canvas: HTMLCanvasElement) => Promise<Device> };
  /** It throws for a save from a newer version. */
  SavedSea: new (save: Uint8Array) => SavedSea;
  Player: new (device: Device, host: Host, sea: SavedSea | undefined, settings: string, seed: number, address?: string) => Player;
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
  goBackTo: (backup: Uint8Array) => void;
  refuseIfTooLarge: (bytes: number) => boolean;
}

/** Loads the WebGL 2 build: `webgl.js` and the xz-packed `webgl.pack`, which `cargo xtask web` lays beside the page. */
export async function loadWebGl(): Promise<GameModule> {
  const beside = (name: string): string => new URL(name, document.baseURI).href;
  const [bindings, packed] = await Promise.all([import(/* @vite-ignore */ beside("webgl.js")) as Promise<Bindings>, fetch(beside("webgl.pack"))]);
  if (!packed.ok || !packed.body) throw new Error(`the WebGL 2 build did not load (${String(packed.status)})`);
  const wasm = await new Response(new XzReadableStream(packed.body)).arrayBuffer();
  await bindings.default({ module_or_path: wasm });
  return bindings;
}

import type { Settings } from "../protocol";
import type { Occasion, Pages } from "./module";

/** Says whether a save is whole, and if so keeps it as the sea to play. It throws for one from a newer version. */
export type Read = (save: Uint8Array, pages: Pages) => boolean;

/** How the sea was come by, if its save could not be read. */
export interface Recovery {
  fromBackup: boolean;
  setAsideIn?: string | null;
}

/** Where the wasm game keeps its sea and its settings. It makes one call at a time. */
export interface Vault {
  /** Whether each save must hold its own logbook. Such a vault makes its own daily backups. */
  wantsWholeSaves: boolean;
  /** Offers its saves until one is whole. */
  open: (read: Read) => Promise<{ settings: unknown; recovery?: Recovery | null }>;
  save: (save: Uint8Array, pages: Pages) => Promise<void>;
  keepBackup: (save: Uint8Array, occasion: Occasion, day: number) => Promise<void>;
  keepSettings: (settings: Settings) => Promise<void>;
}

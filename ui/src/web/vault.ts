import type { Settings } from "../protocol";
import type { Pages } from "./module";

/** Says whether a save is whole, and if so keeps it as the sea to play. It throws for one from a newer version. */
export type Read = (save: Uint8Array, pages: Pages) => boolean;

/** Where the wasm game keeps its sea and its settings. It makes one call at a time. */
export interface Vault {
  /** Whether each save must hold its own logbook. Such a vault makes its own daily backups. */
  wantsWholeSaves: boolean;
  /** Offers its saves until one is whole. `recovery` is the key of a message, if the player should hear how that went. */
  open: (read: Read) => Promise<{ settings: unknown; recovery?: string }>;
  save: (save: Uint8Array, pages: Pages) => Promise<void>;
  keepBackup: (save: Uint8Array, isDaily: boolean) => Promise<void>;
  keepSettings: (settings: Settings) => Promise<void>;
}

import type { Lifeboat } from "./lifeboat";
import type { Occasion, PageReader, Pages, Retention } from "./module";

export type FetchPage = (name: string) => Promise<Uint8Array | undefined>;

/** Says whether a save is whole, and if so keeps it as the sea to play. It fails for one from a newer version. */
export type Read = (save: Uint8Array, fetchPage: FetchPage) => Promise<boolean>;

/** How the sea was come by, if its save could not be read. */
export interface Recovery {
  fromBackup: boolean;
  setAsideIn?: string | null;
}

export interface Backup {
  save: Uint8Array;
  occasion: Occasion;
  day: number;
  /** The pages that it names and does not hold. */
  storedPages: string[];
}

/** Where the wasm game keeps its sea and its settings. It saves one thing at a time. */
export interface Vault {
  /** Whether a save must hold its new pages itself. Such a vault makes its own daily backups. */
  takesOneFile: boolean;
  /** Offers its saves until one is whole. */
  open: (read: Read) => Promise<{ settings: unknown; recovery?: Recovery | null }>;
  fetchPage: FetchPage;
  /** Gives how many of the stored pages it does not have, unless it tells the player of that itself. */
  save: (save: Uint8Array, pages: Pages, storedPages: string[]) => Promise<number | undefined>;
  keepBackup: (backup: Backup, retention: Retention) => Promise<void>;
  keepSettings: (settings: unknown) => Promise<void>;
  lifeboat?: Lifeboat;
}

/** Gives a reader the pages that it wants, all at once, and says whether there were any. */
export async function supplyPages(reader: PageReader, fetchPage: FetchPage): Promise<boolean> {
  const names = reader.wantedPages();
  const pages = await Promise.all(names.map(fetchPage));
  names.forEach((name, index) => reader.receivePage(name, pages[index]));
  return names.length > 0;
}

import { lifeboatFor } from "./lifeboat";
import type { Occasion } from "./module";
import type { Read, Recovery, Vault } from "./vault";

const STORES = ["state", "pages", "backups", "damaged"] as const;

type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

function answer<T>(request: IDBRequest): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as T);
    request.onerror = () => reject(request.error ?? new Error("the browser's storage failed"));
  });
}

/** A backup's key starts with its serial, so that keys sort by age. Only version 0.1.0 fills the third place. */
type BackupKey = [serial: number, occasion: Occasion, unused: string, day: number, ...storedPages: string[]];

const newestFirst = async (backups: IDBObjectStore): Promise<BackupKey[]> => (await answer<BackupKey[]>(backups.getAllKeys())).reverse();

/** The pages that neither these names nor any backup needs. */
async function unneededPages({ pages, backups }: Stores, needed: string[]): Promise<string[]> {
  const kept = new Set([...needed, ...(await newestFirst(backups)).flatMap((key) => key.slice(4) as string[])]);
  return (await answer<string[]>(pages.getAllKeys())).filter((name) => !kept.has(name));
}

/** Offers the save, and then each backup. What is damaged on the way is set aside, with the pages that only it needs. */
async function findSea(stores: Stores, read: Read): Promise<Recovery | undefined> {
  const { state, pages, backups, damaged } = stores;
  const fetchPage = (name: string): Promise<Uint8Array | undefined> => answer(pages.get(name));
  const save = await answer<Uint8Array | undefined>(state.get("sea"));
  if (save && (await read(save, fetchPage))) return undefined;
  const unreadable = save ? [save] : [];
  state.delete("sea");
  let fromBackup = false;
  for (const key of await newestFirst(backups)) {
    const backup = await answer<Uint8Array>(backups.get(key));
    fromBackup = await read(backup, fetchPage);
    if (fromBackup) break;
    unreadable.push(backup);
    backups.delete(key);
  }
  const logbook = new Map<string, Uint8Array | undefined>();
  for (const name of await unneededPages(stores, [])) {
    logbook.set(name, await fetchPage(name));
    pages.delete(name);
  }
  unreadable.forEach((save, index) => damaged.add(index === 0 ? { save, logbook } : { save }));
  // A new sea's backup is written before its first save, so a tab that closes between the two has lost nothing.
  return unreadable.length > 0 ? { fromBackup } : undefined;
}

export interface KeptBackup {
  serial: number;
  day: number;
  read: () => Promise<Uint8Array<ArrayBuffer>>;
  remove: () => Promise<unknown>;
}

export interface BrowserVault extends Vault {
  /** Newest first. */
  backups: (occasion: Occasion) => Promise<KeptBackup[]>;
  /** A small fact about this browser, which is no part of the sea or the settings. */
  note: (name: string) => Promise<unknown>;
  keepNote: (name: string, value: unknown) => Promise<unknown>;
  /** Removes the vault, and all that is in it. */
  discard: () => Promise<unknown>;
}

const openDatabase = (name: string): Promise<IDBDatabase> => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => STORES.forEach((store) => opening.result.createObjectStore(store, { autoIncrement: store === "damaged" }));
  return answer(opening);
};

/** Whether the browser forbids this site to store anything. Storage that is allowed and fails may hold a sea, and is not blocked. */
export async function isStorageBlocked(name: string): Promise<boolean> {
  try {
    (await openDatabase(name)).close();
    return false;
  } catch (error) {
    // Chromium calls a refusal an unknown error, as it does a broken disk, but then refuses `localStorage` too.
    const refusals = ["SecurityError", "InvalidStateError", "ReferenceError", "TypeError"];
    return refusals.includes((error as Error).name) || Promise.resolve().then(() => localStorage).then(() => false, () => true);
  }
}

/**
 * Saves in IndexedDB. Each is one transaction, so the sea is always the old state or the new.
 * The tab that opened it last owns it, since a friend's link usually opens in a new one. `onTaken` tells the others.
 */
export function browserVault(name: string, onTaken: () => void): BrowserVault {
  const token = crypto.getRandomValues(new Uint32Array(2)).join();
  const tabs = new BroadcastChannel(name);
  const lifeboat = lifeboatFor(name, token);
  let database: IDBDatabase | undefined;

  async function transact<T>(work: (stores: Stores) => Promise<T>, mode: IDBTransactionMode = "readwrite"): Promise<T> {
    if (!database) {
      database = await openDatabase(name);
      database.onclose = () => (database = undefined);
    }
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("the browser's storage failed"));
    });
    const working = work(Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])) as Stores);
    working.catch(() => {
      if (!transaction.error) transaction.abort();
    });
    return (await Promise.all([working, done]))[0];
  }

  const asOwner = <T>(work: (stores: Stores) => Promise<T>): Promise<T | undefined> =>
    transact(async (stores) => {
      // With no owner the browser has cleared its storage, and the sea in memory is the only one left.
      const isOwner = ((await answer(stores.state.get("owner"))) ?? token) === token;
      if (isOwner) return (await Promise.all([work(stores), answer(stores.state.put(token, "owner"))]))[0];
      onTaken();
      return undefined;
    });

  return {
    takesOneFile: false,
    lifeboat,
    open: async (read) => {
      const { unsaved, ...opened } = await transact(async (stores) => {
        const left = lifeboat.leftBy(await answer(stores.state.get("owner")));
        stores.state.put(token, "owner");
        const found = { settings: await answer(stores.state.get("settings")), recovery: await findSea(stores, read) };
        return { ...found, unsaved: left && (await read(left, (name) => answer(stores.pages.get(name)))) ? left : undefined };
      });
      // Until it is saved, it is this tab's to leave to the next.
      if (unsaved) lifeboat.keep(unsaved);
      tabs.postMessage("taken");
      tabs.onmessage = () => void asOwner(() => Promise.resolve());
      return opened;
    },
    fetchPage: (name) => transact(({ pages }) => answer(pages.get(name)), "readonly"),
    save: (save, logbook, storedPages) =>
      asOwner(async (stores) => {
        const { state, pages } = stores;
        for (const name of await unneededPages(stores, [...storedPages, ...logbook.keys()])) pages.delete(name);
        const held = new Set(await answer<string[]>(pages.getAllKeys()));
        for (const [name, contents] of logbook) {
          if (contents) pages.put(contents, name);
          else if (!held.has(name)) throw new Error("a page of the logbook is missing");
        }
        state.put(save, "sea");
        return storedPages.filter((name) => !held.has(name)).length;
      }).then((lostPages) => lostPages ?? Promise.reject(new Error("another tab has the sea"))),
    keepBackup: ({ save, occasion, day, storedPages }, retention) =>
      asOwner(async ({ backups }) => {
        const keys = await newestFirst(backups);
        const [serial = 0, newestOccasion = "", , newestDay = 0] = keys[0] ?? [];
        if (occasion === "daily" && !retention.isDailyDue(newestOccasion, newestDay, day)) return;
        // A migration that was cut off has made this copy already.
        for (const key of keys.filter((key) => occasion === "upgrade" && key[1] === occasion)) {
          if (indexedDB.cmp(await answer(backups.get(key)), save) === 0) return;
        }
        keys.unshift([serial + 1, occasion, "", day, ...storedPages]);
        backups.put(save, keys[0]);
        const surplus = retention.surplusBackups(keys.map((key) => key[1]));
        for (const key of keys.filter((_, index) => surplus.includes(index))) backups.delete(key);
      }),
    backups: async (occasion) => {
      const keys = (await transact(({ backups }) => newestFirst(backups))).filter((key) => key[1] === occasion);
      return keys.map((key) => ({
        serial: key[0],
        day: key[3],
        read: () => transact(({ backups }) => answer(backups.get(key))),
        remove: () => asOwner(({ backups }) => answer(backups.delete(key))),
      }));
    },
    keepSettings: (settings) => asOwner(({ state }) => answer(state.put(settings, "settings"))),
    note: (key) => transact(({ state }) => answer(state.get(key))),
    keepNote: (key, value) => transact(({ state }) => answer(state.put(value, key))),
    discard: () => {
      tabs.close();
      database?.close();
      return answer(indexedDB.deleteDatabase(name));
    },
  };
}

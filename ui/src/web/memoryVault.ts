import type { BrowserVault, KeptBackup } from "./browserVault";

/** Stands in where storage is blocked. It holds only the seas that were replaced, so that going back to one still works. */
export function memoryVault(): BrowserVault {
  let replaced: KeptBackup[] = [];
  let count = 0;
  const nothing = (): Promise<undefined> => Promise.resolve(undefined);
  return {
    takesOneFile: false,
    open: () => Promise.resolve({ settings: undefined }),
    keepBackup: ({ save, occasion, day }) => {
      const serial = ++count;
      const remove = (): Promise<unknown> => Promise.resolve((replaced = replaced.filter((other) => other.serial !== serial)));
      if (occasion === "replaced") replaced.unshift({ serial, day, read: () => Promise.resolve(save.slice()), remove });
      return nothing();
    },
    backups: (occasion) => Promise.resolve(occasion === "replaced" ? [...replaced] : []),
    fetchPage: nothing,
    save: nothing,
    keepSettings: nothing,
    note: nothing,
    keepNote: nothing,
    discard: nothing,
  };
}

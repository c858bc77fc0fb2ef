import type { BrowserVault } from "./browserVault";

/** Stands in where storage is blocked. It holds only the seas that were replaced, so that going back to one still works. */
export function memoryVault(): BrowserVault {
  const replaced: Awaited<ReturnType<BrowserVault["backups"]>> = [];
  const nothing = (): Promise<undefined> => Promise.resolve(undefined);
  return {
    takesOneFile: false,
    open: () => Promise.resolve({ settings: undefined }),
    keepBackup: ({ save, occasion, day }) => {
      if (occasion === "replaced") replaced.unshift({ day, read: () => Promise.resolve(save.slice()) });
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

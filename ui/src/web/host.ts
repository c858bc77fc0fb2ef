import type { Host, Retention } from "./module";
import type { Backup, Vault } from "./vault";

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message || error.name : String(error));

export type Calendar = Pick<Host, "unixSeconds" | "offsetSeconds">;

export const DEVICE: Calendar = { unixSeconds: () => Date.now() / 1000, offsetSeconds: () => -new Date().getTimezoneOffset() * 60 };

interface SavingHost extends Host {
  /** Whether the newest finished save failed. */
  isUnsaved: () => boolean;
  /** Whether a save has begun and not finished. */
  isSaving: () => boolean;
  savesBegun: () => number;
  /** Whether a sea that was replaced or migrated has yet to be kept. Nothing may take its place until then. */
  owesBackup: () => boolean;
  /** Resolves once a save that begins from now on has worked. */
  nextSaved: () => Promise<void>;
  /** Resolves when every save so far has finished. */
  settled: () => Promise<void>;
}

/** Passes the game's saves to a vault, one at a time. No save is written until every backup before it is safe. */
export function hostFor(vault: Vault, retention: Retention, onOutcome: () => void, calendar = DEVICE): SavingHost {
  const owedBackups: Backup[] = [];
  let queue = Promise.resolve();
  let outcome: string | undefined;
  let isUnsaved = false;
  let lostPages = 0;
  let failures = 0;
  let failuresHeard = 0;
  let [begun, finished] = [0, 0];
  const waiting: { after: number; resolve: () => void }[] = [];

  async function write(...save: Parameters<Vault["save"]>): Promise<void> {
    for (let owed = owedBackups[0]; owed; owed = owedBackups[0]) {
      // A daily backup that finds no room must not keep the save itself from being written.
      await vault.keepBackup(owed, retention).catch((error: unknown) => {
        if (owed.occasion !== "daily") throw error;
      });
      owedBackups.shift();
    }
    lostPages = (await vault.save(...save)) ?? 0;
  }

  return {
    ...calendar,
    steadySeconds: () => performance.now() / 1000,
    takesOneFile: vault.takesOneFile,
    keepBackup: (save, occasion, day, storedPages) => void owedBackups.push({ save, occasion, day, storedPages }),
    isUnsaved: () => isUnsaved,
    lostPages: () => lostPages,
    settled: () => queue,
    isSaving: () => finished < begun,
    savesBegun: () => begun,
    owesBackup: () => owedBackups.some((owed) => owed.occasion !== "daily"),
    nextSaved: () => new Promise((resolve) => waiting.push({ after: begun, resolve })),
    save: (...save) => {
      const [failuresKnown, number] = [failuresHeard, ++begun];
      queue = queue.then(async () => {
        // It counts on pages that went with a save that has failed since. The game will try again, with all of them.
        if (failuresKnown < failures) return void (finished = number);
        outcome = await write(...save).then(() => "", causeOf);
        [isUnsaved, finished] = [outcome !== "", number];
        failures += Number(isUnsaved);
        if (!isUnsaved && finished === begun) vault.lifeboat?.drop();
        while (!isUnsaved && waiting[0] && waiting[0].after < number) waiting.shift()?.resolve();
        onOutcome();
      });
    },
    takeOutcome: () => {
      const taken = outcome;
      outcome = undefined;
      failuresHeard = failures;
      return taken;
    },
  };
}

/**
 * A save that is written at once. IndexedDB takes a while, and drops what it was doing when the page closes; and it may be
 * failing. This one counts only if it was left by the tab that owned the sea last, and goes with the next save that works.
 */
export interface Lifeboat {
  keep: (save: Uint8Array) => void;
  drop: () => void;
}

/** The browser may refuse this storage, or have no room in it. The game then does without. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function lifeboatFor(vaultName: string, token: string): Lifeboat & { leftBy: (owner: unknown) => Uint8Array | undefined } {
  const key = `${vaultName}-unsaved`;
  const textLeftBy = (owner: unknown): string | undefined => {
    const [text, mark] = [ifPossible(() => localStorage.getItem(key)), `${String(owner)}\n`];
    return text?.startsWith(mark) ? text.slice(mark.length) : undefined;
  };
  return {
    keep: (save) =>
      ifPossible(() => {
        // If there is no room for this one, an older one must not pass for it.
        localStorage.removeItem(key);
        localStorage.setItem(key, `${token}\n${new TextDecoder().decode(save)}`);
      }),
    drop: () => ifPossible(() => localStorage.removeItem(key)),
    leftBy: (owner) => {
      const text = textLeftBy(owner);
      return text === undefined ? undefined : new TextEncoder().encode(text);
    },
  };
}

import type { Safety } from "../backend";
import type { BrowserVault } from "./browserVault";

/** Some browsers put the question to the player, so after a refusal it rests this long. Others grant it to a site that is come back to. */
const REST_MS = 7 * 24 * 3600 * 1000;

/** A question or a card must not come under a finger that is building, so each waits until hands have rested this long. */
const PAUSE_MS = 4000;
/** A finger may be on its way all the same. For this long it builds, as if the card had not come. */
const REACTION_MS = 1000;

interface SafetyMinder {
  watch: (listener: (safety: Safety) => void) => void;
  noteTown: (hasTown: boolean) => void;
  /** Whether closing the page would lose a town. */
  wouldLoseTown: () => boolean;
}

let installPrompt: { prompt: () => Promise<unknown> } | undefined;
let onInstallChange = (): void => undefined;
// The browser makes its offer once, and may do so before the game has started.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event as Event & { prompt: () => Promise<unknown> };
  onInstallChange();
});

function untilPause(): Promise<void> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        listening.abort();
        resolve();
      }, PAUSE_MS);
    };
    ["pointerdown", "keydown"].forEach((type) => addEventListener(type, wait, { capture: true, signal: listening.signal }));
    wait();
  });
}

const runsInstalled = (): boolean => matchMedia("(display-mode: standalone)").matches;

function wayToInstall(): Safety["install"] {
  if (runsInstalled() || !location.protocol.startsWith("http")) return undefined;
  // Only Safari has this field.
  if (!installPrompt) return "standalone" in navigator ? "install-on-apple" : "install-by-menu";
  return () => {
    installPrompt?.prompt().catch(console.error);
    installPrompt = undefined;
    onInstallChange();
  };
}

/** Asks the browser to keep the sea once there is a town in it, and has the player told, once, if it will not. */
export function mindSafety(isBlocked: boolean, notes: Pick<BrowserVault, "note" | "keepNote">): SafetyMinder {
  // It is missing on a page that is not secure.
  const storage = (navigator as { storage?: Partial<StorageManager> }).storage;
  let standing: Safety["standing"] = isBlocked ? "blocked" : "clearable";
  let [isWarning, isSudden, hasTown, hasHadTown] = [isBlocked, false, false, false];
  let listener: (safety: Safety) => void = () => undefined;

  const warning = { onSeen: () => void notes.keepNote("warned", true).catch(console.error), dismiss: () => warn(false) };
  function tell(): void {
    listener({ standing, warning: isWarning ? warning : undefined, isSudden, install: standing === "clearable" ? wayToInstall() : undefined });
  }
  function warn(shouldWarn: boolean): void {
    isSudden = shouldWarn && !isWarning;
    isWarning = shouldWarn;
    if (isSudden) setTimeout(() => warn(isWarning), REACTION_MS);
    tell();
  }
  async function isGranted(answer: Promise<boolean> | undefined): Promise<boolean> {
    if (!(await answer?.catch(() => false))) return false;
    standing = "lasting";
    warn(false);
    return true;
  }
  const wasGranted = isBlocked ? undefined : isGranted(storage?.persisted?.());

  async function askToKeep(): Promise<void> {
    if (await wasGranted) return;
    // A clock that was set back counts as time gone by.
    if (runsInstalled() || Math.abs(Date.now() - Number((await notes.note("asked")) ?? 0)) >= REST_MS) {
      await notes.keepNote("asked", Date.now());
      if (await isGranted(storage?.persist?.())) return;
    }
    if (!(await notes.note("warned"))) warn(true);
  }

  onInstallChange = tell;
  if (!isBlocked) addEventListener("appinstalled", () => void isGranted(storage?.persist?.()));
  return {
    watch: (heard) => {
      listener = heard;
      tell();
    },
    noteTown: (has) => {
      hasTown = has;
      if (!hasTown || hasHadTown) return;
      hasHadTown = true;
      untilPause()
        .then(isBlocked ? () => warn(true) : askToKeep)
        .catch(console.error);
    },
    wouldLoseTown: () => isBlocked && hasTown,
  };
}

import type { Backend } from "../backend";
import type { Card, Command, EarlierSea, Event } from "../protocol";
import { firstThatDraws, openDevice, untilVisible } from "./device";
import { paceFrames } from "./frames";
import { type Calendar, causeOf, hostFor } from "./host";
import type { GameModule, SavedSea } from "./module";
import { type FetchPage, type Vault, supplyPages } from "./vault";

/** A device that is lost more often than this is given up. */
const MOST_REVIVALS = 3;

export interface WasmOptions {
  /** The modules to try, best first. The first whose device opens is played. */
  modules: (() => Promise<GameModule>)[];
  vault: Vault;
  /** Lets the player keep a file. It gives where the file went, or nothing if they have no need to be told. */
  keepFile: (file: File) => Promise<string | undefined>;
  /** The address at which links open, if it is not the build's own. */
  address?: string;
  seed?: number;
  /** The date and time, if they are not the device's. */
  calendar?: Calendar;
  /** Called, once the sea is saved, when a device that opened turns out not to draw. */
  onHopeless?: () => void;
}

export interface WasmGame extends Pick<Backend, "connect" | "send"> {
  importFile: (file: Blob) => Promise<void>;
  /** `onSaved` is called once that sea is the saved one, and so needs its backup no more. */
  goBackTo: (backup: Uint8Array, onSaved?: () => void) => void;
  glimpse: (backup: Uint8Array) => EarlierSea | null;
  /** Whether the last save failed. */
  isUnsaved: () => boolean;
  /** Whether the game has changes that the vault has not, for any reason. */
  isAhead: () => boolean;
  /** The sea as an exported file, even once the game has stopped. */
  wholeSave: () => Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** Writes a sample sea to a vault, and says whether the same comes back. */
  trySaving: (scratch: Vault) => Promise<boolean>;
  /** Ends the game with a card. `title` and `comfort` are message keys. */
  stop: (title: string, cause: string, comfort: string) => void;
}

async function openSave(module: GameModule, save: Uint8Array, fetchPage: FetchPage): Promise<SavedSea | undefined> {
  const sea = new module.SavedSea(save);
  await supplyPages(sea, fetchPage);
  return sea.open() ? sea : undefined;
}

/** Plays the game in this page, on a canvas under it. It fails, with the vault untouched, if nothing can be drawn. */
export async function wasmGame({ modules, vault, keepFile, address, seed, calendar, onHopeless }: WasmOptions): Promise<WasmGame> {
  let onLoss: (error?: unknown) => void = () => undefined;
  const onContextLost = (): void => onLoss("the context was lost");
  const [module, device] = await firstThatDraws(modules, onContextLost);

  let listener: (event: Event) => void = () => undefined;
  let stopped: Card | undefined;
  const stop: WasmGame["stop"] = (...words) => {
    stopped ??= JSON.parse(module.stoppedCard(...words)) as Card;
    listener({ type: "stopped", with: stopped });
  };

  const trySaving: WasmGame["trySaving"] = async (scratch) => {
    const sample = module.sampleSave();
    let isSame = false;
    await scratch.open(() => Promise.resolve(false));
    await scratch.save(sample, new Map(), []);
    await scratch.open(async (save, fetchPage) => (isSame = save.join() === sample.join() && (await openSave(module, save, fetchPage)) !== undefined));
    return isSame;
  };

  const glimpse: WasmGame["glimpse"] = (backup) => JSON.parse(module.glimpse(backup) ?? "null") as EarlierSea | null;

  let sea: SavedSea | undefined;
  let found;
  try {
    found = await vault.open(async (save, fetchPage) => {
      const opened = await openSave(module, save, fetchPage);
      sea = opened ?? sea;
      return opened !== undefined;
    });
  } catch (error) {
    const connect: WasmGame["connect"] = (heard) => {
      listener = heard;
      stop("stopped-home", causeOf(error), "stopped-untouched");
    };
    const [nothing, never, none] = [() => undefined, () => false, () => Promise.resolve(undefined)];
    return { connect, stop, trySaving, glimpse, send: nothing, goBackTo: nothing, isUnsaved: never, isAhead: never, importFile: none, wholeSave: none };
  }

  const luck = seed ?? crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  const host = hostFor(vault, module, wakeSoon, calendar);
  const player = new module.Player(device, host, sea, JSON.stringify(found.settings ?? {}), luck, address);
  if (found.recovery) player.tellOfRecovery(found.recovery.fromBackup, found.recovery.setAsideIn);
  const planFrames = paceFrames(player, wake, (error) => onLoss(error));
  let [keptSettings, revivals, isReviving, isWaking] = ["", 0, false, false];
  let [isLeaving, saveInLifeboat] = [false, 0];
  let timer: number | undefined;

  // A panic leaves the module unable to say anything, so its words are taken now.
  const fault = JSON.parse(module.stoppedCard("stopped-fault", "", "stopped-unsaved")) as Card;
  function guarded(work: () => void): void {
    try {
      if (!stopped) work();
    } catch (error) {
      console.error(error);
      listener({ type: "stopped", with: (stopped = fault) });
    }
  }

  function wake(): void {
    clearTimeout(timer);
    isWaking = false;
    guarded(tick);
  }

  function tick(): void {
    for (const event of JSON.parse(player.tick()) as Event[]) {
      listener(event);
      if (event.type !== "panel" || keptSettings === JSON.stringify(event.with.settings)) continue;
      keptSettings = JSON.stringify(event.with.settings);
      vault.keepSettings(JSON.parse(player.settingsToStore())).catch(console.error);
    }
    mindLifeboat();
    for (let file = player.takeFile(); file; file = player.takeFile()) void hand(new File([file[2]], file[0], { type: file[1] }));
    void supplyPages(player, fetchPage).then((didSupply) => didSupply && wakeSoon());
    timer = setTimeout(wake, player.nextTickIn() * 1000);
    if (!isReviving) planFrames();
  }

  function mindLifeboat(): void {
    const isAtRisk = host.isUnsaved() || (isLeaving && host.isSaving());
    if (!vault.lifeboat || !isAtRisk || host.owesBackup() || saveInLifeboat === host.savesBegun()) return;
    saveInLifeboat = host.savesBegun();
    vault.lifeboat.keep(player.saveForOwnStore());
  }

  /** A page that cannot be fetched counts as lost until the next start, so that nothing waits for it for ever. */
  function fetchPage(name: string): ReturnType<FetchPage> {
    return vault.fetchPage(name).catch((error: unknown) => {
      console.error(error);
      return undefined;
    });
  }

  function wakeSoon(): void {
    if (!isWaking) queueMicrotask(wake);
    isWaking = true;
  }

  async function hand(file: File): Promise<void> {
    try {
      const place = await keepFile(file);
      if (place !== undefined) player.fileKept(true, place);
    } catch (error) {
      player.fileKept(false, causeOf(error));
    }
    wakeSoon();
  }

  function send(command: Command): void {
    if (typeof command === "object" && "visible" in command) isLeaving = !command.visible;
    guarded(() => player.command(JSON.stringify(command)));
    wakeSoon();
  }

  async function revive(cause: unknown): Promise<void> {
    try {
      if (++revivals > MOST_REVIVALS) throw cause;
      // A phone takes the device from a hidden page, and gives none back until it is looked at again.
      await untilVisible();
      player.replaceDevice(await openDevice(module, onContextLost));
      setTimeout(() => revivals--, 60_000);
      isReviving = false;
      wakeSoon();
    } catch (error) {
      send({ visible: false });
      await host.settled();
      stop("stopped-picture", causeOf(error), host.isUnsaved() ? "stopped-unsaved" : "stopped-saved");
      if (!host.isUnsaved()) onHopeless?.();
    }
  }
  onLoss = (cause) => {
    if (!isReviving) void revive(cause);
    isReviving = true;
  };

  return {
    send,
    stop,
    trySaving,
    glimpse,
    isUnsaved: () => !stopped && host.isUnsaved(),
    isAhead: () => stopped !== fault && (host.isUnsaved() || host.isSaving() || player.hasChangeToSave()),
    wholeSave: async () => {
      let save = player.wholeSave();
      while (!save && (await supplyPages(player, fetchPage))) save = player.wholeSave();
      return save;
    },
    connect: (heard) => {
      listener = heard;
      if (stopped) heard({ type: "stopped", with: stopped });
      send("hello");
    },
    goBackTo: (backup, onSaved) => {
      const saved = host.nextSaved();
      guarded(() => player.goBackTo(backup) && void saved.then(onSaved));
      wakeSoon();
    },
    importFile: async (file) => {
      if (!player.refuseIfTooLarge(file.size)) player.importSea(new Uint8Array(await file.arrayBuffer()));
      wakeSoon();
    },
  };
}

import { Channel, invoke } from "@tauri-apps/api/core";
import { useLayoutEffect, useState } from "preact/hooks";

/** As in src-tauri/src/keeper/status.rs. */
export interface KeeperStatus {
  labels: Record<string, string>;
  hasAgreed: boolean;
  key: "kept" | "thisRun" | null;
  kept: number[];
  isAsking: boolean;
  trouble: { text: string; isTheKey: boolean } | null;
  recipient: string;
  count: string;
  request: string | null;
}

type Wanted = { agree: string } | "forgetKey" | "stop" | { keep: [number, boolean] } | { about: { ask: [number, number] } | { showRequest: number } };

let latest: KeeperStatus | undefined;
const watchers = new Set<(status: KeeperStatus) => void>();

export function connectToKeeper(): void {
  const statuses = new Channel<KeeperStatus>((status) => {
    latest = status;
    watchers.forEach((watcher) => watcher(status));
  });
  invoke("watch_keeper", { statuses }).catch(console.error);
}

/** It fails with words for the player. */
export const tellKeeper = (wanted: Wanted): Promise<unknown> => invoke("tell_keeper", { wanted });

export function useKeeper(): [KeeperStatus | undefined, label: (key: string) => string] {
  const [status, setStatus] = useState(latest);
  useLayoutEffect(() => {
    watchers.add(setStatus);
    return () => void watchers.delete(setStatus);
  }, []);
  return [status, (key) => status?.labels[key] ?? key];
}

import { invoke } from "@tauri-apps/api/core";
import type { Backend } from "./backend";
import type { EarlierSea } from "./protocol";
import { fallbackGame } from "./tauri/fallback";
import { logFaults } from "./tauri/faults";
import { connectToKeeper } from "./tauri/keeper";
import { keeperViews } from "./tauri/KeeperViews";
import { connectToShell } from "./tauri/messages";
import { nativeGame } from "./tauri/native";

export async function tauriBackend(): Promise<Backend> {
  logFaults();
  connectToKeeper();
  const shell = await connectToShell();
  const game = shell.start.inWebview ? await fallbackGame(shell) : nativeGame(shell);
  const onPhones = {
    share: (link: string) => void invoke("share", { link }),
    buzz: () => void invoke("buzz"),
  };
  return {
    ...game,
    ...(shell.start.isPhone && onPhones),
    importSea: () => void invoke("import_sea"),
    earlierSeas: async () => {
      const seas = await invoke<[serial: number, day: number, looks: EarlierSea | null][]>("earlier_seas");
      return seas.map(([serial, day, looks]) => ({
        serial,
        day,
        looks,
        goBack: () => invoke("go_back_to_sea", { serial }),
        remove: () => invoke("delete_earlier_sea", { serial }),
      }));
    },
    copy: (text) => invoke("copy", { text }),
    offersWebview: shell.start.offersWebview,
    checks: { drawnIn: shell.start.inWebview ? "webview" : "window", system: () => invoke("describe_system"), trySaving: () => invoke("try_saving") },
    keeper: keeperViews,
    saveLog: () => invoke("save_log"),
  };
}

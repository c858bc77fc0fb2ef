import { invoke } from "@tauri-apps/api/core";
import type { Backend } from "./backend";
import { fallbackGame } from "./tauri/fallback";
import { connectToShell } from "./tauri/messages";
import { nativeGame } from "./tauri/native";

export async function tauriBackend(): Promise<Backend> {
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
    copy: (text) => invoke("copy", { text }),
    offersWebview: shell.start.offersWebview,
  };
}

import { invoke } from "@tauri-apps/api/core";
import type { Backend } from "../backend";
import type { Command } from "../protocol";
import type { Shell } from "./messages";

/** The game that the shell plays, and draws under the page. */
export function nativeGame(shell: Shell): Pick<Backend, "connect" | "send"> {
  const waiting: Command[] = [];
  let isSending = false;

  // Calls can overtake one another, so only one is under way at a time, and the rest gather into the next batch.
  async function flush(): Promise<void> {
    isSending = true;
    while (waiting.length > 0) {
      await invoke("send", { commands: waiting.splice(0) }).catch(console.error);
    }
    isSending = false;
  }

  return {
    connect: (listener) => {
      shell.listen((delivery) => {
        if (delivery.type === "events") delivery.with.forEach(listener);
      });
    },
    send: (command) => {
      waiting.push(command);
      if (!isSending) void flush();
    },
  };
}

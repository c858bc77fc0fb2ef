import { Channel, invoke } from "@tauri-apps/api/core";
import type { Backend } from "./backend";
import type { Command, Event } from "./protocol";

export function tauriBackend(): Backend {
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
    connect: (listener) => void invoke("connect", { events: new Channel<Event[]>((events) => events.forEach(listener)) }),
    send: (command) => {
      waiting.push(command);
      if (!isSending) void flush();
    },
    copy: (text) => navigator.clipboard.writeText(text),
    importSea: () => void invoke("import_sea"),
  };
}

import { Channel, invoke } from "@tauri-apps/api/core";
import type { Command, Event } from "../protocol";
import { revealField } from "../window";

export interface Start {
  inWebview: boolean;
  offersWebview: boolean;
  isPhone: boolean;
}

/** What the shell has for the game's side of the page. */
export type Delivery = { type: "events"; with: Event[] } | { type: "command"; with: Command } | { type: "import" | "goBack"; with: number[] };

/** As in src-tauri/src/page.rs. */
type Message = Delivery | { type: "start"; with: Start } | { type: "reload" } | { type: "insets"; with: number[] };

export interface Shell {
  start: Start;
  /** The listener is first given all that has come so far. */
  listen: (listener: (delivery: Delivery) => void) => void;
}

/** Resolves once the shell knows where the game is to run. */
export function connectToShell(): Promise<Shell> {
  const early: Delivery[] = [];
  let deliver = (delivery: Delivery): void => void early.push(delivery);
  const listen: Shell["listen"] = (listener) => {
    deliver = listener;
    early.splice(0).forEach(listener);
  };
  return new Promise((resolve, reject) => {
    const messages = new Channel<Message>((message) => {
      if (message.type === "start") resolve({ start: message.with, listen });
      else if (message.type === "reload") location.reload();
      else if (message.type === "insets") setSafeArea(message.with);
      else deliver(message);
    });
    invoke("connect", { messages }).catch(reject);
  });
}

function setSafeArea(insets: number[]): void {
  ["top", "right", "bottom", "left"].forEach((side, index) => {
    document.documentElement.style.setProperty(`--safe-${side}`, `${String(insets[index] ?? 0)}px`);
  });
  // On Android the keyboard is one of the insets.
  revealField();
}

import type { Send } from "./backend";
import type { Command, Steering } from "./protocol";

/** By position, so that they lie together on any layout. */
const STEERING_BY_CODE: Record<string, Steering> = {
  KeyA: "left",
  KeyD: "right",
  KeyW: "forward",
  KeyS: "back",
  KeyQ: "turnLeft",
  KeyE: "turnRight",
  KeyR: "tiltUp",
  KeyF: "tiltDown",
};

const STEERING_BY_KEY: Record<string, Steering> = {
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
};

const CURSOR_BY_KEY: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** These belong to whatever has the focus, so they count only when that is the scene. */
const PRESS_BY_KEY: Record<string, Command> = {
  Enter: { press: null },
  " ": { press: null },
  Delete: { press: "erase" },
  Backspace: { press: "erase" },
};

const COMMAND_BY_CODE: Record<string, Command> = {
  Digit1: { tool: "build" },
  Digit2: { tool: "erase" },
  Digit3: { tool: "paint" },
  Digit4: { tool: "inspect" },
  KeyT: { open: "plan" },
  KeyL: { open: "logbook" },
  KeyG: { open: "sea" },
  Home: "overview",
  Escape: "back",
};

function commandOf(event: KeyboardEvent): Command | undefined {
  if (!event.ctrlKey && !event.metaKey) return event.repeat ? undefined : COMMAND_BY_CODE[event.code];
  // On a layout without Latin letters, shortcuts go by position.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (letter === "Z") return event.shiftKey ? "redo" : "undo";
  return letter === "Y" ? "redo" : undefined;
}

export function forwardKeys(scene: HTMLElement, send: Send, signal: AbortSignal): void {
  const held = new Map<string, Steering>();
  const release = (code: string): void => {
    const steering = held.get(code);
    held.delete(code);
    if (steering) send({ steer: [steering, false] });
  };
  const press = (event: KeyboardEvent): void => {
    const isIn = (selector: string): boolean => event.target instanceof Element && event.target.matches(selector);
    const isTyping = isIn("[type=range]") ? /^(Arrow|Home|End|Page)/.test(event.key) : isIn("input, select") && event.key !== "Escape";
    if (event.altKey || isTyping || document.querySelector("dialog[open]")) return;
    const isOnScene = event.target === scene || event.target === document.body;
    const cursor = CURSOR_BY_KEY[event.key];
    // In a page the arrows scroll, unless a change is being placed from it.
    if (cursor && !(event.target instanceof Element && event.target.closest(".page:not(:has(.placing)), .card"))) {
      event.preventDefault();
      if (!document.querySelector(".placing")) scene.focus();
      return send({ cursor });
    }
    const isPlain = !event.ctrlKey && !event.metaKey;
    const steering = isPlain ? (STEERING_BY_KEY[event.key] ?? STEERING_BY_CODE[event.code]) : undefined;
    const command: Command | undefined = steering ? { steer: [steering, true] } : ((isOnScene ? PRESS_BY_KEY[event.key] : undefined) ?? commandOf(event));
    if (!command) return;
    event.preventDefault();
    if (steering) held.set(event.code, steering);
    send(command);
  };
  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", (event) => release(event.code), { signal });
  // A key that comes up in another window is never reported.
  window.addEventListener("blur", () => [...held.keys()].forEach(release), { signal });
}

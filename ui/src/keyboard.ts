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
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "forward",
  ArrowDown: "back",
  "+": "zoomIn",
  "=": "zoomIn",
  "-": "zoomOut",
};

const COMMAND_BY_CODE: Record<string, Command> = {
  Digit1: { type: "tool", with: "build" },
  Digit2: { type: "tool", with: "erase" },
  Digit3: { type: "tool", with: "paint" },
  Digit4: { type: "tool", with: "inspect" },
  KeyT: { type: "open", with: "plan" },
  KeyL: { type: "open", with: "logbook" },
  KeyG: { type: "open", with: "sea" },
  Home: { type: "overview" },
  Escape: { type: "closeCard" },
};

function commandOf(event: KeyboardEvent): Command | undefined {
  if (!event.ctrlKey && !event.metaKey) return event.repeat ? undefined : COMMAND_BY_CODE[event.code];
  // On a layout without Latin letters, shortcuts go by position.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (letter === "Z") return { type: event.shiftKey ? "redo" : "undo" };
  return letter === "Y" ? { type: "redo" } : undefined;
}

export function forwardKeys(send: Send, signal: AbortSignal): void {
  const held = new Map<string, Steering>();
  const release = (code: string): void => {
    const steering = held.get(code);
    held.delete(code);
    if (steering) send({ type: "steer", with: [steering, false] });
  };
  const press = (event: KeyboardEvent): void => {
    const isTyping = event.target instanceof Element && event.target.matches("input, select") && event.key !== "Escape";
    if (event.altKey || isTyping || document.querySelector("dialog[open]")) return;
    const isPlain = !event.ctrlKey && !event.metaKey;
    const steering = isPlain ? (STEERING_BY_KEY[event.key] ?? STEERING_BY_CODE[event.code]) : undefined;
    const command: Command | undefined = steering ? { type: "steer", with: [steering, true] } : commandOf(event);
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

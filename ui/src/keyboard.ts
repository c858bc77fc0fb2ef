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
  PageUp: "tiltUp",
  PageDown: "tiltDown",
};

const CURSOR_BY_KEY: Record<string, [number, number]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** These belong to whatever has the focus, so they count only when that is the scene. */
const PRESS_BY_KEY: Record<string, Command> = {
  Enter: { press: null },
  " ": { press: null },
  Delete: { press: "erase" },
  Backspace: { press: "erase" },
};

const COMMAND_BY_MEANING: Record<string, Command> = {
  1: { tool: "build" },
  2: { tool: "erase" },
  3: { tool: "paint" },
  4: { tool: "inspect" },
  5: { tool: "pave" },
  6: { tool: "raise" },
  7: { tool: "dig" },
  ",": { climb: -1 },
  ".": { climb: 1 },
  t: { open: "plan" },
  l: { open: "logbook" },
  g: { open: "sea" },
  home: "overview",
  escape: "back",
};

/** What a key is marked with. A layout without Latin letters, or with its digits under Shift, has them printed where QWERTY does. */
function meaningOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  const isUnshiftedDigit = code.startsWith("Digit") && !/^\d$/.test(key) && !(key in STEERING_BY_KEY);
  return (isOtherScript || isUnshiftedDigit ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}

function shortcutOf(event: KeyboardEvent): Command | undefined {
  if (meaningOf(event) === "z") return event.shiftKey ? "redo" : "undo";
  return meaningOf(event) === "y" ? "redo" : undefined;
}

/** Safari ends a composition before it reports the key that did so, and then only the old number tells. */
// eslint-disable-next-line @typescript-eslint/no-deprecated
const isForInputMethod = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

export function forwardKeys(scene: HTMLElement, send: Send, signal: AbortSignal): void {
  const held = new Map<string, Steering>();
  const release = (code: string): void => {
    const steering = held.get(code);
    held.delete(code);
    if (steering) send({ steer: [steering, false] });
  };
  const releaseAll = (): void => [...held.keys()].forEach(release);
  const press = (event: KeyboardEvent): void => {
    // macOS reports no key that comes up while Command is down.
    if (event.metaKey) releaseAll();
    const isIn = (selector: string): boolean => event.target instanceof Element && event.target.closest(selector) !== null;
    const isTyping = isIn("[type=range]") ? /^(Arrow|Home|End|Page)/.test(event.key) : isIn("input, textarea, select") && event.key !== "Escape";
    if (event.altKey || isTyping || isForInputMethod(event) || document.querySelector("dialog[open]")) return;
    // In a page these keys scroll, unless a change is being placed from it.
    if (/^(Arrow|Page)/.test(event.key) && isIn(".page:not(:has(.placing)), .card")) return;
    const cursor = CURSOR_BY_KEY[event.key];
    if (cursor) {
      event.preventDefault();
      if (!document.querySelector(".placing")) scene.focus();
      return send({ cursor });
    }
    const isPlain = !event.ctrlKey && !event.metaKey;
    const meant = isPlain ? COMMAND_BY_MEANING[meaningOf(event)] : shortcutOf(event);
    const steering = isPlain && !meant ? (STEERING_BY_KEY[event.key] ?? STEERING_BY_CODE[event.code]) : undefined;
    const isOnScene = event.target === scene || event.target === document.body;
    const command: Command | undefined = steering ? { steer: [steering, true] } : (meant ?? (isOnScene ? PRESS_BY_KEY[event.key] : undefined));
    if (!command || (meant && isPlain && event.repeat)) return;
    event.preventDefault();
    if (steering) held.set(event.code, steering);
    send(command);
  };
  window.addEventListener("keydown", press, { signal });
  window.addEventListener("keyup", (event) => release(event.code), { signal });
  // A key that comes up in another window is never reported.
  window.addEventListener("blur", releaseAll, { signal });
}

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "../backend";
import type { Panel, Tool } from "../protocol";
import { focusFirst, keepFocusIn, moveFocus, pressFocused, scroll } from "./focus";
import { AT_REST, type PadButton, WAYS, type Way, pads, readPads, wayOf } from "./reading";

const TOOLS: Tool[] = ["build", "pave", "raise", "dig", "erase", "paint", "inspect"];
/** Pads have no events, and frames may be far apart. */
const POLL_MS = 16;
const REPEAT_MS = { first: 380, later: 140 };

/** What the buttons do just now, while the pad is what the player last used. */
type Prompt = "building" | "street" | "placing" | "controls" | undefined;

interface Hands {
  panel: Panel;
  send: Send;
  toggleMenu: () => void;
  showPrompt: (prompt: Prompt) => void;
}

const find = (selector: string): HTMLElement | null => document.querySelector<HTMLElement>(selector);
const isWay = (button: PadButton): button is Way => button in WAYS;

/** Gives a function that reads the pads once, and acts on what is new. */
function player(hands: () => Hands): () => void {
  const nextRepeat = new Map<PadButton, number>();
  let sent = JSON.stringify(AT_REST);
  /** Whether the View button has swapped the scene and the controls. That lasts until something opens or closes. */
  let isSwapped = false;
  let wasOpen: Element | null = null;
  let hasClimbed = false;

  function onScene(button: PadButton, isYDown: boolean, { panel, send }: Hands): void {
    if (isWay(button) && isYDown) {
      hasClimbed = true;
      send({ climb: -WAYS[button][1] });
    } else if (isWay(button)) send({ cursor: WAYS[button] });
    else if (button === "a" && find(".placing")) isSwapped = true;
    else if (button === "a") send({ press: null });
    else if (button === "x") send({ press: "erase" });
    else if (button === "leftClick") send("undo");
    else if (button.endsWith("Bumper") && panel.mode === "building") {
      send({ tool: TOOLS.at((TOOLS.indexOf(panel.tool) + (button === "leftBumper" ? -1 : 1)) % TOOLS.length) ?? "build" });
    }
  }

  function back(send: Send): void {
    const [sheet, tray] = [document.querySelector("dialog"), find(".toolbar [aria-expanded=true]")];
    if (sheet) sheet.close();
    else if (tray) tray.click();
    else if (isSwapped) isSwapped = false;
    else if (find(".card")) find(".card > header button")?.click();
    // Photo mode's bar may be hidden, until the scene is pressed.
    else if (hands().panel.photo && !find(".photo-bar")) find(".scene")?.click();
    else send("back");
  }

  return () => {
    const { panel, send, toggleMenu, showPrompt } = hands();
    const { down, sticks } = readPads();
    const sheet = find("dialog");
    const open = sheet ?? find(".placing") ?? find(".card") ?? find(".page, .photo-bar");
    const hasOpened = open !== wasOpen;
    if (hasOpened) [wasOpen, isSwapped] = [open, false];
    const wantsControls = (open !== null && !open.matches(".placing")) !== isSwapped;
    const zone = sheet ?? (wantsControls ? (find(".cards:has(.card, .page)") ?? find(".controls")) : null);

    // In photo mode the sticks frame the picture while the D-pad works the bar.
    const steers = !zone || (panel.photo !== null && !sheet);
    const pushed = steers ? undefined : wayOf(sticks.go);
    if (pushed) down.add(pushed);
    const wanted = JSON.stringify(steers ? sticks : AT_REST);
    if (wanted !== sent) send({ sticks: steers ? sticks : AT_REST });
    sent = wanted;
    if (zone && !steers && sticks.look[1] !== 0) scroll(zone, sticks.look[1] * 14);

    // A mouse or a finger keeps the focus where it put it, until the pad is next used.
    const root = document.documentElement.classList;
    if (down.size > 0) root.add("gamepad");
    showPrompt(root.contains("gamepad") ? (zone ? "controls" : find(".placing") ? "placing" : panel.street ? "street" : "building") : undefined);
    if (root.contains("gamepad")) {
      if (!zone) find(".scene")?.focus();
      else if (hasOpened) focusFirst(zone);
      else keepFocusIn(zone);
    }

    for (const button of nextRepeat.keys()) {
      if (down.has(button)) continue;
      nextRepeat.delete(button);
      if (button === "y" && !hasClimbed && !zone) send({ press: panel.street ? null : "inspect" });
      hasClimbed &&= button !== "y";
    }
    for (const button of down) {
      const [due, now] = [nextRepeat.get(button), performance.now()];
      if (due !== undefined && (!isWay(button) || now < due)) continue;
      nextRepeat.set(button, now + (due === undefined ? REPEAT_MS.first : REPEAT_MS.later));
      if (button === "b") back(send);
      else if (button === "menu" && !panel.photo) toggleMenu();
      else if (button === "view") isSwapped = !isSwapped && !sheet;
      else if (button === "rightClick" && !sheet) send({ enter: panel.street ? "building" : "walking" });
      else if (!zone) onScene(button, down.has("y"), hands());
      else if (isWay(button)) moveFocus(zone, button);
      else if (button === "a") pressFocused(zone);
    }
  };
}

/** Lets a gamepad play the scene and work the controls. Nothing runs while none is connected. */
export function useGamepad(panel: Panel, send: Send, toggleMenu: () => void): Prompt {
  const [prompt, showPrompt] = useState<Prompt>();
  const hands = useRef({ panel, send, toggleMenu, showPrompt });
  hands.current = { panel, send, toggleMenu, showPrompt };
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const poll = player(() => hands.current);
    let polling: number | undefined;
    const update = (): void => {
      clearInterval(polling);
      const isWanted = pads().length > 0 && !document.hidden;
      // A pad that is pulled out must let go of its sticks.
      if (!isWanted) document.documentElement.classList.remove("gamepad");
      if (polling !== undefined && !isWanted) poll();
      polling = isWanted ? setInterval(poll, POLL_MS) : undefined;
    };
    for (const type of ["gamepadconnected", "gamepaddisconnected", "visibilitychange"]) addEventListener(type, update, { signal });
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => document.documentElement.classList.remove("gamepad"), { signal });
    update();
    return () => {
      listening.abort();
      clearInterval(polling);
    };
  }, []);
  return prompt;
}

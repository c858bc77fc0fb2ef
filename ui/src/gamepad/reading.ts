import type { Sticks } from "../protocol";

/** In the order of the standard mapping. */
const BUTTONS = ["a", "b", "x", "y", "leftBumper", "rightBumper", "leftTrigger", "rightTrigger", "view", "menu", "leftClick", "rightClick", "up", "down", "left", "right"] as const;
export type PadButton = (typeof BUTTONS)[number];
export type Way = "up" | "down" | "left" | "right";
export const WAYS: Record<Way, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** A worn stick rests this far off its middle. */
const DEAD_ZONE = 0.2;

/** Android gives a pad that it does not know the standard positions without saying so, so `mapping` is not asked for. */
export const pads = (): Gamepad[] => ("getGamepads" in navigator ? navigator.getGamepads().filter((pad) => pad !== null) : []);

/** In twentieths, so that a trembling thumb sends few commands. */
function stick(x = 0, y = 0): [number, number] {
  const length = Math.hypot(x, y);
  const scale = length > DEAD_ZONE ? (Math.min(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length : 0;
  return [Math.round(x * scale * 20) / 20 + 0, Math.round(y * scale * 20) / 20 + 0];
}

export const AT_REST: Sticks = { go: [0, 0], look: [0, 0], zoom: 0 };

/** All pads act as one. */
export function readPads(): { down: Set<PadButton>; sticks: Sticks } {
  const down = new Set<PadButton>();
  let sticks = AT_REST;
  for (const { buttons, axes } of pads()) {
    BUTTONS.forEach((name, index) => buttons[index]?.pressed && down.add(name));
    const [zoom] = stick((buttons[7]?.value ?? 0) - (buttons[6]?.value ?? 0));
    const own: Sticks = { go: stick(axes[0], axes[1]), look: stick(axes[2], axes[3]), zoom };
    if ([...own.go, ...own.look, zoom].some(Boolean)) sticks = own;
  }
  return { down, sticks };
}

/** The way that a stick is pushed, if it is pushed well over. */
export function wayOf([x, y]: [number, number]): Way | undefined {
  if (Math.hypot(x, y) < 0.5) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

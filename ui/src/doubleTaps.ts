/** A press this soon after a tap, and this near, is its second half. */
const DOUBLE_TAP = { ms: 450, pixels: 30 };
/** These are meant to be pressed again and again. */
const REPEATABLE = ".scene, input, textarea, [data-repeats]";

interface Tap {
  target: Element;
  x: number;
  y: number;
  /** When it came up. */
  time: number;
}

/** A double tap acts once. Its second half would otherwise repeat the first, or land on whatever that brought there. */
export function ignoreDoubleTaps(signal: AbortSignal): void {
  const options = { capture: true, signal };
  let last: Tap | undefined;
  let isIgnoring = false;
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const down = (event: PointerEvent): void => {
    if (!event.isPrimary || !(event.target instanceof Element)) return;
    const tap = { target: event.target.closest("button, summary") ?? event.target, x: event.clientX, y: event.clientY, time: event.timeStamp };
    const follows = last !== undefined && tap.time - last.time < DOUBLE_TAP.ms && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP.pixels;
    isIgnoring = follows && !(tap.target === last?.target && tap.target.matches(REPEATABLE));
    if (isIgnoring) ignore(event);
    else last = tap;
  };
  const up = (event: PointerEvent): void => {
    // Only a run of taps on a repeatable control goes on for as long as the finger does. Elsewhere a third tap counts.
    if (event.isPrimary && last && (!isIgnoring || last.target.matches("[data-repeats]"))) last.time = event.timeStamp;
  };
  addEventListener("pointerdown", down, options);
  addEventListener("pointerup", up, options);
  // The browser has taken that press for scrolling, so it was no tap.
  addEventListener("pointercancel", () => (last = undefined), options);
  // A slider follows the touch itself.
  addEventListener("touchstart", (event) => isIgnoring && ignore(event), { ...options, passive: false });
  // A click that was made with a key has no count.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, (event) => isIgnoring && event.detail > 0 && ignore(event), options);
  // A key that is held would press each button that takes the focus.
  const isHeldOnButton = (event: KeyboardEvent): boolean => event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement;
  addEventListener("keydown", (event) => isHeldOnButton(event) && ignore(event), options);
}

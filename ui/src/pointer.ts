import type { Send } from "./backend";
import type { Button, Phase } from "./protocol";

/** Pixels in each of a wheel event's units: pixels, lines and pages. */
const WHEEL_UNITS = [1, 32, 400];

function buttonOf(event: PointerEvent): Button {
  if (event.pointerType === "touch") return "finger";
  if (event.button === 2 || (event.ctrlKey && navigator.userAgent.includes("Macintosh"))) return "other";
  return event.button > 0 || event.shiftKey ? "middle" : "main";
}

/** The page covers the scene, so it passes on what pointers do there. The game decides what that means. */
export function forwardPointers(scene: HTMLElement, send: Send, signal: AbortSignal): void {
  const forward = (phase: Phase) => (event: PointerEvent) => {
    const at: [number, number] = [event.clientX, event.clientY];
    const time = event.timeStamp / 1000;
    send({ pointer: { phase, id: event.pointerId, at, button: buttonOf(event), time } });
    // A drag goes on over the controls and beyond the window.
    if (phase === "down" && event.isTrusted) scene.setPointerCapture(event.pointerId);
  };
  scene.addEventListener("pointerdown", forward("down"), { signal });
  scene.addEventListener("pointermove", forward("move"), { signal });
  scene.addEventListener("pointerup", forward("up"), { signal });
  scene.addEventListener("pointercancel", forward("leave"), { signal });
  scene.addEventListener("pointerleave", forward("leave"), { signal });
  scene.addEventListener("touchmove", keepFromFlinging, { signal, passive: false });

  const scroll = (event: WheelEvent): void => {
    event.preventDefault();
    // Browsers report a trackpad's pinch as small turns of the wheel with Ctrl held.
    if (event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < 50) return send({ pinch: Math.exp(-event.deltaY / 100) });
    const unit = WHEEL_UNITS[event.deltaMode] ?? 1;
    const by: [number, number] = [event.deltaX * unit, event.deltaY * unit];
    send({ scroll: { at: [event.clientX, event.clientY], by, pans: event.shiftKey } });
  };
  scene.addEventListener("wheel", scroll, { signal, passive: false });
  const keepMenuToFields = (event: MouseEvent): void => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  };
  document.addEventListener("contextmenu", keepMenuToFields, { signal });
}

/** For `touchmove`. Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it. */
export function keepFromFlinging(event: TouchEvent): void {
  if (event.cancelable) event.preventDefault();
}

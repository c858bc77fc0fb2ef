// Works the interface's own controls by direction, so that every page serves a gamepad without knowing of one.
import { WAYS, type Way } from "./reading";

const CONTROLS = "button:enabled, summary, select:enabled, input:enabled, [role=application]";
/** Where the focus starts, the most wanted first. */
const STARTS = [".question button", ".card .body button", ".page .main", ".page .body button", ".page input", ".card button", ".tiles button", ".foot .main", ".foot [aria-pressed=true]", ".foot button", CONTROLS];
const SCROLL_STEP = 120;

const isShown = (element: Element): boolean => element.getClientRects().length > 0 && !element.closest("details:not([open]) > :not(summary)");
const shownIn = (zone: Element, selector: string): HTMLElement[] => [...zone.querySelectorAll<HTMLElement>(selector)].filter((one) => one.matches(CONTROLS) && isShown(one));

function focus(control: HTMLElement | undefined): void {
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest" });
}

function focused(zone: Element): HTMLElement | undefined {
  const active = document.activeElement;
  return active instanceof HTMLElement && zone.contains(active) && active.matches(CONTROLS) ? active : undefined;
}

export function focusFirst(zone: Element): void {
  focus(STARTS.flatMap((start) => shownIn(zone, start))[0]);
}

export function keepFocusIn(zone: Element): void {
  if (!focused(zone)) focusFirst(zone);
}

export function scroll(zone: Element, pixels: number): void {
  (focused(zone)?.closest(".card, .page") ?? zone).querySelector(".body")?.scrollBy(0, pixels);
}

function step(control: HTMLElement, by: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    // A fine slider would take minutes to cross.
    const steps = (Number(control.max || 100) - Number(control.min)) / Number(control.step || 1);
    control.stepUp(by * Math.ceil(steps / 48));
  } else {
    return false;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Left and right work a slider or a list, and otherwise each way leads to the nearest control that lies there. */
export function moveFocus(zone: Element, way: Way): void {
  const from = focused(zone);
  if (!from) return focusFirst(zone);
  const [x, y] = WAYS[way];
  if (x !== 0 && step(from, x)) return;
  if (from.role === "application") {
    from.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${way.charAt(0).toUpperCase()}${way.slice(1)}` }));
    return;
  }
  const [here, body] = [from.getBoundingClientRect(), from.closest(".body")];
  const distance = (control: Element): number => {
    const there = control.getBoundingClientRect();
    const gaps = [Math.max(there.left - here.right, here.left - there.right, 0), Math.max(there.top - here.bottom, here.top - there.bottom, 0)];
    const shifts = [there.left + there.right - here.left - here.right, there.top + there.bottom - here.top - here.bottom].map((twice) => twice / 2);
    const [along, across] = x === 0 ? [1, 0] : [0, 1];
    const isThatWay = (shifts[along] ?? 0) * (x + y) > (x === 0 ? here.height : here.width) / 2;
    return isThatWay ? (gaps[along] ?? 0) + (gaps[across] ?? 0) * (x === 0 ? 0.1 : 8) + Math.abs(shifts[across] ?? 0) * 0.02 : Infinity;
  };
  const nearest = (controls: HTMLElement[]): HTMLElement | undefined => controls.filter((one) => distance(one) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
  const all = shownIn(zone, CONTROLS);
  const next = nearest(all.filter((one) => one.closest(".body") === body && body !== null));
  // What lies between two controls, or after the last, is there to be read.
  const scrolling = body ?? from.closest(".card, .page, dialog")?.querySelector(".body");
  if (y !== 0 && scrolling && (body || y > 0)) {
    const [ahead, frame] = [(next ?? (body ? undefined : shownIn(scrolling, CONTROLS)[0]))?.getBoundingClientRect(), scrolling.getBoundingClientRect()];
    const before = scrolling.scrollTop;
    if (!ahead || ahead.top > frame.bottom + SCROLL_STEP || ahead.bottom < frame.top - SCROLL_STEP) scrolling.scrollBy(0, y * SCROLL_STEP);
    if (scrolling.scrollTop !== before) return;
  }
  const isInView = (control: Element): boolean => {
    const [box, frame] = [control.getBoundingClientRect(), control.closest(".body")?.getBoundingClientRect()];
    return !frame || (box.bottom > frame.top - SCROLL_STEP && box.top < frame.bottom + SCROLL_STEP);
  };
  focus(next ?? nearest(all.filter(isInView)));
}

export function pressFocused(zone: Element): void {
  const control = focused(zone);
  if (control?.role === "application") focus(shownIn(zone, ".page .main")[0]);
  else if (control instanceof HTMLSelectElement) step(control, 1);
  else control?.click();
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Send } from "../backend";
import type { SeaRow } from "../protocol";

/** How many of its own heights a name may move down, or up, to be clear of the others. */
const SHIFTS = [0, 0.5, -0.5, 1.05, -1.05];

const overlap = (a: DOMRect, b: DOMRect): boolean => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** A name that finds no place, off the other names and the controls, is left to the table. */
function arrange(names: HTMLElement[], pins: [number, number][], order: number[]): void {
  const taken = [...document.querySelectorAll(".name, .corner, .cards > *, .notice")].map((control) => control.getBoundingClientRect());
  const sizes = names.map((name) => name.getBoundingClientRect());
  for (const index of order) {
    const [name, size, pin] = [names[index], sizes[index], pins[index]];
    if (!name || !size || !pin) continue;
    const [{ width, height }, [x, y]] = [size, pin];
    const left = Math.max(2, Math.min(x - width / 2, innerWidth - width - 2));
    const places = x < 0 || x > innerWidth ? [] : SHIFTS.map((shift) => new DOMRect(left, y + (shift - 1) * height, width, height));
    const place = places.find((place) => !taken.some((other) => overlap(place, other)));
    Object.assign(name.style, place ? { visibility: "", left: `${String(place.x)}px`, top: `${String(place.y)}px` } : { visibility: "hidden" });
    if (place) taken.push(place);
  }
}

/** Each island's name, over its miniature. */
export function Pins({ islands, pins, send }: { islands: SeaRow[]; pins: [number, number][]; send: Send }): VNode {
  const all = useRef<HTMLDivElement>(null);
  const shown = islands.slice(0, pins.length);
  const rank = (index: number): number => Number(islands[index]?.hasTurn) * 2 + Number(islands[index]?.isYours);
  useLayoutEffect(() => {
    const place = (): void => arrange([...(all.current?.querySelectorAll("bdi") ?? [])], pins, [...shown.keys()].sort((a, b) => rank(b) - rank(a)));
    // A notice goes when its animation ends, and leaves room.
    const placeLater = (): void => void requestAnimationFrame(() => requestAnimationFrame(place));
    place();
    document.addEventListener("animationend", placeLater);
    return () => document.removeEventListener("animationend", placeLater);
  });
  return (
    <div ref={all} class="pins" aria-hidden="true">
      {shown.map((island) => (
        <bdi key={island.id} class={island.hasTurn ? "paper turn" : "paper"} onClick={() => send({ visit: island.id })}>
          {island.name}
        </bdi>
      ))}
    </div>
  );
}

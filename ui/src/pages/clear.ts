import type { Send } from "../backend";

/** Tells the game which part of the scene a page leaves clear, until the function that it returns is called. */
export function reportClearPart(page: HTMLElement, send: Send): () => void {
  const report = (): void => {
    const { left, top } = page.getBoundingClientRect();
    const bars = [...document.querySelectorAll(".name, .corner, .page-buttons")].map((bar) => bar.getBoundingClientRect().bottom);
    const underBars = Math.max(0, ...bars.filter((bottom) => bottom <= top));
    const isBeside = left * innerHeight >= innerWidth * (top - underBars);
    send({ clear: isBeside ? [[0, 0], [left, innerHeight]] : [[0, underBars], [innerWidth, top]] });
  };
  // An observer would report only after the next frame, by when the camera has set off.
  report();
  const observer = new ResizeObserver(report);
  observer.observe(page);
  addEventListener("resize", report);
  return () => {
    observer.disconnect();
    removeEventListener("resize", report);
    send({ clear: null });
  };
}

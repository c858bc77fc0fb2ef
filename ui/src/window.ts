import { useLayoutEffect, useState } from "preact/hooks";
import type { Send } from "./backend";

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => (media.onchange = null);
  }, [query]);
  return matches;
}

export function forwardWindow(send: Send, signal: AbortSignal): void {
  const resize = (): void => send({ resize: [window.innerWidth, window.innerHeight] });
  // A window that moves to a finer screen keeps its size, and a still picture would stay coarse.
  const followResolution = (): void => {
    matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener("change", followResolution, { signal, once: true });
    resize();
  };
  const tellVisibility = (): void => {
    // The device may have travelled while the game was out of sight.
    send({ timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
    send({ visible: !document.hidden });
  };
  window.addEventListener("resize", resize, { signal });
  document.addEventListener("visibilitychange", tellVisibility, { signal });
  window.addEventListener("pagehide", () => send({ visible: false }), { signal });
  window.addEventListener("pageshow", tellVisibility, { signal });
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const tellMotion = (): void => send({ reducedMotion: reducedMotion.matches });
  reducedMotion.addEventListener("change", tellMotion, { signal });
  tellMotion();
  tellVisibility();
  send({ languages: [...navigator.languages] });
  followResolution();
}

/** Scrolls to the field that is being typed in, after the room for it has changed. */
export function revealField(): void {
  if (document.activeElement?.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
}

/** A phone's keyboard lies over the page, which keeps its size. The controls move into what can still be seen. */
export function keepClearOfKeyboard(signal: AbortSignal): void {
  const follow = (): void => {
    const { offsetTop = 0, height = innerHeight, scale = 1 } = visualViewport ?? {};
    // Whoever has magnified the page wants it to stay as it is.
    const [above, below] = Math.abs(scale - 1) < 0.01 ? [offsetTop, innerHeight - height - offsetTop] : [0, 0];
    document.documentElement.style.setProperty("--unseen-top", `${String(Math.round(above))}px`);
    document.documentElement.style.setProperty("--unseen-bottom", `${String(Math.round(below))}px`);
    revealField();
  };
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, follow, { signal });
}

import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Send } from "./backend";
import type { Motif } from "./protocol";
import { Pictures } from "./shown";

/** On a canvas, since the app's page may load no images. Without a label it is an ornament. */
export function Png({ png, label, className, onSeen }: { png: number[] | undefined; label?: string; className: string; onSeen?: () => void }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!onSeen || !canvas.current) return;
    const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && onSeen());
    observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [onSeen === undefined]);
  useLayoutEffect(() => {
    if (!png) return;
    void createImageBitmap(new Blob([new Uint8Array(png)], { type: "image/png" })).then((bitmap) => {
      if (canvas.current) Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height }).getContext("2d")?.drawImage(bitmap, 0, 0);
    });
  }, [png]);
  return <canvas ref={canvas} class={png ? `${className} drawn` : className} role="img" aria-label={label} aria-hidden={!label} />;
}

/**
 * A small picture that the game draws. An earlier one of the same motif stands in until it comes. One of a long list
 * `waitsToBeSeen`, since each takes a while to draw.
 */
export function Vignette({ motif, send, waitsToBeSeen }: { motif: Motif; send: Send; waitsToBeSeen?: boolean }): VNode {
  const key = JSON.stringify(motif);
  const order = (): void => send({ draw: motif });
  useLayoutEffect(() => (waitsToBeSeen ? undefined : order()), [key]);
  // Only the latest few are kept for all, so it keeps its own.
  const own = useRef<[string, number[]] | undefined>(undefined);
  own.current = useContext(Pictures).find(([drawn]) => drawn === key) ?? own.current;
  const png = own.current?.[0] === key ? own.current[1] : undefined;
  return <Png key={key} className="vignette" png={png} onSeen={waitsToBeSeen && !png ? order : undefined} />;
}

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Less than this many pixels out of sight is only padding. */
const SLACK = 12;

/** Scrolls what does not fit, and shows on which side there is more. Phones draw no scroll bar at rest. */
export function Scroller({ children }: { children: ComponentChildren }): VNode {
  const body = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState("");
  const measure = (): void => {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = body.current ?? {};
    const sides = { scrolls: scrollHeight > clientHeight, above: scrollTop > 0, below: scrollHeight - clientHeight - scrollTop > SLACK };
    setMore(Object.entries(sides).flatMap(([side, isSo]) => (isSo ? side : [])).join(" "));
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const box of [body.current, body.current?.firstElementChild]) if (box) observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  // What is unfolded at the foot would otherwise open out of sight. It does not wait for a frame, which can come a
  // second later, when a finger is on its way to something.
  const reveal = ({ target }: Event): void => {
    if (target instanceof HTMLDetailsElement && target.open) setTimeout(() => target.scrollIntoView({ block: "nearest" }));
  };
  return (
    <div class={`scroller ${more}`}>
      <div ref={body} class="body" tabIndex={more ? 0 : undefined} onScroll={measure} onToggleCapture={reveal}>
        <div>{children}</div>
      </div>
    </div>
  );
}

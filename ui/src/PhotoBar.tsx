import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "./backend";
import { IconButton } from "./Icon";
import { orderPostcard } from "./postcard";
import type { Panel } from "./protocol";
import { SunSlider } from "./Settings";
import { useLabels } from "./shown";

/** All that is left of the interface in photo mode. It can be hidden too, until the next tap or key. */
export function PhotoBar({ panel, send }: { panel: Panel; send: Send }): VNode | null {
  const label = useLabels();
  const [isHidden, setHidden] = useState(false);
  const bar = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointerdown", () => setHidden(false), { signal });
    addEventListener("keydown", (event) => event.key === "Tab" && setHidden(false), { signal });
    bar.current?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
    return () => listening.abort();
  }, []);

  if (isHidden) return null;
  return (
    <div ref={bar} class="toolbar photo-bar paper">
      <h1 class="unseen">{label("photo")}</h1>
      <SunSlider panel={panel} send={send} />
      <div class="row">
        <div class="actions">
          <button class="main" onClick={() => void orderPostcard(panel, 1920, send)}>
            {label("make-postcard")}
          </button>
          <button onClick={() => void orderPostcard(panel, 3840, send)}>{label("make-postcard-large")}</button>
        </div>
        <IconButton name="hide" onClick={() => setHidden(true)} />
        <IconButton name="close" onClick={() => send("back")} />
      </div>
    </div>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "./backend";
import { IconButton } from "./Icon";
import { PostcardButtons } from "./Postcard";
import type { Lens, Panel } from "./protocol";
import { SunSlider } from "./Settings";
import { useLabels } from "./shown";

const DIALS = ["sun", "season", "blur"] as const;
type Dial = (typeof DIALS)[number];
/** By their numbers in a lens, in the order in which a year is told. */
const SEASONS = [1, 2, 3, 0];

function Seasons({ lens, send }: { lens: Lens; send: Send }): VNode {
  const label = useLabels();
  return (
    <div class="dials">
      {SEASONS.map((season) => (
        <button key={season} aria-pressed={lens.season === season} onClick={() => send({ lens: { ...lens, season: lens.season === season ? null : season } })}>
          {label(`photo-season-${String(season)}`)}
        </button>
      ))}
    </div>
  );
}

function Blur({ lens, send }: { lens: Lens; send: Send }): VNode {
  const label = useLabels();
  return (
    <div class="slider">
      <input type="range" max={3} step={0.25} value={lens.blur} aria-label={label("photo-blur")} onInput={(event) => send({ lens: { ...lens, blur: event.currentTarget.valueAsNumber } })} />
    </div>
  );
}

/** All that is left of the interface in photo mode. It can be hidden too, until the next tap or key. */
export function PhotoBar({ panel, send }: { panel: Panel; send: Send }): VNode | null {
  const label = useLabels();
  const [isHidden, setHidden] = useState(false);
  const [dial, setDial] = useState<Dial>("sun");
  const bar = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Were it back while the finger is still down, the tap would end on one of its controls.
    document.querySelector(".scene")?.addEventListener("click", () => setHidden(false), { signal });
    addEventListener("keydown", (event) => event.key === "Tab" && setHidden(false), { signal });
    bar.current?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
    return () => listening.abort();
  }, []);

  if (isHidden || !panel.photo) return null;
  const { lens, isLow, frame } = panel.photo;
  const [width, height] = frame.map((share) => `${String(share * 100)}%`);
  return (
    <>
      <div class="photo-frame" style={{ width, height }} />
      <div ref={bar} class="foot photo-bar paper">
        <h1 class="unseen">{label("photo")}</h1>
        <div class="dials">
          {DIALS.map((name) => (
            <button key={name} aria-pressed={dial === name} onClick={() => setDial(name)}>
              {label(`photo-${name}`)}
            </button>
          ))}
          {!panel.street && (
            <button aria-pressed={isLow} onClick={() => send({ lowAngle: !isLow })}>
              {label("photo-low")}
            </button>
          )}
        </div>
        {dial === "sun" && <SunSlider panel={panel} send={send} />}
        {dial === "season" && <Seasons lens={lens} send={send} />}
        {dial === "blur" && <Blur lens={lens} send={send} />}
        <div class="row">
          <div class="actions">
            <PostcardButtons panel={panel} isMain send={send} />
          </div>
          <IconButton name="hide" onClick={() => setHidden(true)} />
          <IconButton name="close" onClick={() => send("back")} />
        </div>
      </div>
    </>
  );
}

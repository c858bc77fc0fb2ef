import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Send } from "../backend";
import type { TownPage } from "../protocol";
import { keepFromFlinging } from "../pointer";
import { Scroller } from "../Scroller";
import { type Shown, useLabels } from "../shown";

/** The side of the plan, in the units that its dots come in. */
const SIDE = 1000;
const QUAY = "#d3c8b5";
/** How many columns one press of a key moves the frame. */
const STEP = 2;
const ARROWS: Record<string, [number, number] | undefined> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface Props {
  town: TownPage;
  shown: Shown;
  send: Send;
}

function TownPlan({ town: { reach, cell }, frame: [x, y], shown: { townPlan, palette }, send }: Props & { frame: [number, number] }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    const size = Math.max(4, cell * SIDE * 1.15);
    pen.clearRect(0, 0, SIDE, SIDE);
    for (const isHouse of [false, true]) {
      for (const [left, top, colour] of townPlan ?? []) {
        pen.fillStyle = palette[colour ?? -1]?.wall ?? QUAY;
        if (isHouse === (colour !== null)) pen.fillRect(left - size / 2, top - size / 2, size, size);
      }
    }
  }, [townPlan, palette, cell]);

  // A finger inside the frame carries it from where it took hold. Anywhere else, the frame comes to the finger.
  const grip = useRef<[number, number] | undefined>(undefined);
  const follow = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const [across, down] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    if (event.type === "pointerdown") {
      event.currentTarget.setPointerCapture(event.pointerId);
      grip.current = Math.hypot(across - x, down - y) < reach ? [x - across, y - down] : [0, 0];
    }
    if (grip.current) send({ moveFrame: [across + grip.current[0], down + grip.current[1]] });
  };
  const step = (event: KeyboardEvent): void => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    event.stopPropagation();
    send({ moveFrame: [x + way[0] * cell * STEP, y + way[1] * cell * STEP] });
  };
  const corner = (turn: number): string => [Math.cos, Math.sin].map((axis, i) => (i ? y : x) + (axis((turn * Math.PI) / 3) * reach * 2) / Math.sqrt(3)).join();
  const hexagon = `M${[0, 1, 2, 3, 4, 5].map(corner).join(" ")}z`;
  return (
    <div
      class="town-plan"
      role="application"
      tabIndex={0}
      aria-label={useLabels()("town-plan")}
      onPointerDown={follow}
      onPointerMove={follow}
      onLostPointerCapture={() => (grip.current = undefined)}
      onTouchMove={keepFromFlinging}
      onKeyDown={step}
    >
      <canvas ref={canvas} width={SIDE} height={SIDE} />
      <svg viewBox="0 0 1 1" aria-hidden="true">
        <path class="outside" d={`M0,0H1V1H0z${hexagon}`} />
        <path class="frame" d={hexagon} />
      </svg>
    </div>
  );
}

export function Town({ town, shown, send }: Props): VNode {
  const label = useLabels();
  return (
    <>
      {town.frame && (
        <Scroller>
          <p>{label("town-about")}</p>
          <TownPlan town={town} frame={town.frame} shown={shown} send={send} />
        </Scroller>
      )}
      <footer class="actions">
        {town.progress === null ? (
          <>
            <p role="status">{town.count}</p>
            <button class="main" disabled={!town.mayBring} onClick={() => send("bringTown")}>
              {label("town-bring")}
            </button>
          </>
        ) : (
          <label>
            {label("town-fitting")}
            <progress value={town.progress} />
          </label>
        )}
      </footer>
    </>
  );
}

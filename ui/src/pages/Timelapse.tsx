import type { VNode } from "preact";
import type { Send } from "../backend";
import type { TimelapsePage } from "../protocol";
import { Scroller } from "../Scroller";
import { useLabels } from "../shown";

export function Timelapse({ timelapse, send }: { timelapse: TimelapsePage; send: Send }): VNode {
  const label = useLabels();
  return (
    <Scroller>
      <input
        type="range"
        max={100}
        defaultValue="100"
        aria-label={label("timelapse-slider")}
        aria-valuetext={timelapse.when}
        onInput={(event) => send({ rewind: event.currentTarget.valueAsNumber / 100 })}
      />
      <div class="row actions">
        <b>{timelapse.when}</b>
        <button onClick={() => send({ make: "timelapse" })}>{label("make-gif")}</button>
      </div>
    </Scroller>
  );
}

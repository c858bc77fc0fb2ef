import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Backend, Send } from "./backend";
import type { Panel, Quality, Settings } from "./protocol";
import { useLabels } from "./shown";

const QUALITIES: Quality[] = ["auto", "lowest", "low", "medium", "high"];

type Switchable = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

interface Props {
  panel: Panel;
  send: Send;
}

const change = ({ panel, send }: Props, changes: Partial<Settings>): void => send({ settings: { ...panel.settings, ...changes } });

function Toggle({ name, isOn, onClick }: { name: Switchable; isOn: boolean; onClick: () => void }): VNode {
  return (
    <button class="switch" role="switch" aria-checked={isOn} data-repeats onClick={onClick}>
      {useLabels()(`setting-${name}`)}
    </button>
  );
}

function Switch({ name, ...props }: Props & { name: Switchable }): VNode {
  const isOn = props.panel.settings[name];
  return <Toggle name={name} isOn={isOn} onClick={() => change(props, { [name]: !isOn })} />;
}

export function SunSlider(props: Props): VNode {
  const label = useLabels();
  const { hour, isRealHour } = props.panel;
  const time = new Date(2000, 0, 1, 0, Math.round(hour * 60)).toLocaleTimeString([], { timeStyle: "short" });
  // While it is held, the sheet around it fades, so that the light can be seen to change.
  const [isHeld, setHeld] = useState(false);
  const hold = (): void => {
    const holding = new AbortController();
    const release = (): void => {
      holding.abort();
      setHeld(false);
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal: holding.signal });
    setHeld(true);
  };
  return (
    <div class={isHeld ? "slider held" : "slider"}>
      <span class="time" aria-hidden="true">
        {time}
      </span>
      <input
        onPointerDown={hold}
        class="sun"
        type="range"
        max={24}
        step={0.25}
        value={hour}
        aria-label={label("sun")}
        aria-valuetext={time}
        onInput={(event) => change(props, { hour: event.currentTarget.valueAsNumber })}
      />
      <button aria-pressed={isRealHour} onClick={() => props.send("realHour")}>
        {label("sun-real")}
      </button>
    </div>
  );
}

export function SettingsView({ panel, backend }: { panel: Panel; backend: Backend }): VNode {
  const label = useLabels();
  const props = { panel, send: backend.send };
  return (
    <>
      <h3>{label("sound")}</h3>
      <label class="slider">
        {label("setting-volume")}
        <input type="range" step={5} value={panel.settings.volume} onInput={(event) => change(props, { volume: event.currentTarget.valueAsNumber })} />
      </label>
      <Switch name="muted" {...props} />
      <Switch name="music" {...props} />

      <h3>{label("sun")}</h3>
      <SunSlider {...props} />
      <Toggle name="southern" isOn={panel.isSouthern} onClick={() => change(props, { southern: !panel.isSouthern, guessesHemisphere: false })} />

      <h3>{label("quality")}</h3>
      <div class="choices">
        {QUALITIES.map((quality) => (
          <button key={quality} aria-pressed={quality === panel.settings.quality} onClick={() => change(props, { quality })}>
            {label(`quality-${quality}`)}
          </button>
        ))}
      </div>
      <Switch name="stillPicture" {...props} />
      {backend.offersWebview && <Switch name="inWebview" {...props} />}
    </>
  );
}

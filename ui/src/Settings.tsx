import type { VNode } from "preact";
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

function Switch({ name, ...props }: Props & { name: Switchable }): VNode {
  const isOn = props.panel.settings[name];
  return (
    <button class="switch" role="switch" aria-checked={isOn} onClick={() => change(props, { [name]: !isOn })}>
      {useLabels()(`setting-${name}`)}
    </button>
  );
}

export function SunSlider(props: Props): VNode {
  const label = useLabels();
  const { hour, settings } = props.panel;
  const time = new Date(2000, 0, 1, 0, Math.round(hour * 60)).toLocaleTimeString([], { timeStyle: "short" });
  return (
    <div class="slider">
      <input
        class="sun"
        type="range"
        max={24}
        step={0.25}
        value={hour}
        aria-label={label("sun")}
        aria-valuetext={time}
        onInput={(event) => change(props, { hour: event.currentTarget.valueAsNumber })}
      />
      <button aria-pressed={settings.hour === null} onClick={() => change(props, { hour: null })}>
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
      <Switch name="southern" {...props} />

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

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Send } from "./backend";
import { Icon, NamedButton } from "./Icon";
import { SwatchPicture } from "./Palette";
import type { Panel, Swatch, Tool } from "./protocol";
import { useLabels } from "./shown";

/** They share one button on the strip, and are offered above it. */
const SHAPING = ["pave", "raise", "dig"] as const;
const isShaping = (tool: Tool): boolean => SHAPING.some((shaping) => shaping === tool);

interface Props {
  panel: Panel;
  send: Send;
}

/** Whether the tray of colours is open, and how to change that. A roomy screen has none. */
type Tray = [isOpen: boolean, setOpen: (isOpen: boolean) => void];

function Step({ name, panel, send }: Props & { name: "undo" | "redo" }): VNode {
  const isPossible = name === "undo" ? panel.canUndo : panel.canRedo;
  return <NamedButton icon={name} name={useLabels()(name)} data-repeats disabled={!isPossible} onClick={() => send(name)} />;
}

export function Toolbar({ panel, palette, tray, send }: Props & { palette: Swatch[]; tray?: Tray }): VNode {
  const label = useLabels();
  const takeUp = (tool: Tool) => () => {
    tray?.[1](false);
    send({ tool });
  };
  const lastShaping = useRef<Tool>("pave");
  if (isShaping(panel.tool)) lastShaping.current = panel.tool;
  const button = (name: "build" | "erase" | "paint" | "inspect" | "shape"): VNode => {
    const tool = name === "shape" ? lastShaping.current : name;
    return <NamedButton icon={name} name={label(`tool-${name}`)} aria-pressed={tool === panel.tool} onClick={takeUp(tool)} />;
  };
  return (
    <div class="toolbar paper" role="group" aria-label={label("tools")}>
      {button("build")}
      {button("shape")}
      {button("erase")}
      {button("paint")}
      {button("inspect")}
      {tray && (
        <button class="named" aria-expanded={tray[0]} title={palette[panel.settings.colour ?? -1]?.name} onClick={() => tray[1](!tray[0])}>
          <SwatchPicture palette={palette} colour={panel.settings.colour} />
          {label("colour")}
        </button>
      )}
      <Step name="undo" panel={panel} send={send} />
      {!tray && <Step name="redo" panel={panel} send={send} />}
    </div>
  );
}

/** What is there only while it is of use: how far Paint reaches, what Shape does, and on a small screen Redo. */
export function OverToolbar({ panel, isRoomy, send }: Props & { isRoomy: boolean }): VNode {
  const label = useLabels();
  const { settings } = panel;
  return (
    <div class="over-toolbar">
      {panel.tool === "paint" && (
        <div class="choices paper">
          {[false, true].map((paintWholeColumn) => (
            <button
              key={paintWholeColumn}
              aria-pressed={paintWholeColumn === settings.paintWholeColumn}
              onClick={() => send({ settings: { ...settings, paintWholeColumn } })}
            >
              {label(paintWholeColumn ? "paint-column" : "paint-floor")}
            </button>
          ))}
        </div>
      )}
      {isShaping(panel.tool) && (
        <div class="choices shaping paper" role="group" aria-label={label("tool-shape")}>
          {SHAPING.map((tool) => (
            <button key={tool} aria-pressed={tool === panel.tool} onClick={() => send({ tool })}>
              <Icon name={tool} />
              {label(`tool-${tool}`)}
            </button>
          ))}
        </div>
      )}
      {panel.canRedo && !isRoomy && (
        <div class="lone paper">
          <Step name="redo" panel={panel} send={send} />
        </div>
      )}
    </div>
  );
}

/** In the tools' place on a friend's island or a neighbour's. */
export function AwayBar({ panel: { isVisiting, isNewer, card }, send }: Props): VNode {
  const label = useLabels();
  return (
    <div class="visit actions paper">
      {isNewer && (
        <button class="main" onClick={() => send("bringUpToDate")}>
          {label("visit-update")}
        </button>
      )}
      <button class={isVisiting && !isNewer ? "main" : ""} onClick={() => send({ adopt: false })}>
        {label("visit-adopt")}
      </button>
      {isVisiting && isNewer === null && <button onClick={() => send({ adopt: true })}>{label("visit-neighbour")}</button>}
      {isNewer !== null && !card && <button onClick={() => send("compare")}>{label("visit-compare")}</button>}
      <button onClick={() => send({ enter: "walking" })}>{label("walk")}</button>
      <button onClick={() => send("goHome")}>{label("visit-leave")}</button>
    </div>
  );
}

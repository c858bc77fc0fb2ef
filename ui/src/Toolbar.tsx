import type { VNode } from "preact";
import type { Send } from "./backend";
import { Icon, IconButton } from "./Icon";
import type { Panel, Tool } from "./protocol";
import { useLabels } from "./shown";

const TOOLS: Tool[] = ["build", "erase", "paint", "inspect"];

export function Toolbar({ panel, send }: { panel: Panel; send: Send }): VNode {
  const label = useLabels();
  return (
    <div class="toolbar paper" role="group" aria-label={label("tools")}>
      {TOOLS.map((tool) => (
        <button key={tool} class="tool" aria-pressed={tool === panel.tool} onClick={() => send({ tool })}>
          <Icon name={tool} />
          {label(`tool-${tool}`)}
        </button>
      ))}
      <IconButton name="undo" disabled={!panel.canUndo} onClick={() => send("undo")} />
      <IconButton name="redo" disabled={!panel.canRedo} onClick={() => send("redo")} />
    </div>
  );
}

/** In the tools' place during a visit. */
export function VisitBar({ send }: { send: Send }): VNode {
  const label = useLabels();
  return (
    <div class="toolbar visit actions paper">
      <button class="main" onClick={() => send({ adopt: false })}>
        {label("visit-adopt")}
      </button>
      <button onClick={() => send({ adopt: true })}>{label("visit-neighbour")}</button>
      <button onClick={() => send("goHome")}>{label("visit-leave")}</button>
    </div>
  );
}

export function PaintReach({ panel: { settings }, send }: { panel: Panel; send: Send }): VNode {
  const label = useLabels();
  return (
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
  );
}

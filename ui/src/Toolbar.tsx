import type { VNode } from "preact";
import type { Send } from "./backend";
import { Icon } from "./Icon";
import type { Panel, Tool } from "./protocol";
import { useLabels } from "./shown";

const TOOLS: Tool[] = ["build", "erase", "paint", "inspect"];

export function Toolbar({ panel, send }: { panel: Panel; send: Send }): VNode {
  const label = useLabels();
  return (
    <div class="toolbar paper" role="group" aria-label={label("tools")}>
      {TOOLS.map((tool) => (
        <button key={tool} aria-pressed={tool === panel.tool} onClick={() => send({ type: "tool", with: tool })}>
          <Icon name={tool} />
          {label(`tool-${tool}`)}
        </button>
      ))}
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
          onClick={() => send({ type: "settings", with: { ...settings, paintWholeColumn } })}
        >
          {label(paintWholeColumn ? "paint-column" : "paint-floor")}
        </button>
      ))}
    </div>
  );
}

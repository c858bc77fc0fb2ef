import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Backend } from "./backend";
import type { PageName, Panel } from "./protocol";
import { SettingsView } from "./Settings";
import { Sheet } from "./Sheet";
import { useLabels } from "./shown";

const PAGES: PageName[] = ["plan", "logbook", "sea", "discoveries", "timelapse", "rulebook"];
const CONTROLS = ["cursor", "turn", "move", "zoom", "erase", "inspect", "tools", "pages", "undo"];

export function Menu({ panel, backend, onClose }: { panel: Panel; backend: Backend; onClose: () => void }): VNode {
  const label = useLabels();
  const [isAsking, setAsking] = useState(false);
  const [isStartingOver, setStartingOver] = useState(false);
  const [replaced, setReplaced] = useState<{ bringBack?: () => void }>({});
  useEffect(() => void backend.findReplacedSea?.().then((bringBack) => setReplaced({ bringBack })), []);
  const closeAnd = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Sheet title={label("menu")} onClose={onClose}>
      <div class="actions">
        {PAGES.map((page) => (
          <button key={page} onClick={closeAnd(() => backend.send({ type: "open", with: page }))}>
            {label(`page-${page}`)}
          </button>
        ))}
      </div>

      <SettingsView panel={panel} backend={backend} />

      <h3>{label("sea-file")}</h3>
      <p>{label(isAsking ? "import-question" : "sea-file-about")}</p>
      {isAsking ? (
        <div class="actions">
          <button onClick={closeAnd(backend.importSea)}>{label("import-confirm")}</button>
          <button onClick={() => setAsking(false)}>{label("cancel")}</button>
        </div>
      ) : (
        <div class="actions">
          <button onClick={closeAnd(() => backend.send({ type: "make", with: { type: "sea" } }))}>{label("export")}</button>
          <button onClick={() => setAsking(true)}>{label("import")}</button>
          {replaced.bringBack && <button onClick={closeAnd(replaced.bringBack)}>{label("sea-replaced")}</button>}
        </div>
      )}

      <h3>{label("start-over")}</h3>
      <p>{label("start-over-about")}</p>
      <div class="actions">
        {isStartingOver &&
          [false, true].map((sandbank) => (
            <button key={sandbank} onClick={closeAnd(() => backend.send({ type: "startOver", with: sandbank }))}>
              {label(sandbank ? "start-over-sandbank" : "start-over-history")}
            </button>
          ))}
        <button onClick={() => setStartingOver(!isStartingOver)}>{label(isStartingOver ? "cancel" : "start-over-begin")}</button>
      </div>

      <h3>{label("controls")}</h3>
      <dl>
        {CONTROLS.map((control) => (
          <div key={control}>
            <dt>{label(`control-${control}`)}</dt>
            <dd>{label(`control-${control}-how`)}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Backend, EarlierSea, OldFormatSea, Safety } from "./backend";
import type { PageName, Panel } from "./protocol";
import { SafetyNote } from "./SafetyView";
import { SettingsView } from "./Settings";
import { Sheet } from "./Sheet";
import { useLabels } from "./shown";

const PAGES: PageName[] = ["plan", "logbook", "sea", "discoveries", "timelapse", "rulebook"];
const CONTROLS = ["cursor", "turn", "move", "zoom", "erase", "inspect", "tools", "pages", "undo"];

interface Props {
  panel: Panel;
  safety?: Safety;
  backend: Backend;
  onOpen: (sheet: "check" | "notices") => void;
  onClose: () => void;
}

export function Menu({ panel, safety, backend, onOpen, onClose }: Props): VNode {
  const label = useLabels();
  const [isAsking, setAsking] = useState(false);
  const [isStartingOver, setStartingOver] = useState(false);
  const [earlier, setEarlier] = useState<EarlierSea[]>([]);
  useLayoutEffect(() => void backend.earlierSeas().then(setEarlier, console.error), []);
  const [oldFormat, setOldFormat] = useState<OldFormatSea[]>([]);
  useLayoutEffect(() => void backend.oldFormatSeas?.().then(setOldFormat, console.error), []);
  const isUnkept = safety?.standing === "blocked";
  const aboutBackup = (key: string): string => (isUnkept ? `${label(key)} ${label("storage-blocked-backup")}` : label(key));
  const closeAnd = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Sheet title={label("menu")} onClose={onClose}>
      <div class="actions">
        {PAGES.map((page) => (
          <button key={page} onClick={closeAnd(() => backend.send({ open: page }))}>
            {label(`page-${page}`)}
          </button>
        ))}
      </div>

      <SettingsView panel={panel} backend={backend} />

      <h3>{label("sea-file")}</h3>
      {isAsking ? <p>{aboutBackup("import-question")}</p> : <p>{isUnkept ? `${label("storage-blocked")} ${label("storage-blocked-advice")}` : label("sea-file-about")}</p>}
      {isAsking ? (
        <div class="actions">
          <button onClick={closeAnd(backend.importSea)}>{label("import-confirm")}</button>
          <button onClick={() => setAsking(false)}>{label("cancel")}</button>
        </div>
      ) : (
        <div class="actions">
          <button onClick={closeAnd(() => backend.send({ make: "sea" }))}>{label("export")}</button>
          <button onClick={() => setAsking(true)}>{label("import")}</button>
        </div>
      )}

      {safety && !isUnkept && <SafetyNote safety={safety} />}

      <h3>{label("start-over")}</h3>
      <p>{aboutBackup("start-over-about")}</p>
      <div class="actions">
        {/* Cancel comes first, where a double click would land. */}
        <button onClick={() => setStartingOver(!isStartingOver)}>{label(isStartingOver ? "cancel" : "start-over-begin")}</button>
        {isStartingOver &&
          [false, true].map((sandbank) => (
            <button key={sandbank} onClick={closeAnd(() => backend.send({ startOver: sandbank }))}>
              {label(sandbank ? "start-over-sandbank" : "start-over-history")}
            </button>
          ))}
      </div>

      {earlier.length > 0 && (
        <>
          <h3>{label("earlier-seas")}</h3>
          <p>{aboutBackup("earlier-seas-about")}</p>
          <div class="actions">
            {earlier.map(({ day, goBack }, index) => (
              <button key={index} onClick={closeAnd(goBack)}>
                {label("earlier-sea")} {day + 1}
              </button>
            ))}
          </div>
        </>
      )}

      {oldFormat.length > 0 && (
        <>
          <h3>{label("older-version")}</h3>
          <p>{label("older-version-about")}</p>
          <div class="actions">
            {oldFormat.map(({ day, exportIt }, index) => (
              <button key={index} onClick={exportIt}>
                {label("older-version-export")} {day + 1}
              </button>
            ))}
          </div>
        </>
      )}

      <h3>{label("controls")}</h3>
      <dl>
        {CONTROLS.map((control) => (
          <div key={control}>
            <dt>{label(`control-${control}`)}</dt>
            <dd>{label(`control-${control}-how`)}</dd>
          </div>
        ))}
      </dl>

      <h3>{label("about")}</h3>
      <div class="actions">
        <button onClick={() => onOpen("check")}>{label("check")}</button>
        <button onClick={() => onOpen("notices")}>{label("notices")}</button>
      </div>
    </Sheet>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Backend, OldFormatSea, Safety } from "./backend";
import { Question } from "./Confirming";
import { pads } from "./gamepad/reading";
import { type IconName, NamedButton } from "./Icon";
import type { Command, PageName, Panel } from "./protocol";
import { SafetyNote } from "./SafetyView";
import { SettingsView } from "./Settings";
import { Sheet } from "./Sheet";
import { useLabels } from "./shown";
import { useMedia } from "./window";

export type SheetName = "menu" | "earlier" | "check" | "notices";

const RECIPES = ["steps", "bridge", "boardwalk", "castle", "gate"];
const BY_TOUCH = ["build", "turn", "move", "zoom", "inspect", "shape", "gap", "walk"];
const BY_MOUSE_AND_KEYS = ["build", "turn", "move", "zoom", "erase", "inspect", "shape", "gap", "walk", "tools", "pages", "undo"];
const BY_GAMEPAD = ["sticks", "cross", "face", "bumpers", "middle", "clicks"];

interface Props {
  panel: Panel;
  safety?: Safety;
  backend: Backend;
  /** Goes to another sheet, or with none back to the game. */
  onOpen: (sheet?: SheetName) => void;
}

/** All that has no button of its own on a small screen. */
function Places({ panel, go }: { panel: Panel; go: (command: Command) => void }): VNode {
  const label = useLabels();
  const tile = (icon: IconName, key: string, command: Command, isPossible = true): VNode => (
    <NamedButton icon={icon} name={label(key)} disabled={!isPossible} onClick={() => go(command)} />
  );
  const page = (name: PageName, isPossible = true): VNode => tile(name, `page-${name}`, { open: name }, isPossible);
  return (
    <>
      <div class="tiles">
        {page("plan", !panel.isVisiting)}
        {page("logbook", !panel.isVisiting)}
        {page("sea", !panel.isVisiting)}
        {tile("overview", "overview", "overview")}
        {tile("walk", "walk", { enter: "walking" })}
        {tile("photo", "photo", { enter: "photo" })}
        {page("share")}
        {page("album")}
        {tile("leaf", "island-card", "showIsland")}
        {page("timelapse")}
        {page("rulebook")}
        {panel.hasNews && tile("leaf", "news", "showNews", !panel.isVisiting)}
      </div>
      {panel.isVisiting && <p class="faint">{label("visit-about")}</p>}
    </>
  );
}

/** Only the ways that this device has. */
function Help(): VNode {
  const label = useLabels();
  const hasTouch = useMedia("(any-pointer: coarse)");
  const hasMouse = useMedia("(any-pointer: fine)") || !hasTouch;
  const ways = (control: string): string[] => [
    ...(hasTouch && BY_TOUCH.includes(control) ? [label(`control-${control}-touch`)] : []),
    ...(hasMouse ? [label(`control-${control}-how`)] : []),
  ];
  return (
    <dl>
      {(hasMouse ? BY_MOUSE_AND_KEYS : BY_TOUCH).map((control) => (
        <div key={control}>
          <dt>{label(`control-${control}`)}</dt>
          <dd>{ways(control).join(" · ")}</dd>
        </div>
      ))}
    </dl>
  );
}

function Glossary({ title, prefix, terms }: { title: string; prefix: string; terms: string[] }): VNode {
  const label = useLabels();
  return (
    <>
      <h3>{label(title)}</h3>
      <dl>
        {terms.map((term) => (
          <div key={term}>
            <dt>{label(`${prefix}-${term}`)}</dt>
            <dd>{label(`${prefix}-${term}-how`)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Menu({ panel, safety, backend, onOpen }: Props): VNode {
  const label = useLabels();
  const [asking, setAsking] = useState<"import" | "start">();
  const [oldFormat, setOldFormat] = useState<OldFormatSea[]>([]);
  useLayoutEffect(() => void backend.oldFormatSeas?.().then(setOldFormat, console.error), []);
  const isUnkept = safety?.standing === "blocked";
  const aboutBackup = (key: string): string => (isUnkept ? `${label(key)} ${label("storage-blocked-backup")}` : label(key));
  const closeAnd = (act: () => void) => () => {
    onOpen();
    act();
  };
  const sending = (command: Command): (() => void) => closeAnd(() => backend.send(command));
  const cancel = (): void => setAsking(undefined);
  return (
    <Sheet title={label("menu")} onClose={() => onOpen()}>
      <Places panel={panel} go={(command) => sending(command)()} />
      {pads().length > 0 && <Glossary title="pad" prefix="pad" terms={BY_GAMEPAD} />}
      <SettingsView panel={panel} backend={backend} />
      {backend.keeper && <backend.keeper.Settings />}

      <h3>{label("sea-file")}</h3>
      <p>{isUnkept ? `${label("storage-blocked")} ${label("storage-blocked-advice")}` : label("sea-file-about")}</p>
      <div class="actions">
        <button onClick={sending({ make: "sea" })}>{label("export")}</button>
        <button onClick={() => setAsking("import")}>{label("import")}</button>
        <button onClick={sending({ open: "share" })}>{label("import-town")}</button>
        <button onClick={() => setAsking("start")}>{label("start-over-begin")}</button>
        <button onClick={() => onOpen("earlier")}>{label("earlier-seas")}</button>
      </div>
      {asking === "import" && <Question text={aboutBackup("import-question")} answers={[["import-confirm", closeAnd(backend.importSea)]]} onCancel={cancel} />}
      {asking === "start" && (
        <Question
          text={aboutBackup("start-over-about")}
          answers={[["start-over-history", sending({ startOver: false })], ["start-over-sandbank", sending({ startOver: true })]]}
          onCancel={cancel}
        />
      )}

      {safety && !isUnkept && <SafetyNote safety={safety} />}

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
      <Help />

      <Glossary title="recipes" prefix="recipe" terms={RECIPES} />

      <h3>{label("about")}</h3>
      <div class="actions">
        <button onClick={() => onOpen("check")}>{label("check")}</button>
        <button onClick={() => onOpen("notices")}>{label("notices")}</button>
      </div>
    </Sheet>
  );
}

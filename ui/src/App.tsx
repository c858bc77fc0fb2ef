import type { VNode } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Backend } from "./backend";
import { CardView, Stopped } from "./CardView";
import { IconButton } from "./Icon";
import { forwardKeys } from "./keyboard";
import { Menu } from "./Menu";
import { PageButtons, PageView } from "./pages/PageView";
import { Pins } from "./pages/SeaPage";
import { Palette } from "./Palette";
import { forwardPointers, forwardWindow } from "./pointer";
import type { Panel } from "./protocol";
import { Labels, type Shown, hear, useLabels } from "./shown";
import { PaintReach, Toolbar } from "./Toolbar";

export function App({ backend }: { backend: Backend }): VNode {
  const [shown, listener] = useReducer(hear, { labels: {}, palette: [] });
  const scene = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const listening = new AbortController();
    backend.connect(listener);
    forwardWindow(backend.send, listening.signal);
    forwardKeys(backend.send, listening.signal);
    if (scene.current) forwardPointers(scene.current, backend.send, listening.signal);
    return () => listening.abort();
  }, [backend]);

  if (shown.stopped) return <Stopped card={shown.stopped} />;
  return (
    <Labels.Provider value={shown.labels}>
      <div ref={scene} class="scene" role="img" aria-label={shown.labels.scene} />
      {shown.panel && <Controls shown={shown} panel={shown.panel} backend={backend} />}
    </Labels.Provider>
  );
}

function Controls({ shown, panel, backend }: { shown: Shown; panel: Panel; backend: Backend }): VNode {
  const label = useLabels();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const { send } = backend;
  const { page } = shown;
  const canBuild = page?.type !== "sea" && !(page?.type === "plan" && page.with.inHand);
  return (
    <main class={page ? "controls with-page" : "controls"}>
      {page?.type === "sea" && <Pins islands={page.with.islands} pins={shown.pins ?? []} send={send} />}
      <header class="name paper">
        <h1 dir="auto">{panel.island}</h1>
        <p>{panel.day}</p>
      </header>
      <nav class="corner paper">
        <IconButton name="undo" disabled={!panel.canUndo} onClick={() => send({ type: "undo" })} />
        <IconButton name="redo" disabled={!panel.canRedo} onClick={() => send({ type: "redo" })} />
        <IconButton name="overview" onClick={() => send({ type: "overview" })} />
        <IconButton name="menu" onClick={() => setMenuOpen(true)} />
      </nav>
      <PageButtons panel={panel} open={page?.type} send={send} />
      <div class="cards">
        {panel.warning && (
          <p class="warning paper" role="alert">
            {panel.warning}
          </p>
        )}
        {panel.card && <CardView card={panel.card} send={send} />}
        {page && <PageView page={page} send={send} />}
      </div>
      <div class="remarks" aria-live="polite">
        {shown.notice && (
          <p key={shown.notice.serial} class="notice paper">
            {shown.notice.text}
          </p>
        )}
        {panel.progress !== null && (
          <label class="hint paper">
            {label("catching-up")}
            <progress value={panel.progress} />
          </label>
        )}
        {panel.hint && <p class="hint paper">{panel.hint}</p>}
        {canBuild && panel.tool === "paint" && <PaintReach panel={panel} send={send} />}
      </div>
      {canBuild && <Palette palette={shown.palette} panel={panel} send={send} />}
      {canBuild && <Toolbar panel={panel} send={send} />}
      {isMenuOpen && <Menu settings={panel.settings} backend={backend} onClose={() => setMenuOpen(false)} />}
    </main>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef, useState } from "preact/hooks";
import { DeviceCheck } from "./about/DeviceCheck";
import { Notices } from "./about/Notices";
import { SaveLog } from "./about/SaveLog";
import { useBackButton } from "./back";
import type { Backend, Safety } from "./backend";
import { CardView, Stopped } from "./CardView";
import { IconButton } from "./Icon";
import { forwardKeys } from "./keyboard";
import { Menu } from "./Menu";
import { PageButtons, PageView } from "./pages/PageView";
import { Pins } from "./pages/SeaPage";
import { Palette } from "./Palette";
import { PhotoBar } from "./PhotoBar";
import { forwardPointers, forwardWindow } from "./pointer";
import type { Panel } from "./protocol";
import { SafetyCard } from "./SafetyView";
import { Labels, type Shown, hear, useLabels } from "./shown";
import { createSound, isNight } from "./sound/sound";
import { PaintReach, Toolbar, VisitBar } from "./Toolbar";

export function App({ backend }: { backend: Backend }): VNode {
  const [shown, listener] = useReducer(hear, { labels: {}, palette: [] });
  const scene = useRef<HTMLDivElement>(null);
  const sound = useMemo(createSound, []);

  useLayoutEffect(() => {
    const listening = new AbortController();
    let isMuted = false;
    backend.connect((event): void => {
      if (event.type === "panel") {
        sound.follow(event.with);
        isMuted = event.with.settings.muted;
      }
      if (event.type === "stopped") sound.follow(undefined);
      if (event.type !== "cue") return listener(event);
      sound.play(event.with);
      if (!isMuted) backend.buzz?.();
    });
    forwardWindow(backend.send, listening.signal);
    if (scene.current) {
      forwardKeys(scene.current, backend.send, listening.signal);
      forwardPointers(scene.current, backend.send, listening.signal);
    }
    return () => listening.abort();
  }, [backend]);

  const isDark = !shown.stopped && shown.panel !== undefined && isNight(shown.panel.hour);
  useLayoutEffect(() => void document.documentElement.classList.toggle("night", isDark), [isDark]);
  useLayoutEffect(() => void (document.documentElement.lang = shown.labels.language ?? "en"), [shown.labels]);

  return (
    <Labels.Provider value={shown.labels}>
      {shown.stopped ? (
        <Stopped card={shown.stopped}>
          {backend.restart && shown.labels.restart && (
            <p class="actions">
              <button onClick={backend.restart}>{shown.labels.restart}</button>
            </p>
          )}
          {backend.saveLog && <SaveLog save={backend.saveLog} />}
        </Stopped>
      ) : (
        <main>
          <div ref={scene} class="scene" role="application" tabIndex={0} aria-label={shown.labels.scene ?? "Ivyholm"} />
          {shown.panel && <Controls shown={shown} panel={shown.panel} backend={backend} />}
          <Announcements shown={shown} />
        </main>
      )}
    </Labels.Provider>
  );
}

/** A screen reader speaks only what changes in a region that was already there, so these never leave the page. */
function Announcements({ shown: { panel, said } }: { shown: Shown }): VNode {
  const card = panel?.card;
  return (
    <div class="unseen">
      <p aria-live="polite" aria-atomic="true">
        {card && [`${card.title}.`, ...card.lines.map((line) => line.text)].join(" ")}
      </p>
      <p aria-live="polite">{said && <span key={said.serial}>{said.text}</span>}</p>
    </div>
  );
}

function Controls({ shown, panel, backend }: { shown: Shown; panel: Panel; backend: Backend }): VNode {
  const label = useLabels();
  const [over, setOver] = useState<"menu" | "check" | "notices">();
  const [safety, setSafety] = useState<Safety>();
  useLayoutEffect(() => backend.watchSafety?.(setSafety), [backend]);
  const { send } = backend;
  const { page, notice } = shown;
  const [passedNotice, setPassedNotice] = useState<number>();
  const close = (): void => setOver(undefined);
  const isPhoto = panel.mode === "photo";
  useBackButton(panel.mode !== "building" || Boolean(over ?? page ?? panel.card), over ? close : () => send("back"));

  const remarks = (
    <div class="remarks" aria-live="polite">
      {notice && notice.serial !== passedNotice && (
        <p key={notice.serial} class="notice paper" style={{ animationDuration: timeToRead(notice.text) }} onAnimationEnd={() => setPassedNotice(notice.serial)}>
          {notice.text}
        </p>
      )}
      {panel.progress !== null && <Progress text={label("catching-up")} value={panel.progress} />}
      {panel.making !== null && <Progress text={label("making")} value={panel.making} />}
      {panel.hint && <p class="hint paper">{panel.hint}</p>}
      {!isPhoto && !page && !panel.isVisiting && panel.tool === "paint" && <PaintReach panel={panel} send={send} />}
    </div>
  );
  if (isPhoto) {
    return (
      <div class="controls photo">
        {remarks}
        <PhotoBar panel={panel} send={send} />
      </div>
    );
  }

  const isBusy = panel.mode !== "building";
  const canBuild = !isBusy && !panel.isVisiting;
  return (
    <div class={page ? `controls with-page with-${page.type}` : "controls"}>
      {page?.type === "sea" && <Pins islands={page.with.islands} pins={shown.pins ?? []} send={send} />}
      <header class="name paper">
        <h1 dir="auto">{panel.island}</h1>
        <p>{panel.day}</p>
      </header>
      <div class="corner paper">
        <IconButton name="overview" onClick={() => send("overview")} />
        <IconButton name="photo" onClick={() => send({ enter: "photo" })} />
        <IconButton name="share" onClick={() => send({ open: page?.type === "share" ? null : "share" })} />
        <IconButton name="menu" onClick={() => setOver("menu")} />
      </div>
      {!panel.isVisiting && <PageButtons panel={panel} open={page?.type} send={send} />}
      <div class="cards">
        {panel.warning && (
          <p class="warning paper" role="alert">
            {panel.warning}
          </p>
        )}
        {panel.card && <CardView card={panel.card} send={send} />}
        {safety && !panel.card && !page && !panel.isVisiting && <SafetyCard safety={safety} hasTown={panel.hasTown} backend={backend} />}
        {page && <PageView page={page} panel={panel} backend={backend} />}
      </div>
      {remarks}
      {canBuild && <Palette palette={shown.palette} panel={panel} send={send} />}
      {canBuild && <Toolbar panel={panel} send={send} />}
      {panel.isVisiting && !isBusy && <VisitBar send={send} />}
      {over === "menu" && <Menu panel={panel} safety={safety} backend={backend} onOpen={setOver} onClose={close} />}
      {over === "check" && <DeviceCheck drawing={shown.checked} panel={panel} safety={safety} backend={backend} onClose={close} />}
      {over === "notices" && <Notices onClose={close} />}
    </div>
  );
}

const timeToRead = (text: string): string => `${String(Math.max(6, text.length / 12))}s`;

function Progress({ text, value }: { text: string; value: number }): VNode {
  return (
    <label class="hint paper">
      {text}
      <progress value={value} />
    </label>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import { SaveLog } from "./about/SaveLog";
import type { Backend } from "./backend";
import { Stopped } from "./CardView";
import { Controls } from "./Controls";
import { ignoreDoubleTaps } from "./doubleTaps";
import { forwardKeys } from "./keyboard";
import { forwardPointers } from "./pointer";
import { Labels, Pictures, type Shown, hear } from "./shown";
import { createSound, isNight } from "./sound/sound";
import { openDroppedFiles } from "./townFiles";
import { sendingWholeCharacters } from "./wholeCharacters";
import { forwardWindow, keepClearOfKeyboard } from "./window";

export function App(props: { backend: Backend }): VNode {
  const backend = useMemo(() => sendingWholeCharacters(props.backend), [props.backend]);
  const [shown, listener] = useReducer(hear, { labels: {}, palette: [], pictures: [], tapsAway: 0 });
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
    ignoreDoubleTaps(listening.signal);
    keepClearOfKeyboard(listening.signal);
    forwardWindow(backend.send, listening.signal);
    openDroppedFiles(backend.send, listening.signal);
    if (scene.current) {
      forwardKeys(scene.current, backend.send, listening.signal);
      forwardPointers(scene.current, backend.send, listening.signal);
    }
    return () => listening.abort();
  }, [backend]);

  // Left on the button that led down to the street, the focus would make Enter lead back up.
  const isInStreet = Boolean(shown.panel?.street);
  useLayoutEffect(() => (isInStreet ? scene.current?.focus() : undefined), [isInStreet]);

  const isDark = !shown.stopped && shown.panel !== undefined && isNight(shown.panel.hour);
  useLayoutEffect(() => void document.documentElement.classList.toggle("night", isDark), [isDark]);
  useLayoutEffect(() => void (document.documentElement.lang = shown.labels.language ?? "en"), [shown.labels]);

  return (
    <Labels.Provider value={shown.labels}>
      {shown.stopped ? (
        <Stopped card={shown.stopped}>
          <p class="actions">
            {backend.rescue?.isNeeded() && (
              <button class="main" onClick={backend.rescue.exportSea}>
                {shown.labels.export}
              </button>
            )}
            {backend.restart && shown.labels.restart && <button onClick={backend.restart}>{shown.labels.restart}</button>}
          </p>
          {backend.saveLog && <SaveLog save={backend.saveLog} />}
        </Stopped>
      ) : (
        <main>
          <div ref={scene} class="scene" role="application" tabIndex={0} aria-label={shown.labels[isInStreet ? "street" : "scene"] ?? "Ivyholm"} />
          {isInStreet && <div class="veil" />}
          <Pictures.Provider value={shown.pictures}>{shown.panel && <Controls shown={shown} panel={shown.panel} backend={backend} />}</Pictures.Provider>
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

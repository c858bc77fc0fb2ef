import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Backend, Send } from "../backend";
import { Lines } from "../CardView";
import { IconButton } from "../Icon";
import type { Card, Page, Panel } from "../protocol";
import { Scroller } from "../Scroller";
import { type Shown, useLabels } from "../shown";
import { Album } from "./Album";
import { Logbook } from "./Logbook";
import { Plan } from "./Plan";
import { Sea } from "./SeaPage";
import { Share } from "./Share";
import { Timelapse } from "./Timelapse";
import { Town } from "./Town";

/** A page lies beside the scene and never over all of it. */
export function PageView({ page, panel, shown, backend }: { page: Page; panel: Panel; shown: Shown; backend: Backend }): VNode {
  const title = useLabels()(`page-${page.type}`);
  const { send } = backend;
  const section = useRef<HTMLElement>(null);
  // The keyboard goes into a page that opens, and back to where it was when that closes.
  useLayoutEffect(() => {
    const [before, opened] = [document.activeElement, section.current];
    opened?.focus({ preventScroll: true });
    return () => {
      const isFocusGoing = document.activeElement === document.body || opened?.contains(document.activeElement);
      if (isFocusGoing && before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, [page.type]);

  return (
    <section ref={section} key={page.type} class={`page paper ${page.type}`} aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <IconButton name="close" onClick={() => send({ open: null })} />
      </header>
      {page.type === "plan" && <Plan key={[page.with.occasion, page.with.inHand?.change.name, page.with.inHand?.title].join()} plan={page.with} prompt={shown.prompt} backend={backend} />}
      {page.type === "logbook" && <Logbook logbook={page.with} send={send} />}
      {page.type === "rulebook" && <Sections sections={page.with} send={send} />}
      {page.type === "album" && <Album shelves={page.with} send={send} />}
      {page.type === "sea" && <Sea sea={page.with} send={send} />}
      {page.type === "share" && <Share share={page.with} panel={panel} backend={backend} />}
      {page.type === "timelapse" && <Timelapse timelapse={page.with} send={send} />}
      {page.type === "town" && <Town town={page.with} shown={shown} send={send} />}
    </section>
  );
}

function Sections({ sections, send }: { sections: Card[]; send: Send }): VNode {
  return (
    <Scroller>
      {sections.map((section, index) => (
        <section key={index}>
          <h3>{section.title}</h3>
          <Lines lines={section.lines} send={send} />
        </section>
      ))}
    </Scroller>
  );
}

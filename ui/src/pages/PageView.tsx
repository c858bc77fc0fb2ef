import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Backend, Send } from "../backend";
import { LineView } from "../CardView";
import { Icon, IconButton } from "../Icon";
import type { Card, Page, PageName, Panel } from "../protocol";
import { useLabels } from "../shown";
import { reportClearPart } from "./clear";
import { Logbook } from "./Logbook";
import { Plan } from "./Plan";
import { Sea } from "./SeaPage";
import { Share } from "./Share";
import { Timelapse } from "./Timelapse";

export function PageButtons({ panel, open, send }: { panel: Panel; open: PageName | undefined; send: Send }): VNode | null {
  const label = useLabels();
  if (panel.turnWaits === null && !panel.offersSea) return null;
  const pages = ["plan", "logbook", "sea"] as const;
  return (
    <nav class="page-buttons paper">
      {pages.slice(0, panel.offersSea ? 3 : 2).map((page) => (
        <button key={page} aria-pressed={page === open} onClick={() => send({ open: page === open ? null : page })}>
          <Icon name={page} />
          {label(`page-${page}`)}
          {page === "plan" && panel.turnWaits && <span class="dot" role="img" aria-label={label("turn-waits")} />}
        </button>
      ))}
    </nav>
  );
}

/** A page lies beside the scene and never over all of it, so that building can go on. */
export function PageView({ page, panel, backend }: { page: Page; panel: Panel; backend: Backend }): VNode {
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
  // The timelapse's slider is a strip, like the tools whose place it takes.
  useLayoutEffect(() => (section.current && page.type !== "timelapse" ? reportClearPart(section.current, send) : undefined), [page.type]);

  return (
    <section ref={section} key={page.type} class={`page paper ${page.type}`} aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        <IconButton name="close" onClick={() => send({ open: null })} />
      </header>
      {page.type === "plan" && <Plan key={page.with.heading.title} plan={page.with} send={send} />}
      {page.type === "logbook" && <Logbook logbook={page.with} send={send} />}
      {(page.type === "rulebook" || page.type === "discoveries") && <Sections sections={page.with} send={send} />}
      {page.type === "sea" && <Sea sea={page.with} send={send} />}
      {page.type === "share" && <Share share={page.with} panel={panel} backend={backend} />}
      {page.type === "timelapse" && <Timelapse timelapse={page.with} send={send} />}
    </section>
  );
}

function Sections({ sections, send }: { sections: Card[]; send: Send }): VNode {
  return (
    <div class="body" tabIndex={0}>
      {sections.map((section, index) => (
        <section key={index}>
          <h3>{section.title}</h3>
          {section.lines.map((line, i) => (
            <LineView key={i} line={line} send={send} />
          ))}
        </section>
      ))}
    </div>
  );
}

import type { VNode } from "preact";
import type { Send } from "../backend";
import { Icon, IconButton } from "../Icon";
import type { Card, Page, PageName, Panel } from "../protocol";
import { useLabels } from "../shown";
import { Logbook } from "./Logbook";
import { Plan } from "./Plan";
import { Sea } from "./SeaPage";

export function PageButtons({ panel, open, send }: { panel: Panel; open: PageName | undefined; send: Send }): VNode | null {
  const label = useLabels();
  if (panel.turnWaits === null && !panel.offersSea) return null;
  const pages = ["plan", "logbook", "sea"] as const;
  return (
    <nav class="page-buttons paper">
      {pages.slice(0, panel.offersSea ? 3 : 2).map((page) => (
        <button key={page} aria-pressed={page === open} onClick={() => send({ type: "open", with: page === open ? null : page })}>
          <Icon name={page} />
          {label(`page-${page}`)}
          {page === "plan" && panel.turnWaits && <span class="dot" role="img" aria-label={label("turn-waits")} />}
        </button>
      ))}
    </nav>
  );
}

/** A page lies beside the scene and never over all of it, so that building can go on. */
export function PageView({ page, send }: { page: Page; send: Send }): VNode {
  const title = useLabels()(`page-${page.type}`);
  return (
    <section key={page.type} class={`page paper ${page.type}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <IconButton name="close" onClick={() => send({ type: "open", with: null })} />
      </header>
      {page.type === "plan" && <Plan key={page.with.heading.title} plan={page.with} send={send} />}
      {page.type === "logbook" && <Logbook logbook={page.with} send={send} />}
      {page.type === "rulebook" && <Rulebook sections={page.with} />}
      {page.type === "sea" && <Sea sea={page.with} send={send} />}
    </section>
  );
}

function Rulebook({ sections }: { sections: Card[] }): VNode {
  return (
    <div class="body" tabIndex={0}>
      {sections.map((section) => (
        <section key={section.title}>
          <h3>{section.title}</h3>
          {section.lines.map((line, i) => (
            <p key={i}>{line.text}</p>
          ))}
        </section>
      ))}
    </div>
  );
}

import type { VNode } from "preact";
import type { Send } from "../backend";
import { Lines } from "../CardView";
import { Vignette } from "../Picture";
import type { Shelf } from "../protocol";
import { Scroller } from "../Scroller";
import { useLabels } from "../shown";

export function Album({ shelves, send }: { shelves: Shelf[]; send: Send }): VNode {
  const label = useLabels();
  return (
    <Scroller>
      {shelves.map(({ title, found, riddles }, index) => (
        <section key={index}>
          <h3>{title}</h3>
          {found.map((card) => (
            <article key={card.title} class="illustrated">
              {card.picture && <Vignette motif={card.picture} send={send} waitsToBeSeen />}
              <div>
                <h4>{card.title}</h4>
                <Lines lines={card.lines} send={send} />
              </div>
            </article>
          ))}
          {riddles.length > 0 && (
            <details>
              <summary>{label("album-to-come")}</summary>
              {riddles.map((riddle) => (
                <p key={riddle}>{riddle}</p>
              ))}
            </details>
          )}
        </section>
      ))}
    </Scroller>
  );
}

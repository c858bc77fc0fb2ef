import type { ComponentChildren, VNode } from "preact";
import type { Send } from "./backend";
import { Icon, IconButton } from "./Icon";
import type { Card, Line } from "./protocol";

export function LineView({ line: { text, action }, send }: { line: Line; send: Send }): VNode {
  if (action === null) return <p>{text}</p>;
  return (
    <button class="place" onClick={() => send(action)}>
      <Icon name="leaf" />
      {text}
    </button>
  );
}

export function CardView({ card, send }: { card: Card; send: Send }): VNode {
  return (
    <section class="card paper" aria-label={card.title} tabIndex={0}>
      <header>
        <h2>{card.title}</h2>
        <IconButton name="close" onClick={() => send("back")} />
      </header>
      {card.lines.map((line, i) => (
        <LineView key={i} line={line} send={send} />
      ))}
    </section>
  );
}

export function Stopped({ card, children }: { card: Card; children?: ComponentChildren }): VNode {
  return (
    <main class="stopped">
      <div class="paper" role="alert">
        <h1>{card.title}</h1>
        {card.lines.map((line, i) => (
          <p key={i}>{line.text}</p>
        ))}
        {children}
      </div>
    </main>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Send } from "./backend";
import { Icon, IconButton } from "./Icon";
import { Vignette } from "./Picture";
import type { Card, Line, Nameable } from "./protocol";
import { Scroller } from "./Scroller";
import { useLabels } from "./shown";

/** These commands are answers to a card, and are drawn as buttons. The rest lead somewhere. */
const ANSWERS = ["goHome", "bringUpToDate", "adopt", "lightWish", "turnDown", "follow"];

function LineView({ line: { text, action }, send }: { line: Line; send: Send }): VNode {
  if (action === null) return <p>{text}</p>;
  if (typeof action === "object" && "cottages" in action) {
    return (
      <button class="switch" role="switch" aria-checked={!action.cottages} data-repeats onClick={() => send(action)}>
        {text}
      </button>
    );
  }
  if (ANSWERS.includes(typeof action === "object" ? (Object.keys(action)[0] ?? "") : action)) {
    return (
      <p class="actions">
        <button onClick={() => send(action)}>{text}</button>
      </p>
    );
  }
  return (
    <button class="place" onClick={() => send(action)}>
      <Icon name="leaf" />
      {text}
    </button>
  );
}

export function Lines({ lines, send }: { lines: Line[]; send: Send }): VNode {
  return (
    <>
      {lines.map((line, i) => (
        <LineView key={i} line={line} send={send} />
      ))}
    </>
  );
}

interface Frame {
  title: string;
  /** Whether it lets presses through to the scene. */
  isSudden?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

export function CardFrame({ title, isSudden, onClose, children }: Frame): VNode {
  return (
    <section class={isSudden ? "card paper sudden" : "card paper"} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <IconButton name="close" onClick={onClose} />
      </header>
      <Scroller>{children}</Scroller>
    </section>
  );
}

export function CardView({ card, send }: { card: Card; send: Send }): VNode {
  return (
    <CardFrame title={card.title} onClose={() => send("back")}>
      <div class="illustrated">
        {card.picture && <Vignette motif={card.picture} send={send} />}
        <div>
          <Lines lines={card.lines} send={send} />
          {card.renames && <Renaming named={card.renames} send={send} />}
        </div>
      </div>
    </CardFrame>
  );
}

function Renaming({ named: [nameable, present], send }: { named: [Nameable, string]; send: Send }): VNode {
  const label = useLabels();
  const [name, setName] = useState(present);
  const rename = (event: Event): void => {
    event.preventDefault();
    send({ name: [nameable, name] });
  };
  return (
    <form class="renaming" onSubmit={rename}>
      <input type="text" dir="auto" aria-label={label("place-name")} value={name} onInput={(event) => setName(event.currentTarget.value)} />
      <button disabled={name === present}>{label("place-rename")}</button>
    </form>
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

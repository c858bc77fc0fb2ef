import type { VNode } from "preact";
import type { Send } from "./backend";
import { NamedButton } from "./Icon";
import type { Page, Panel } from "./protocol";
import { useLabels } from "./shown";

interface Props {
  panel: Panel;
  open: Page["type"] | undefined;
  isRoomy: boolean;
  send: Send;
  onMenu: () => void;
}

/** Buttons that come later are added on the left, so that none ever moves. */
export function TopBar({ panel, open, isRoomy, send, onMenu }: Props): VNode {
  const label = useLabels();
  const page = (name: "sea" | "logbook" | "plan" | "share", mark?: VNode | false): VNode => (
    <NamedButton icon={name} name={label(`page-${name}`)} aria-pressed={name === open} onClick={() => send({ open: name === open ? null : name })}>
      {mark}
    </NamedButton>
  );
  const isWalking = panel.mode === "walking";
  const walk = <NamedButton icon="walk" name={label("walk")} aria-pressed={isWalking} onClick={() => send({ enter: isWalking ? "building" : "walking" })} />;
  const hasDays = !panel.isVisiting && (panel.turnWaits !== null || panel.offersSea);
  return (
    <header class="top">
      <div class="name paper">
        <h1 dir="auto">{panel.island}</h1>
        <p>{panel.day}</p>
        {panel.mode === "building" && <button aria-label={label("island-card")} onClick={() => send("showIsland")} />}
      </div>
      <nav class="corner paper">
        {isRoomy && hasDays && panel.offersSea && page("sea")}
        {isRoomy && hasDays && page("logbook")}
        {!isRoomy && hasDays && panel.hasTown && walk}
        {hasDays && page("plan", panel.turnWaits === true && <span class="dot" role="img" aria-label={label("turn-waits")} />)}
        {isRoomy && <NamedButton icon="overview" name={label("overview")} onClick={() => send("overview")} />}
        {isRoomy && walk}
        {isRoomy && <NamedButton icon="photo" name={label("photo")} onClick={() => send({ enter: "photo" })} />}
        {isRoomy && page("share")}
        <NamedButton icon="menu" name={label("menu")} onClick={onMenu} />
      </nav>
    </header>
  );
}

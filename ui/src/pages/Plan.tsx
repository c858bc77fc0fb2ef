import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "../backend";
import { LineView } from "../CardView";
import type { InHand, Offer, PlanPage, Turn } from "../protocol";
import { useLabels } from "../shown";
import { Select, TurnOptions } from "./TurnOptions";

const USUAL_TURN: Turn = { auto: false, lore: "", order: [], list: null, rewrite: null, sail: null };

export function Plan({ plan, send }: { plan: PlanPage; send: Send }): VNode {
  const label = useLabels();
  const [turn, setTurn] = useState(USUAL_TURN);
  const confirm = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => confirm.current?.focus({ preventScroll: true }), [plan.inHand === null]);
  // Only what is on show is sent: the lore belongs to a change in hand, and a voyage needs its port.
  const sail = plan.ports.some(([id]) => id === turn.sail?.[0]) ? turn.sail : null;
  const take = (auto: boolean) => () => send({ takeTurn: { ...turn, auto, sail, lore: auto ? "" : turn.lore } });
  const options = <TurnOptions plan={plan} turn={turn} onChange={setTurn} />;
  if (plan.inHand) {
    return (
      <div key="placing" class="body placing">
        <Placing inHand={plan.inHand} send={send} />
        <input
          dir="auto"
          maxLength={500}
          aria-label={label("plan-lore")}
          placeholder={label("plan-lore")}
          value={turn.lore}
          onInput={(event) => setTurn({ ...turn, lore: event.currentTarget.value })}
        />
        <div class="actions">
          <button ref={confirm} class="main" onClick={take(false)}>
            {label("plan-confirm")}
          </button>
          <button onClick={() => send({ choose: null })}>{label("plan-back")}</button>
        </div>
        <p class="faint">{label("plan-final")}</p>
        {options}
      </div>
    );
  }
  const offers = (areSuggested: boolean): VNode[] =>
    plan.offers
      .filter((offer) => offer.isSuggested === areSuggested)
      .map((offer) => <OfferCard key={offer.change.name} offer={offer} isOpen={plan.isOpen} send={send} />);
  return (
    <div class="body">
      <p class="faint">{plan.heading.title}</p>
      {plan.heading.lines.map((line, i) => (
        <LineView key={i} line={line} send={send} />
      ))}
      {offers(true)}
      {plan.isOpen && (
        <>
          <div class="actions">
            <button class="main" onClick={take(true)}>
              {label("plan-auto")}
            </button>
          </div>
          {options}
        </>
      )}
      <h3>{label(plan.isOpen ? "plan-others" : "plan-tomorrow")}</h3>
      {offers(false)}
      <h3>{label("plan-waiting")}</h3>
      {plan.waiting.map((reason) => (
        <p key={reason} class="faint spaced">
          {reason}
        </p>
      ))}
      <div class="actions">
        <button onClick={() => send({ open: "rulebook" })}>{label("page-rulebook")}</button>
      </div>
    </div>
  );
}

function OfferCard({ offer, isOpen, send }: { offer: Offer; isOpen: boolean; send: Send }): VNode {
  const label = useLabels();
  return (
    <button
      class={offer.isSuggested ? "offer suggested" : "offer"}
      disabled={!isOpen}
      onClick={() => send({ choose: offer.change.name })}
    >
      {offer.isSuggested && <small>{label("plan-suggested")}</small>}
      <b>{offer.change.label}</b>
      <span class="faint">{offer.about}</span>
    </button>
  );
}

function Placing({ inHand, send }: { inHand: InHand; send: Send }): VNode {
  const label = useLabels();
  return (
    <div class="row">
      <b>{inHand.change.label}</b>
      {inHand.varieties.length > 0 && (
        <Select
          label={label("plan-as")}
          value={inHand.variety ?? ""}
          options={inHand.varieties.map((variety) => [variety.name, variety.label])}
          onChange={(name) => send({ chooseVariety: name })}
        />
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Backend, Send } from "../backend";
import { Lines } from "../CardView";
import { FinalButton } from "../Confirming";
import { Vignette } from "../Picture";
import type { InHand, Offer, PlanPage, Turn } from "../protocol";
import { Scroller } from "../Scroller";
import { type Shown, useLabels } from "../shown";
import { ClaudesHelp } from "./ClaudesHelp";
import { Select, TurnOptions } from "./TurnOptions";

export function Plan({ plan, prompt, backend }: { plan: PlanPage; prompt: Shown["prompt"]; backend: Backend }): VNode {
  const label = useLabels();
  const { send, keeper } = backend;
  // The fields keep their own values, since the game's answers arrive behind the typing. The game keeps them for next time.
  const [turn, setTurn] = useState(plan.turn);
  const prepare = (changed: Turn): void => {
    setTurn(changed);
    send({ prepare: changed });
  };
  // A voyage needs its port.
  const sail = plan.ports.some(([id]) => id === turn.sail?.[0]) ? turn.sail : null;
  const take = (auto: boolean) => () => send({ takeTurn: { ...turn, auto, sail } });
  const options = <TurnOptions plan={plan} turn={turn} onChange={prepare} />;
  if (plan.inHand) {
    const { title } = plan.inHand;
    const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => prepare({ ...turn, lore: currentTarget.value });
    return (
      <>
        <Scroller>
          <Placing inHand={plan.inHand} send={send} />
          {title === null ? (
            <input dir="auto" autocomplete="off" aria-label={label("plan-lore")} placeholder={label("plan-lore")} value={turn.lore} onInput={onInput} />
          ) : (
            <>
              <p class="spaced">
                {label("plan-claudes")} <bdi>{title}</bdi>
              </p>
              <textarea dir="auto" rows={6} aria-label={label("plan-claudes-lore")} value={turn.lore} onInput={onInput} />
            </>
          )}
          {options}
          <p class="faint">{label("plan-final")}</p>
        </Scroller>
        <footer class="actions placing">
          <button onClick={() => send({ choose: null })}>{label(title === null ? "plan-back" : "plan-later")}</button>
          {title !== null && <button onClick={() => send({ tryProposal: false })}>{label("plan-drop")}</button>}
          <FinalButton isMain takesFocus onClick={take(false)}>
            {label("plan-confirm")}
          </FinalButton>
        </footer>
      </>
    );
  }
  const offers = (arePictured: boolean): VNode[] =>
    plan.offers
      .filter((offer) => (offer.picture !== null) === arePictured)
      .map((offer) => <OfferCard key={offer.change.name} offer={offer} isOpen={plan.isOpen} send={send} />);
  return (
    <Scroller>
      <Lines lines={[...plan.status, ...plan.counsel]} send={send} />
      <div class="pictured">{offers(true)}</div>
      <details>
        <summary>{label(plan.isOpen ? "plan-others" : "plan-tomorrow")}</summary>
        <div class="others">{offers(false)}</div>
        <h3>{label("plan-waiting")}</h3>
        {plan.waiting.map((reason) => (
          <p key={reason} class="faint spaced">
            {reason}
          </p>
        ))}
        {plan.isOpen && options}
        <div class="actions spaced">
          <button onClick={() => send({ open: "rulebook" })}>{label("page-rulebook")}</button>
        </div>
      </details>
      {plan.isOpen && keeper && <keeper.Progress />}
      {plan.isOpen && (
        <div class="actions flush">
          <FinalButton onClick={take(true)}>{label("plan-auto")}</FinalButton>
          {keeper && <keeper.Asking plan={plan} />}
        </div>
      )}
      <ClaudesHelp plan={plan} prompt={prompt} backend={backend} />
    </Scroller>
  );
}

function OfferCard({ offer, isOpen, send }: { offer: Offer; isOpen: boolean; send: Send }): VNode {
  const label = useLabels();
  const isSuggested = isOpen && offer.isSuggested;
  return (
    <button class={isSuggested ? "offer suggested" : "offer"} disabled={!isOpen} onClick={() => send({ choose: offer.change.name })}>
      {offer.picture && <Vignette motif={offer.picture} send={send} />}
      <b>{offer.change.label}</b>
      {isSuggested && <span class="ribbon">{label("plan-suggested")}</span>}
      <small>{offer.hasLore ? label("plan-has-lore") : offer.about}</small>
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

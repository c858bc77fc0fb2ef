import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { KeeperViews } from "../backend";
import { Outcome } from "../Outcome";
import type { PlanPage } from "../protocol";
import { type KeeperStatus, tellKeeper, useKeeper } from "./keeper";
import { KeeperSheet, WhatIsSent } from "./KeeperSheet";

const isReady = (status?: KeeperStatus): boolean => Boolean(status?.hasAgreed && status.key);

/** What to do once the player has agreed and given a key, and the sheet that asks for both. */
function useSetUp(plan: PlanPage, isToKeep: boolean, act: () => void): [open: () => void, sheet: VNode | false] {
  const [isOpen, setOpen] = useState(false);
  const onAgreed = (): void => {
    setOpen(false);
    act();
  };
  return [() => setOpen(true), isOpen && <KeeperSheet island={plan.occasion[0]} isToKeep={isToKeep} onAgreed={onAgreed} onClose={() => setOpen(false)} />];
}

function Asking({ plan }: { plan: PlanPage }): VNode {
  const [status, label] = useKeeper();
  const ask = (): void => void tellKeeper({ about: { ask: plan.occasion } });
  const [setUp, sheet] = useSetUp(plan, false, ask);
  // One button serves both, so that the focus stays on it.
  const press = status?.isAsking ? () => void tellKeeper("stop") : isReady(status) ? ask : setUp;
  return (
    <>
      {status?.trouble?.isTheKey && isReady(status) && (
        <button class="main" onClick={setUp}>
          {label("keeper-key-change")}
        </button>
      )}
      {status && <button onClick={press}>{label(status.isAsking ? "keeper-stop" : "keeper-ask")}</button>}
      {sheet}
    </>
  );
}

function Progress(): VNode {
  const [status, label] = useKeeper();
  return (
    <>
      <Outcome words={status?.isAsking ? label("keeper-asking") : status?.trouble?.text} />
      {status?.key === "thisRun" && <p class="faint spaced">{label("keeper-key-thisRun")}</p>}
    </>
  );
}

function Keeping({ plan }: { plan: PlanPage }): VNode {
  const [status, label] = useKeeper();
  const [island] = plan.occasion;
  const isKept = status?.kept.includes(island) ?? false;
  const keep = (is: boolean): void => void tellKeeper({ keep: [island, is] });
  const [setUp, sheet] = useSetUp(plan, true, () => keep(true));
  return (
    <>
      <button class="switch" role="switch" aria-checked={isKept} onClick={isKept || isReady(status) ? () => keep(!isKept) : setUp}>
        {label("keeper-keep")}
      </button>
      <p class="faint spaced">{label("keeper-keep-about")}</p>
      {sheet}
    </>
  );
}

function Settings(): VNode {
  const [status, label] = useKeeper();
  const [outcome, setOutcome] = useState("");
  const forget = (): void => void tellKeeper("forgetKey").then(() => label("keeper-key-forgotten"), String).then(setOutcome);
  return (
    <>
      <h3>{label("keeper")}</h3>
      <p>{status?.hasAgreed ? status.count : label("keeper-off")}</p>
      {status?.key && (
        <>
          <p>{label(`keeper-key-${status.key}`)}</p>
          <div class="actions">
            <button onClick={forget}>{label("keeper-key-forget")}</button>
          </div>
        </>
      )}
      <Outcome words={outcome} />
      <details>
        <summary>{label("keeper-sent")}</summary>
        <WhatIsSent />
      </details>
    </>
  );
}

export const keeperViews: KeeperViews = { Asking, Progress, Keeping, Settings };

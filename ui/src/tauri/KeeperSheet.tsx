import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Outcome } from "../Outcome";
import { Sheet } from "../Sheet";
import { useLabels } from "../shown";
import { tellKeeper, useKeeper } from "./keeper";

const SENT = ["island", "names", "wishes", "plan", "logbook", "key"];

export function WhatIsSent(): VNode {
  const [status, label] = useKeeper();
  return (
    <>
      <p>{status?.recipient}</p>
      <ul>
        {SENT.map((part) => (
          <li key={part}>{label(`keeper-sent-${part}`)}</li>
        ))}
      </ul>
    </>
  );
}

/** Says what is sent before anything is, and takes the key. That leaves the page with the form, and never comes back. */
export function KeeperSheet({ island, isToKeep, onAgreed, onClose }: { island: number; isToKeep: boolean; onAgreed: () => void; onClose: () => void }): VNode {
  const [status, label] = useKeeper();
  const [key, setKey] = useState("");
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);
  const agree = (event: SubmitEvent): void => {
    event.preventDefault();
    setBusy(true);
    tellKeeper({ agree: key }).then(onAgreed, (words: unknown) => {
      setRefusal(String(words));
      setBusy(false);
    });
  };
  return (
    <Sheet title={label(isToKeep ? "keeper-keep" : "keeper-ask")} onClose={onClose}>
      <p>{label("keeper-about")}</p>
      {isToKeep && <p>{label("keeper-keep-about")}</p>}
      <p class="faint">{label("keeper-no-key-needed")}</p>
      <h3>{label("keeper-sent")}</h3>
      <WhatIsSent />
      <details onToggle={() => void tellKeeper({ about: { showRequest: island } })}>
        <summary>{label("keeper-sent-exactly")}</summary>
        <textarea readOnly rows={8} aria-label={label("keeper-sent-exactly")} value={status?.request ?? ""} />
      </details>
      <form onSubmit={agree}>
        <input
          type="password"
          autocomplete="off"
          aria-label={label("keeper-key")}
          placeholder={label("keeper-key")}
          value={key}
          onInput={(event) => setKey(event.currentTarget.value)}
        />
        <Outcome words={refusal} />
        <p class="faint spaced">{label("keeper-key-where")}</p>
        <div class="actions">
          <button type="button" onClick={onClose}>
            {useLabels()("cancel")}
          </button>
          <button class="main" disabled={key === "" || isBusy}>
            {label("keeper-agree")}
          </button>
        </div>
      </form>
    </Sheet>
  );
}

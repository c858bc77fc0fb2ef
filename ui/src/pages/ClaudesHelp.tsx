import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Backend } from "../backend";
import { Outcome } from "../Outcome";
import type { PlanPage } from "../protocol";
import { type Shown, useLabels } from "../shown";

/** Just over what the game will read, so that it can say so without being sent a whole book. */
const LONGEST_TEXT = 200_002;

const forTheGame = (text: string): string => text.slice(0, LONGEST_TEXT);

interface Props {
  plan: PlanPage;
  prompt: Shown["prompt"];
  backend: Backend;
}

function Chat({ plan, prompt, backend }: Props): VNode {
  const label = useLabels();
  const [outcome, setOutcome] = useState<"chat-copied" | "chat-copy-by-hand">();
  const [reply, setReply] = useState("");
  const earlier = useRef(prompt);
  useLayoutEffect(() => {
    if (!prompt || prompt === earlier.current) return;
    backend.copy(prompt.text).then(
      () => setOutcome("chat-copied"),
      () => setOutcome("chat-copy-by-hand"),
    );
  }, [prompt]);
  return (
    <>
      <h3>{label("chat")}</h3>
      <p class="faint spaced">{label("chat-about")}</p>
      <div class="actions">
        <button onClick={() => backend.send("writePrompt")}>{label("chat-copy")}</button>
      </div>
      <p class="faint spaced" role="status">
        {outcome && label(outcome)}
      </p>
      {outcome === "chat-copy-by-hand" && <textarea readOnly aria-label={label("chat-plan")} value={prompt?.text} onFocus={(event) => event.currentTarget.select()} />}
      <textarea aria-label={label("chat-paste")} placeholder={label("chat-paste")} spellcheck={false} value={reply} onInput={(event) => setReply(event.currentTarget.value)} />
      <div class="actions">
        <button disabled={reply === ""} onClick={() => backend.send({ answer: forTheGame(reply) })}>
          {label("chat-use")}
        </button>
      </div>
      <Outcome words={plan.badAnswer} />
    </>
  );
}

/** The standing wish, and the ways to Claude that need no button of their own. */
export function ClaudesHelp(props: Props): VNode {
  const label = useLabels();
  const { plan, backend } = props;
  const [wish, setWish] = useState(plan.standingWish);
  const changeWish = (text: string): void => {
    setWish(text);
    backend.send({ standingWish: forTheGame(text) });
  };
  return (
    <details>
      <summary>{label("plan-claude")}</summary>
      <label>
        {label("standing-wish")}
        <input dir="auto" autocomplete="off" aria-label={label("standing-wish")} placeholder={label("standing-wish-hint")} value={wish} onInput={(event) => changeWish(event.currentTarget.value)} />
      </label>
      {backend.keeper && <backend.keeper.Keeping plan={plan} />}
      {plan.isOpen && <Chat {...props} />}
    </details>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLabels } from "./shown";

/** Long enough for a tap that was meant for what lay here before to have come and gone. */
const ARMING_MS = 450;

/** A button for what cannot be undone. It takes no press that began before the player could have seen it. */
export function FinalButton(props: { isMain?: boolean; takesFocus?: boolean; onClick: () => void; children: ComponentChildren }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const [armedAt, setArmedAt] = useState<number>();
  useLayoutEffect(() => {
    const due = performance.now() + ARMING_MS;
    const timer = setTimeout(() => setArmedAt(due), ARMING_MS);
    if (props.takesFocus) button.current?.focus({ preventScroll: true });
    return () => clearTimeout(timer);
  }, []);
  // A busy page hears of a press late, but the event knows when it was made.
  const press = (event: MouseEvent): void => {
    if (armedAt !== undefined && event.timeStamp >= armedAt - ARMING_MS / 10) props.onClick();
  };
  return (
    <button ref={button} class={props.isMain ? "main" : undefined} aria-disabled={armedAt === undefined} onClick={press}>
      {props.children}
    </button>
  );
}

/** Asks before something is taken away. Each answer is a label's key and what it does. */
export function Question({ text, answers, onCancel }: { text: string; answers: [key: string, act: () => void][]; onCancel: () => void }): VNode {
  const label = useLabels();
  const question = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    question.current?.querySelector("button")?.focus({ preventScroll: true });
    question.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={question} class="question" role="group" aria-label={text}>
      <p>{text}</p>
      <div class="actions">
        <button onClick={onCancel}>{label("cancel")}</button>
        {answers.map(([key, act]) => (
          <FinalButton key={key} onClick={act}>
            {label(key)}
          </FinalButton>
        ))}
      </div>
    </div>
  );
}

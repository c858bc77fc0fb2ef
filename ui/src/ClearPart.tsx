import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "./backend";
import type { Panel } from "./protocol";
import { type Shown, useLabels } from "./shown";

const timeToRead = (text: string): string => `${String(Math.max(6, text.length / 12))}s`;

function Progress({ text, value }: { text: string; value: number }): VNode {
  return (
    <label class="hint paper">
      {text}
      <progress value={value} />
    </label>
  );
}

/** What the bars, cards and pages leave of the screen. The camera frames things in it, and remarks stand at its foot. */
export function ClearPart({ panel, notice, prompt, send }: { panel: Panel; notice: Shown["notice"]; prompt?: string; send: Send }): VNode {
  const label = useLabels();
  const [passedNotice, setPassedNotice] = useState<number>();
  const part = useRef<HTMLDivElement>(null);
  const reported = useRef("");
  const report = (): void => {
    const { left = 0, top = 0, right = 0, bottom = 0 } = part.current?.getBoundingClientRect() ?? {};
    const corners = [left, top, right, bottom].join();
    if (corners !== reported.current) send({ clear: [[left, top], [right, bottom]] });
    reported.current = corners;
  };
  // An observer alone would report only after the next frame, by when the camera has set off.
  useLayoutEffect(report);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(report);
    if (part.current) observer.observe(part.current);
    return () => observer.disconnect();
  }, []);

  const isNoticeUp = notice !== undefined && notice.text !== "" && notice.serial !== passedNotice;
  return (
    <div ref={part} class="clear" aria-live="polite">
      {isNoticeUp && (
        <p key={notice.serial} class="notice paper" style={{ animationDuration: timeToRead(notice.text) }} onAnimationEnd={() => setPassedNotice(notice.serial)}>
          {notice.text}
        </p>
      )}
      {panel.progress !== null && <Progress text={label("catching-up")} value={panel.progress} />}
      {panel.making !== null && <Progress text={label("making")} value={panel.making} />}
      {panel.hint && !isNoticeUp && !(prompt && panel.street) && <p class="hint paper">{panel.hint}</p>}
      {prompt && !panel.photo && <p class="hint paper faint">{label(`prompt-${prompt}`)}</p>}
    </div>
  );
}

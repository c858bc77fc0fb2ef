import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** What came of a press. It is spoken, and brought into sight, whenever it changes. */
export function Outcome({ words }: { words?: string | null }): VNode {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => (words ? line.current?.scrollIntoView({ block: "nearest" }) : undefined), [words]);
  return (
    <p ref={line} class="outcome" role="status">
      {words}
    </p>
  );
}

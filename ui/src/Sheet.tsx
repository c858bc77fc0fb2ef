import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { Scroller } from "./Scroller";

/** A page laid over the game. Escape, its button and a click beside it all close it. */
export function Sheet({ title, onClose, children }: { title: string; onClose: () => void; children: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const closeFromOutside = (event: MouseEvent): void => {
    if (event.target === dialog.current) onClose();
  };
  return (
    <dialog ref={dialog} class="sheet paper" aria-label={title} onClose={onClose} onClick={closeFromOutside}>
      <header>
        <h2>{title}</h2>
        <IconButton name="close" onClick={onClose} />
      </header>
      <Scroller>{children}</Scroller>
    </dialog>
  );
}

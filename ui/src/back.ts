import { useLayoutEffect, useRef, useState } from "preact/hooks";

const OPEN = "something is open";

/** While something is open it has an entry in the history, so that a phone's back button closes it and not the game. */
export function useBackButton(isOpen: boolean, close: () => void): void {
  const latest = useRef({ isOpen, close, isLeavingEntry: false });
  Object.assign(latest.current, { isOpen, close });
  const [pops, setPops] = useState(0);

  useLayoutEffect(() => {
    const onPop = (): void => {
      const { isOpen, close, isLeavingEntry } = latest.current;
      latest.current.isLeavingEntry = false;
      if (isOpen && !isLeavingEntry) close();
      // The game needs a moment to answer. If something is still open then, it gets an entry again.
      setTimeout(() => setPops((count) => count + 1), 200);
    };
    addEventListener("popstate", onPop);
    return () => removeEventListener("popstate", onPop);
  }, []);

  useLayoutEffect(() => {
    if (latest.current.isLeavingEntry || isOpen === (history.state === OPEN)) return;
    latest.current.isLeavingEntry = !isOpen;
    if (isOpen) history.pushState(OPEN, "");
    else history.back();
  }, [isOpen, pops]);
}

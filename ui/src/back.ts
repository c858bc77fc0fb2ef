import { useLayoutEffect, useRef, useState } from "preact/hooks";

const OPEN = "something is open";

/** While something is open it has an entry in the history, so that a phone's back button closes it and not the game. */
export function useBackButton(isOpen: boolean, close: () => void): void {
  const latest = useRef({ isOpen, close, isLeavingEntry: false });
  Object.assign(latest.current, { isOpen, close });
  const [pops, setPops] = useState(0);

  useLayoutEffect(() => {
    const onPop = (event: PopStateEvent): void => {
      const { isOpen, close, isLeavingEntry } = latest.current;
      latest.current.isLeavingEntry = false;
      // A link that is followed in this tab is reported in the same way.
      const isNewLink = event.state === null && location.hash.length > 1;
      if (isOpen && !isLeavingEntry && !isNewLink) close();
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

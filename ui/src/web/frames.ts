import type { Player } from "./module";

/** A finer screen shows nothing more of a watercolour, and costs a phone its battery. */
const MOST_PIXELS_TO_A_POINT = 2;
/** A frame is asked for this many seconds early, since the browser then waits for the screen. */
const EARLY = 0.012;
const POLL_MS = 3;

/** Draws frames when the game wants them, and times them. Call the function that it returns whenever that may have changed. */
export function paceFrames(player: Player, afterFrame: () => void, onLoss: (error: unknown) => void): () => void {
  const began: number[] = [];
  let timer: number | undefined;
  let isAsked = false;

  function draw(): void {
    isAsked = false;
    if (player.nextFrameIn() === undefined) return;
    const scale = Math.min(devicePixelRatio, MOST_PIXELS_TO_A_POINT);
    try {
      began.push(performance.now());
      player.frame(Math.round(innerWidth * scale), Math.round(innerHeight * scale));
    } catch (error) {
      began.length = 0;
      return onLoss(error);
    }
    afterFrame();
  }

  function plan(): void {
    clearTimeout(timer);
    try {
      for (const underWay = player.framesUnderWay(); began.length > underWay; ) {
        const now = performance.now();
        player.frameTook((now - (began.shift() ?? now)) / 1000);
        // The next frame's own time starts only now that the device is free.
        began.fill(now);
      }
    } catch (error) {
      began.length = 0;
      return onLoss(error);
    }
    const wait = player.nextFrameIn();
    if (wait !== undefined && wait <= EARLY && began.length < 2 && !isAsked) {
      isAsked = true;
      requestAnimationFrame(draw);
    }
    if (began.length > 0 && !document.hidden) timer = setTimeout(plan, POLL_MS);
    else if (wait !== undefined && !isAsked) timer = setTimeout(plan, (wait - EARLY) * 1000);
  }

  return plan;
}

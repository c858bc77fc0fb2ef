import type { VNode } from "preact";
import type { Send } from "./backend";
import type { Panel } from "./protocol";
import { useLabels } from "./shown";

/** Other browsers only nudge each value, by less than this. */
const FAINTEST_INK = 8;
/** Firefox's noise repeats every so many pixels, and any one of them may happen to be clear. */
const NOISE_PERIOD = 8;

/** Sets the island's name and day in the interface's own type, and asks the game for a postcard with that caption. */
async function orderPostcard({ island, day }: Panel, length: number, send: Send): Promise<void> {
  // The card lies as the window does, and its stamp takes a third of the shorter side.
  const [captionWidth = 0, height = 0] = (innerHeight > innerWidth ? [length / 3, length / 26] : [length * 0.66, length / 18]).map(Math.round);
  const [large, small] = [`700 ${String(height * 0.66)}px Alegreya, serif`, `500 ${String(height * 0.36)}px Alegreya, serif`];
  await Promise.allSettled([document.fonts.load(large, island), document.fonts.load(small)]);
  const pen = Object.assign(document.createElement("canvas"), { width: captionWidth, height }).getContext("2d");
  if (!pen) return;

  const [baseline, room] = [height * 0.72, captionWidth * 0.68];
  pen.font = large;
  pen.fillText(island, 0, baseline, room);
  const end = Math.min(pen.measureText(island).width, room) + height * 0.35;
  Object.assign(pen, { font: small, globalAlpha: 0.75 });
  pen.fillText(`${day}  ·  Ivyholm`, end, baseline, captionWidth - end - height / 4);

  const caption = Array.from(pen.getImageData(0, 0, captionWidth, height).data.filter((_, index) => index % 4 === 3));
  // A browser that resists fingerprinting answers with noise. Nothing was drawn in the last columns, so those tell.
  const isTrue = caption.every((ink, index) => index % captionWidth < captionWidth - NOISE_PERIOD || ink < FAINTEST_INK) && caption.some((ink) => ink > 0);
  send({ make: { postcard: { length, captionWidth, caption: isTrue ? caption : [] } } });
}

export function PostcardButtons({ panel, isMain, send }: { panel: Panel; isMain?: boolean; send: Send }): VNode {
  const label = useLabels();
  return (
    <>
      <button class={isMain ? "main" : undefined} onClick={() => void orderPostcard(panel, 1920, send)}>
        {label("make-postcard")}
      </button>
      <button onClick={() => void orderPostcard(panel, 3840, send)}>{label("make-postcard-large")}</button>
    </>
  );
}

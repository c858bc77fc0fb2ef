import type { Send } from "./backend";
import type { Panel } from "./protocol";

/** Sets the island's name and day in the interface's own type, and asks the game for a postcard with that caption. */
export async function orderPostcard({ island, day }: Panel, width: number, send: Send): Promise<void> {
  const [captionWidth, height] = [Math.round(width * 0.66), Math.round(width / 18)];
  const [large, small] = [`700 ${String(height * 0.66)}px Alegreya, serif`, `500 ${String(height * 0.36)}px Alegreya, serif`];
  await Promise.allSettled([document.fonts.load(large), document.fonts.load(small)]);
  const pen = Object.assign(document.createElement("canvas"), { width: captionWidth, height }).getContext("2d");
  if (!pen) return;

  const [baseline, room] = [height * 0.72, captionWidth * 0.68];
  pen.font = large;
  pen.fillText(island, 0, baseline, room);
  const end = Math.min(pen.measureText(island).width, room) + height * 0.35;
  Object.assign(pen, { font: small, globalAlpha: 0.75 });
  pen.fillText(`${day}  ·  Ivyholm`, end, baseline, captionWidth - end);

  const caption = Array.from(pen.getImageData(0, 0, captionWidth, height).data.filter((_, index) => index % 4 === 3));
  send({ make: { postcard: { width, captionWidth, caption } } });
}

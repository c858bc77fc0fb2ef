import type { Send } from "./backend";

/** The game reads no more, so a larger file is never loaded. */
const LARGEST = 16 << 20;

/** A `FileReader`, unlike `text()`, knows UTF-16 by its mark. What cannot be read, such as a folder, holds no town. */
export function openTownFile(file: File, send: Send): void {
  if (file.size > LARGEST) return send({ openFile: null });
  const reader = new FileReader();
  reader.onloadend = () => send({ openFile: typeof reader.result === "string" ? reader.result : "" });
  reader.readAsText(file);
}

/** Left to itself, a browser would leave the game to show the file. */
export function openDroppedFiles(send: Send, signal: AbortSignal): void {
  const take = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files.item(0);
    if (file && event.type === "drop") openTownFile(file, send);
  };
  window.addEventListener("dragover", take, { signal });
  window.addEventListener("drop", take, { signal });
}

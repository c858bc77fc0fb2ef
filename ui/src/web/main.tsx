import { render } from "preact";
import { App } from "../App";
import { Stopped } from "../CardView";
import { browserBackend } from "./browser";
import { causeOf } from "./host";
import type { Bindings } from "./module";
import "../styles";

/** The page's first script calls this with the WebGPU build, which it has unpacked. */
export async function start(bindings: Bindings, wasm: BufferSource): Promise<void> {
  const splash = document.querySelector<HTMLElement>(".splash");
  try {
    const backend = await browserBackend(() => bindings.default({ module_or_path: wasm }).then(() => bindings));
    render(<App backend={backend} />, document.body);
  } catch (error) {
    // With no module running there is no Fluent, so these words were put in the page when it was packed.
    const { title = "", advice = "" } = splash?.dataset ?? {};
    render(<Stopped card={{ title, lines: [advice, causeOf(error)].map((text) => ({ text, action: null })) }} />, document.body);
  }
  splash?.remove();
}

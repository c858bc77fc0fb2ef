import { render } from "preact";
import { App } from "../App";
import { Stopped } from "../CardView";
import { browserBackend } from "./browser";
import { causeOf } from "./host";
import { type Bindings, DownloadError, type Unpacker, loadWebGl } from "./module";
import { restored } from "./packing/streams";
import "../styles";

/** The page's first script calls this with the WebGPU build, which it has unpacked. */
export async function start(bindings: Bindings, wasm: ArrayBuffer, unpacker: Unpacker): Promise<void> {
  const splash = document.querySelector<HTMLElement>(".splash");
  try {
    const loadWebGpu = (): Promise<Bindings> => bindings.default({ module_or_path: restored(wasm) }).then(() => bindings);
    const backend = await browserBackend(loadWebGpu, () => loadWebGl(unpacker));
    render(<App backend={backend} />, document.body);
  } catch (error) {
    // With no module running there is no Fluent, so these words were put in the page when it was packed.
    const words = splash?.dataset ?? {};
    const [title = "", advice = ""] = error instanceof DownloadError ? [words.undownloaded, words.undownloadedAdvice] : [words.title, words.advice];
    render(
      <Stopped card={{ title, picture: null, renames: null, lines: [advice, causeOf(error)].map((text) => ({ text, action: null })) }}>
        <p class="actions">
          <button onClick={() => location.reload()}>{words.retry}</button>
        </p>
      </Stopped>,
      document.body,
    );
  }
  splash?.remove();
}

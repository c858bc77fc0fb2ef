import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Backend } from "../backend";
import { orderPostcard } from "../postcard";
import type { Panel, SharePage } from "../protocol";
import { useLabels } from "../shown";

/** The clear modules that a reader needs on each side. */
const BORDER = 4;
const WIDEST_QR = 310;
/** Just over what the game will read, so that it can say so without being sent a whole book. */
const LONGEST_TEXT = 65_537;

function Qr({ rows }: { rows: boolean[][] }): VNode {
  const label = useLabels();
  const side = rows.length + 2 * BORDER;
  // Each module is a whole number of the screen's pixels, since uneven ones are hard for a camera.
  const width = (side * Math.floor((WIDEST_QR * devicePixelRatio) / side)) / devicePixelRatio;
  const modules = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${String(x + BORDER)} ${String(y + BORDER)}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={label("share-qr")} width={width} viewBox={`0 0 ${String(side)} ${String(side)}`} shape-rendering="crispEdges">
      <path d={modules.join("")} />
    </svg>
  );
}

export function Share({ share, panel, backend }: { share: SharePage; panel: Panel; backend: Backend }): VNode {
  const label = useLabels();
  const { send } = backend;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<{ link: string; word: string }>();
  const [pasted, setPasted] = useState("");
  const copy = (text: string) => () => {
    const byHand = (): string => {
      field.current?.select();
      return "share-copy-by-hand";
    };
    void backend
      .copy(text)
      .then(() => "share-copied", byHand)
      .then((word) => setCopied({ link: share.link, word }));
  };
  const visit = (event: SubmitEvent): void => {
    event.preventDefault();
    send({ openCode: pasted.slice(0, LONGEST_TEXT).replace(/[\ud800-\udfff]/g, " ") });
  };

  return (
    <div class="body">
      <div class="choices">
        {[false, true].map((isTown) => (
          <button key={isTown} aria-pressed={isTown === share.isTown} onClick={() => send({ share: isTown })}>
            {label(isTown ? "share-town" : "share-island")}
          </button>
        ))}
      </div>
      <input ref={field} readOnly aria-label={label("share-link")} value={share.link} onFocus={(event) => event.currentTarget.select()} />
      <div class="actions">
        {backend.share && (
          <button class="main" onClick={() => backend.share?.(share.link)}>
            {label("share-send")}
          </button>
        )}
        <button class={backend.share ? "" : "main"} onClick={copy(share.link)}>
          {label("share-copy-link")}
        </button>
        <button onClick={copy(share.code)}>{label("share-copy-code")}</button>
      </div>
      <p class="faint" role="status">
        {copied?.link === share.link && label(copied.word)}
      </p>
      <details onToggle={(event) => event.currentTarget.scrollIntoView({ block: "nearest" })}>
        <summary>{label("share-qr")}</summary>
        {share.qr ? <Qr rows={share.qr} /> : <p class="faint">{label("share-no-qr")}</p>}
      </details>

      <h3>{label("share-visit")}</h3>
      <form class="row search" onSubmit={visit}>
        <input
          aria-label={label("share-paste")}
          placeholder={label("share-paste")}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button>{label("sea-visit")}</button>
      </form>

      <h3>{label("share-files")}</h3>
      <div class="actions">
        <button onClick={() => void orderPostcard(panel, 1920, send)}>{label("make-postcard")}</button>
        <button onClick={() => void orderPostcard(panel, 3840, send)}>{label("make-postcard-large")}</button>
        <button onClick={() => send({ open: "timelapse" })}>{label("page-timelapse")}</button>
        <button onClick={() => send({ make: "model" })}>{label("make-model")}</button>
      </div>
    </div>
  );
}

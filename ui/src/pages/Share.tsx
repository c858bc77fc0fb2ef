import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Backend } from "../backend";
import { PostcardButtons } from "../Postcard";
import type { Panel, SharePage } from "../protocol";
import { Scroller } from "../Scroller";
import { useLabels } from "../shown";
import { openTownFile } from "../townFiles";

/** The clear modules that a reader needs on each side. */
const BORDER = 4;
const WIDEST_QR = 310;
/** The pixels of the window that the bars and the page itself take. */
const PAGE_MARGINS = { across: 48, down: 140 };
/** Just over what the game will read, so that it can say so without being sent a whole book. */
const LONGEST_TEXT = 262_145;

/** On a canvas, whose colours no browser's dark mode alters. A camera wants dark on light. */
function Qr({ rows }: { rows: boolean[][] }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const side = rows.length + 2 * BORDER;
  // Each module is a whole number of the screen's pixels, since uneven ones are hard for a camera.
  const room = Math.min(WIDEST_QR, innerWidth - PAGE_MARGINS.across, innerHeight - PAGE_MARGINS.down);
  const scale = Math.max(1, Math.floor((room * devicePixelRatio) / side));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.fillStyle = "#fffdf7";
    pen.fillRect(0, 0, side * scale, side * scale);
    pen.fillStyle = "#322a3c";
    rows.forEach((row, y) => row.forEach((isDark, x) => isDark && pen.fillRect((x + BORDER) * scale, (y + BORDER) * scale, scale, scale)));
  }, [rows, scale]);
  const size = { width: side * scale, height: side * scale, style: { width: `${String((side * scale) / devicePixelRatio)}px` } };
  return <canvas ref={canvas} class="qr" role="img" aria-label={useLabels()("share-qr")} {...size} />;
}

export function Share({ share, panel, backend }: { share: SharePage; panel: Panel; backend: Backend }): VNode {
  const label = useLabels();
  const { send } = backend;
  const field = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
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
    send({ openCode: pasted.slice(0, LONGEST_TEXT) });
  };

  const takeFile = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.item(0);
    if (file) openTownFile(file, send);
    // The same file may be chosen again, once it has been mended.
    input.value = "";
  };

  return (
    <Scroller>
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
      <details>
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
      <p class="faint">{label("share-townscaper")}</p>
      {/* It names no type, since iOS greys out every file of one that it does not know. */}
      <input ref={chooser} type="file" hidden onChange={takeFile} />
      <div class="actions">
        <button onClick={() => chooser.current?.click()}>{label("share-choose-file")}</button>
      </div>

      <h3>{label("share-files")}</h3>
      <div class="actions">
        <PostcardButtons panel={panel} send={send} />
        <button onClick={() => send({ open: "timelapse" })}>{label("page-timelapse")}</button>
        <button onClick={() => send({ make: "model" })}>{label("make-model")}</button>
      </div>
    </Scroller>
  );
}

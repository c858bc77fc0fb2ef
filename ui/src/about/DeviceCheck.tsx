import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Backend, Safety } from "../backend";
import { Png } from "../Picture";
import type { DrawingCheck, Panel } from "../protocol";
import { Sheet } from "../Sheet";
import { useLabels } from "../shown";
import { type Findings, type Row, examine, reportRows } from "./report";
import { SaveLog } from "./SaveLog";

/** Seconds. Below ten frames a second, nobody would say that all is well. */
const SLOW_FRAME = 0.1;

interface Props {
  /** The game's latest answer, which may be to an earlier check. */
  drawing?: DrawingCheck;
  panel: Panel;
  safety?: Safety;
  backend: Backend;
  onClose: () => void;
}

export function DeviceCheck({ drawing, panel, safety, backend, onClose }: Props): VNode {
  const label = useLabels();
  const [findings, setFindings] = useState<Findings>();
  const [outdated, setOutdated] = useState(drawing);
  const [standing, { checks }] = [safety?.standing, backend];
  // The drawing is timed last, with nothing else going on.
  useLayoutEffect(() => void examine(checks, standing).then(setFindings).then(() => backend.send("checkDevice")), [outdated]);

  const isAutomatic = panel.settings.quality === "auto";
  const rows = findings && drawing && drawing !== outdated && reportRows({ ...findings, drawing, checks, standing, isAutomatic }, label);
  const isSlow = (drawing?.frameSeconds ?? 0) > SLOW_FRAME;
  const passed = standing === "blocked" ? "check-passed-unkept" : isSlow ? "check-passed-slowly" : "check-passed";
  const verdict = label(!rows ? "check-running" : rows.some((row) => row.isFault) ? "check-failed" : passed);
  return (
    <Sheet title={label("check")} onClose={onClose}>
      <p>{label("check-about")}</p>
      <h3 aria-live="polite">{verdict}</h3>
      {rows ? (
        <Report verdict={verdict} rows={rows} picture={drawing.picture} copy={backend.copy} again={() => setOutdated(drawing)} />
      ) : (
        // A bar with no value keeps moving, which would slow the frames that are being timed.
        <progress class="checking" value={findings ? 0.5 : 0.1} aria-label={verdict} />
      )}
      {backend.saveLog && <SaveLog save={backend.saveLog} />}
    </Sheet>
  );
}

interface ReportProps {
  verdict: string;
  rows: Row[];
  picture: number[];
  copy: Backend["copy"];
  again: () => void;
}

function Report({ verdict, rows, picture, copy, again }: ReportProps): VNode {
  const label = useLabels();
  const list = useRef<HTMLDListElement>(null);
  const [outcome, setOutcome] = useState<string>();
  const byHand = (): string => {
    if (list.current) getSelection()?.selectAllChildren(list.current);
    return "check-copy-by-hand";
  };
  const text = [verdict, ...rows.map(({ name, value }) => `${name}: ${value}`), ""].join("\n");
  return (
    <>
      <div class="actions">
        <button onClick={() => void copy(text).then(() => "share-copied", byHand).then(setOutcome)}>{label("check-copy")}</button>
        <button onClick={again}>{label("check-again")}</button>
      </div>
      <p class="outcome" role="status">
        {outcome && label(outcome)}
      </p>
      {picture.length > 0 && <Png className="known-scene" png={picture} label={label("check-scene")} />}
      <dl ref={list} class="report">
        {rows.map(({ name, value, isFault }) => (
          <div key={name} class={isFault ? "fault" : undefined}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

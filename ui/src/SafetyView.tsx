import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Backend, Safety } from "./backend";
import { CardFrame } from "./CardView";
import { useLabels } from "./shown";

/** A button that installs the game. Where the browser lets no page do that, it shows how. */
function Install({ install, beside }: Pick<Safety, "install"> & { beside?: VNode }): VNode {
  const label = useLabels();
  const [isExplaining, setExplaining] = useState(false);
  return (
    <>
      <div class="actions">
        {install && <button onClick={typeof install === "string" ? () => setExplaining(!isExplaining) : install}>{label("install")}</button>}
        {beside}
      </div>
      <p class="outcome" role="status">
        {isExplaining && typeof install === "string" && label(install)}
      </p>
    </>
  );
}

/** The warning that a browser may not keep the sea, while there is one to give. */
export function SafetyCard({ safety: { standing, warning, isSudden, install }, hasTown, backend }: { safety: Safety; hasTown: boolean; backend: Backend }): VNode | null {
  const label = useLabels();
  useLayoutEffect(() => warning?.onSeen(), [warning]);
  if (!warning) return null;
  const title = label(`storage-${standing}-title`);
  // A newcomer with no town may have one in a file, from the last time that nothing was kept.
  const act = (): void => {
    warning.dismiss();
    if (hasTown) backend.send({ make: "sea" });
    else backend.importSea();
  };
  return (
    <CardFrame title={title} isSudden={isSudden} onClose={warning.dismiss}>
      <p role="alert">
        {label(`storage-${standing}`)} {label(`storage-${standing}-advice`)}
      </p>
      <Install install={install} beside={<button onClick={act}>{label(hasTown ? "export" : "import")}</button>} />
    </CardFrame>
  );
}

/** The same as a standing part of the menu. */
export function SafetyNote({ safety: { standing, install } }: { safety: Safety }): VNode {
  const label = useLabels();
  return (
    <>
      <h3>{label("storage")}</h3>
      <p>
        {label(`storage-${standing}`)} {standing === "clearable" && label("storage-clearable-advice")}
      </p>
      {install && <Install install={install} />}
    </>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Backend, KeptSea } from "./backend";
import { Question } from "./Confirming";
import type { SheetName } from "./Menu";
import { Sheet } from "./Sheet";
import { useLabels } from "./shown";

const dateOf = (unixSeconds: number): string => new Date(unixSeconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

function Row({ sea: { looks, day }, onGoBack, onDelete }: { sea: KeptSea; onGoBack: () => void; onDelete: () => void }): VNode {
  const label = useLabels();
  const [isAsking, setAsking] = useState(false);
  return (
    <section class="earlier">
      <div class="illustrated">
        <svg class="vignette" viewBox={looks?.viewBox} aria-hidden="true">
          {looks?.map.map(([colour, path]) => <path key={colour} d={path} fill={colour} />)}
        </svg>
        <div>
          <b>{looks?.names.map((name, index) => [index > 0 && ", ", <bdi key={name}>{name}</bdi>])}</b>
          <p>{looks?.about ?? `${label("earlier-unreadable")} ${String(day + 1)}`}</p>
          {typeof looks?.left === "number" && <p class="faint">{`${label("earlier-left")} ${dateOf(looks.left)}`}</p>}
        </div>
      </div>
      {isAsking ? (
        <Question text={label("earlier-delete-question")} answers={[["delete-confirm", onDelete]]} onCancel={() => setAsking(false)} />
      ) : (
        <div class="actions">
          <button disabled={!looks} onClick={onGoBack}>
            {label("earlier-go-back")}
          </button>
          <button onClick={() => setAsking(true)}>{label("delete")}</button>
        </div>
      )}
    </section>
  );
}

export function EarlierSeas({ isUnkept, backend, onOpen }: { isUnkept: boolean; backend: Backend; onOpen: (sheet?: SheetName) => void }): VNode {
  const label = useLabels();
  const [seas, setSeas] = useState<KeptSea[]>();
  const [fault, setFault] = useState<string>();
  const fail = (cause: unknown): void => setFault(String(cause));
  const list = (): Promise<void> => backend.earlierSeas().then(setSeas);
  useLayoutEffect(() => void list().catch(fail), []);
  return (
    <Sheet title={label("earlier-seas")} onClose={() => onOpen("menu")}>
      <p>
        {label(seas?.length === 0 ? "earlier-seas-none" : "earlier-seas-about")} {isUnkept && label("storage-blocked-backup")}
      </p>
      {fault && <p role="alert">{`${label("earlier-failed")} ${fault}`}</p>}
      {seas?.map((sea) => (
        <Row key={sea.serial} sea={sea} onGoBack={() => void sea.goBack().then(() => onOpen(), fail)} onDelete={() => void sea.remove().then(list).catch(fail)} />
      ))}
    </Sheet>
  );
}

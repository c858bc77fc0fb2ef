import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "../backend";
import { Question } from "../Confirming";
import type { SeaPage, SeaRow } from "../protocol";
import { Scroller } from "../Scroller";
import { useLabels } from "../shown";
import { EntryView } from "./Logbook";

export function Sea({ sea, send }: { sea: SeaPage; send: Send }): VNode {
  const label = useLabels();
  const [opened, setOpened] = useState<number>();
  const [name, setName] = useState("");
  const found = (isWild: boolean) => () => send({ found: [name, isWild] });
  // The field is emptied only once an island has taken its name. One that is refused stays, to be mended or freed.
  const count = sea.islands.length + sea.removed.length;
  const countBefore = useRef(count);
  useLayoutEffect(() => {
    if (count > countBefore.current) setName("");
    countBefore.current = count;
  }, [count]);
  return (
    <Scroller>
      <p>{label("sea-invitation")}</p>
      <p class="faint" role="status">
        {sea.status}
      </p>
      {sea.latest && <EntryView key={sea.latest.number} entry={sea.latest} showsIsland send={send} />}
      <details>
        <summary>{label("sea-how")}</summary>
        <p class="faint">{label("sea-about")}</p>
      </details>
      <table>
        <thead>
          <tr>
            {["island", "timer", "land"].map((column) => (
              <th key={column}>{label(`sea-${column}`)}</th>
            ))}
          </tr>
        </thead>
        {sea.islands.map((island) => (
          <tbody key={island.id} class={island.hasTurn ? "turn" : ""}>
            <tr>
              <td>
                <button aria-expanded={opened === island.id} onClick={() => setOpened(opened === island.id ? undefined : island.id)}>
                  <b dir="auto">{island.name}</b>
                  {island.isYours && <span class="tag">{label("sea-yours")}</span>}
                  {island.hasTurn && <span class="tag">{label("sea-has-turn")}</span>}
                  {opened === island.id && island.lists.map((list) => <small key={list}>{list}</small>)}
                </button>
              </td>
              <td>{island.timer ?? "-"}</td>
              <td>{island.land}</td>
            </tr>
            {opened === island.id && <IslandActions island={island} send={send} />}
          </tbody>
        ))}
      </table>

      <h3>{label("sea-found")}</h3>
      <NameField name={name} onChange={setName} />
      <div class="actions">
        <button onClick={found(false)}>{label("sea-found-own")}</button>
        <button onClick={found(true)}>{label("sea-found-wild")}</button>
      </div>
      {sea.removed.length > 0 && <h3>{label("sea-removed")}</h3>}
      {sea.removed.map(([id, removed]) => (
        <Removed key={id} id={id} name={removed} send={send} />
      ))}
    </Scroller>
  );
}

function Removed({ id, name, send }: { id: number; name: string; send: Send }): VNode {
  const label = useLabels();
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <div class="row">
        <bdi>{name}</bdi>
        <div class="actions">
          <button onClick={() => send({ bringBack: id })}>{label("sea-bring-back")}</button>
          <button onClick={() => setAsking(true)}>{label("delete")}</button>
        </div>
      </div>
      {isAsking && <Question text={label("sea-delete-question")} answers={[["delete-confirm", () => send({ delete: id })]]} onCancel={() => setAsking(false)} />}
    </>
  );
}

function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  const label = useLabels()("sea-name");
  return <input dir="auto" autocomplete="off" aria-label={label} placeholder={label} value={name} onInput={(event) => onChange(event.currentTarget.value)} />;
}

function IslandActions({ island: { id, name }, send }: { island: SeaRow; send: Send }): VNode {
  const label = useLabels();
  const [typed, setTyped] = useState(name);
  const [isAsking, setAsking] = useState(false);
  return (
    <tr>
      <td colSpan={3}>
        <NameField name={typed} onChange={setTyped} />
        <div class="actions">
          <button onClick={() => send({ visit: id })}>{label("sea-visit")}</button>
          <button disabled={typed === name} onClick={() => send({ rename: [id, typed] })}>
            {label("sea-rename")}
          </button>
          <button onClick={() => setAsking(true)}>{label("sea-remove")}</button>
        </div>
        {isAsking && <Question text={label("sea-remove-question")} answers={[["sea-remove-confirm", () => send({ remove: id })]]} onCancel={() => setAsking(false)} />}
      </td>
    </tr>
  );
}

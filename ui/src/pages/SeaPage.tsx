import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Send } from "../backend";
import type { SeaPage, SeaRow } from "../protocol";
import { useLabels } from "../shown";
import { EntryView } from "./Logbook";

/** Each island's name, over its miniature. */
export function Pins({ islands, pins, send }: { islands: SeaRow[]; pins: [number, number][]; send: Send }): VNode {
  return (
    <div class="pins" aria-hidden="true">
      {pins.map(([left, top], index) => {
        const island = islands[index];
        return (
          island && (
            <bdi
              key={island.id}
              class={island.hasTurn ? "paper turn" : "paper"}
              style={{ left: `${String(left)}px`, top: `${String(top)}px` }}
              onClick={() => send({ visit: island.id })}
            >
              {island.name}
            </bdi>
          )
        );
      })}
    </div>
  );
}

export function Sea({ sea, send }: { sea: SeaPage; send: Send }): VNode {
  const label = useLabels();
  const [opened, setOpened] = useState<number>();
  const [name, setName] = useState("");
  const found = (isWild: boolean) => () => send({ found: [name, isWild] });
  // A name that is refused stays, to be mended.
  useLayoutEffect(() => setName(""), [sea.islands.length + sea.removed.length]);
  return (
    <div class="body">
      <p role="status">{sea.status}</p>
      {sea.latest && <EntryView key={sea.latest.number} entry={sea.latest} showsIsland send={send} />}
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
                  {island.lists.map((list) => (
                    <small key={list}>{list}</small>
                  ))}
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
        <div key={id} class="row">
          <bdi>{removed}</bdi>
          <button onClick={() => send({ bringBack: id })}>{label("sea-bring-back")}</button>
        </div>
      ))}
    </div>
  );
}

function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  const label = useLabels()("sea-name");
  return <input dir="auto" aria-label={label} placeholder={label} value={name} onInput={(event) => onChange(event.currentTarget.value)} />;
}

function IslandActions({ island: { id, name }, send }: { island: SeaRow; send: Send }): VNode {
  const label = useLabels();
  const [typed, setTyped] = useState(name);
  return (
    <tr>
      <td colSpan={3}>
        <NameField name={typed} onChange={setTyped} />
        <div class="actions">
          <button onClick={() => send({ visit: id })}>{label("sea-visit")}</button>
          <button disabled={typed === name} onClick={() => send({ rename: [id, typed] })}>
            {label("sea-rename")}
          </button>
          <button onClick={() => send({ remove: id })}>{label("sea-remove")}</button>
        </div>
      </td>
    </tr>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Send } from "../backend";
import type { Entry, LogbookPage, Search } from "../protocol";
import { Scroller } from "../Scroller";
import { useLabels } from "../shown";

export function EntryView({ entry, showsIsland, send }: { entry: Entry; showsIsland: boolean; send: Send }): VNode {
  return (
    <button class="entry" onClick={() => send({ showPost: entry.number })}>
      <small>
        {showsIsland && <bdi class="island">{entry.island}</bdi>}
        {entry.when}
        <span class="tag">{entry.by}</span>
      </small>
      <b>{entry.title}</b>
      <span dir="auto">{entry.lore}</span>
      <small>{entry.deeds}</small>
    </button>
  );
}

export function Logbook({ logbook: { search, entries, hasMore }, send }: { logbook: LogbookPage; send: Send }): VNode {
  const label = useLabels();
  // The field keeps its own text, since the game's answers arrive behind the typing.
  const [query, setQuery] = useState(search.query);
  const ask = (change: Partial<Search>): void => send({ search: { ...search, query, page: 0, ...change } });
  const type = (text: string): void => {
    setQuery(text);
    ask({ query: text });
  };
  return (
    <>
      <div class="row search">
        <input
          dir="auto"
          autocomplete="off"
          aria-label={label("logbook-search")}
          placeholder={label("logbook-search")}
          value={query}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <button aria-pressed={search.allIslands} onClick={() => ask({ allIslands: !search.allIslands })}>
          {label("logbook-all")}
        </button>
      </div>
      <Scroller key={JSON.stringify(search)}>
        {entries.length === 0 && <p class="faint">{label("logbook-empty")}</p>}
        {entries.map((entry) => (
          <EntryView key={entry.number} entry={entry} showsIsland={search.allIslands} send={send} />
        ))}
        <div class="actions">
          {search.page > 0 && <button onClick={() => ask({ page: search.page - 1 })}>{label("logbook-newer")}</button>}
          {hasMore && <button onClick={() => ask({ page: search.page + 1 })}>{label("logbook-older")}</button>}
        </div>
      </Scroller>
    </>
  );
}

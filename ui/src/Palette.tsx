import type { VNode } from "preact";
import type { Send } from "./backend";
import type { Panel, Swatch } from "./protocol";
import { useLabels } from "./shown";

/** The schemes on the swatch that stands for all of them. */
const MIXTURE = [2, 8, 0];

function House({ swatch, transform }: { swatch: Swatch | undefined; transform?: string }): VNode {
  return (
    <g transform={transform}>
      <path d="M5 11h14v10H5z" fill={swatch?.wall} />
      <path d="M2.5 11.5L7 4h10l4.5 7.5z" fill={swatch?.roof} />
    </g>
  );
}

export function SwatchPicture({ palette, colour }: { palette: Swatch[]; colour: number | null }): VNode {
  const places = ["translate(-3 1)", "translate(11 2)", "translate(4 8)"];
  return (
    <svg class="swatch" viewBox="0 0 24 24" aria-hidden="true">
      {colour === null ? (
        MIXTURE.map((scheme, i) => <House key={scheme} swatch={palette[scheme]} transform={`${places[i] ?? ""} scale(0.68)`} />)
      ) : (
        <House swatch={palette[colour]} />
      )}
    </svg>
  );
}

export function Palette({ palette, panel, send, onChoice }: { palette: Swatch[]; panel: Panel; send: Send; onChoice: () => void }): VNode {
  const label = useLabels();
  const choice = (colour: number | null, name: string): VNode => {
    const choose = (): void => {
      send({ settings: { ...panel.settings, colour } });
      if (panel.tool !== "paint") send({ tool: "build" });
      onChoice();
    };
    return (
      <button key={colour} aria-label={name} title={name} aria-pressed={colour === panel.settings.colour} onClick={choose}>
        <SwatchPicture palette={palette} colour={colour} />
        {colour === null ? name : <small>{name}</small>}
      </button>
    );
  };
  return (
    <div class="palette paper" role="group" aria-label={label("colours")}>
      {choice(null, label("colour-mixed"))}
      {palette.map((swatch, colour) => choice(colour, swatch.name))}
    </div>
  );
}

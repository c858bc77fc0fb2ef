import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Card, DrawingCheck, Event, Page, Panel, Swatch } from "./protocol";

const PICTURES_KEPT = 8;

/** The last that the game said of each thing. The interface keeps no game state of its own. */
export interface Shown {
  labels: Record<string, string>;
  palette: Swatch[];
  panel?: Panel;
  page?: Page | null;
  pins?: [number, number][];
  townPlan?: Extract<Event, { type: "townPlan" }>["with"];
  /** The latest small pictures, each with its motif as JSON. */
  pictures: [motif: string, png: number[]][];
  /** How many taps on the scene have asked for something to be put away. */
  tapsAway: number;
  /** The serial lets the same words be shown twice running. One that was retracted is empty. */
  notice?: { text: string; serial: number };
  said?: { text: string; serial: number };
  /** Each is a new object, though its words are the same. */
  prompt?: { text: string };
  stopped?: Card;
  checked?: DrawingCheck;
}

export function hear(shown: Shown, event: Event): Shown {
  switch (event.type) {
    case "labels":
      return { ...shown, labels: event.with };
    case "palette":
      return { ...shown, palette: event.with };
    case "panel":
      return { ...shown, panel: event.with };
    case "page":
      return { ...shown, page: event.with };
    case "pins":
      return { ...shown, pins: event.with };
    case "townPlan":
      return { ...shown, townPlan: event.with };
    case "drawn":
      return { ...shown, pictures: [[JSON.stringify(event.with[0]), event.with[1]], ...shown.pictures.slice(0, PICTURES_KEPT - 1)] };
    case "tappedAway":
      return { ...shown, tapsAway: shown.tapsAway + 1 };
    case "notice":
    case "retract":
      return { ...shown, notice: { text: event.type === "notice" ? event.with : "", serial: (shown.notice?.serial ?? 0) + 1 } };
    case "said":
      return { ...shown, said: { text: event.with, serial: (shown.said?.serial ?? 0) + 1 } };
    case "prompt":
      return { ...shown, prompt: { text: event.with } };
    case "cue":
    case "codeRefused":
      return shown;
    case "stopped":
      return { ...shown, stopped: event.with };
    case "checked":
      return { ...shown, checked: event.with };
  }
}

export const Pictures = createContext<Shown["pictures"]>([]);
export const Labels = createContext<Shown["labels"]>({});

export function useLabels(): (key: string) => string {
  const labels = useContext(Labels);
  return (key) => labels[key] ?? key;
}

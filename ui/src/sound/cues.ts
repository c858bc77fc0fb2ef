import type { Cue } from "../protocol";
import { type Voices, bell, between, hiss, step, tone } from "./voices";

function plop(voices: Voices, pitch: number, level: number, delay = 0): void {
  tone(voices, { pitches: [pitch * 0.6, pitch, pitch, pitch], seconds: 0.28, level, delay });
}

export function playCue(voices: Voices, cue: Cue): void {
  switch (cue.type) {
    case "build":
      plop(voices, step(cue.with), 0.5);
      hiss(voices, { pitches: [1800, 900], seconds: 0.06, level: 0.12 });
      // The details come out a beat after the floor.
      return plop(voices, step(cue.with + 5), 0.08, 0.17);
    case "splash":
      plop(voices, step(-2), 0.5);
      hiss(voices, { pitches: [700, 2600], seconds: 0.8, level: 0.35, attack: 0.03 });
      return [0.12, 0.2, 0.33].forEach((delay) => tone(voices, { pitches: [between(600, 900), between(1300, 1900)], seconds: 0.1, level: 0.06, delay }));
    case "erase":
      tone(voices, { pitches: [step(3), step(-2)], seconds: 0.22, level: 0.35 });
      return hiss(voices, { pitches: [1400, 500], seconds: 0.25, level: 0.15 });
    case "paint":
      return hiss(voices, { pitches: [1200, 3200], seconds: 0.3, level: 0.25, attack: 0.07 });
    case "refuse":
      return [0, 0.11].forEach((delay) => tone(voices, { pitches: [step(-4)], seconds: 0.12, level: 0.25, delay, wave: "triangle" }));
    case "inspect":
      return hiss(voices, { pitches: [3000, 5000], seconds: 0.14, level: 0.12, attack: 0.03 });
    case "chime":
      return [5, 7, 8, 10].forEach((degree, index) => bell(voices, step(degree), 0.14, 0.1 + index * 0.11));
  }
}

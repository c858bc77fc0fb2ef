import type { StreetPanel } from "../protocol";
import { type Voices, between, hiss, tone } from "./voices";

/** One beat of what someone on foot hears close by: water on stone, talk, and their own steps. */
export function streetBeat(voices: Voices, { water, voices: people, isWalking }: StreetPanel): void {
  if (water > 0) {
    hiss(voices, { pitches: [between(350, 600), between(900, 1500), 500], seconds: 2.6, level: 0.07 * water, attack: 0.3, delay: between(0, 0.5) });
    if (Math.random() < water * 0.4) tone(voices, { pitches: [between(350, 500), between(700, 1100)], seconds: 0.2, level: 0.02 * water, delay: between(0, 0.7), isWet: true });
  }
  // Talk is heard as its tune alone. One person has nobody to talk to.
  for (let talker = 1; talker < Math.min(people, 7); talker++) {
    if (Math.random() < 0.45) continue;
    const [pitch, start] = [130 + ((talker * 67) % 160), between(0, 0.5)];
    for (let syllable = 0, syllables = between(2, 5); syllable < syllables; syllable++) {
      const pitches = [between(0.9, 1.25), between(0.85, 1.15)].map((share) => pitch * share);
      tone(voices, { pitches, seconds: 0.4, level: 0.016, attack: 0.04, delay: start + syllable * 0.16, wave: "triangle", isWet: true });
    }
  }
  if (isWalking) for (const delay of [0, 0.375]) hiss(voices, { pitches: [between(500, 800), 250], seconds: 0.16, level: 0.09, delay });
}

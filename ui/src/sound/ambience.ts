import { type Voices, bell, between, hiss, step, tone } from "./voices";

export interface Weather {
  isNight: boolean;
  rain: number;
  hasMusic: boolean;
  /** How loud the waves are, from 0 to 1. */
  surf: number;
}

/** The lowest note of each bar, as steps of the scale. */
const BASS = [-5, -6, -7, -4];

function gull(voices: Voices): void {
  const pitch = between(1100, 1400);
  for (let cry = 0, cries = between(2, 5); cry < cries; cry++) {
    const pitches = [0.8, 1.25, 1.15, 0.95, 0.8].map((share) => pitch * share * (1 - cry * 0.03));
    tone(voices, { pitches, seconds: 0.6, level: 0.018, delay: cry * 0.33, attack: 0.05, wave: "triangle", isWet: true });
  }
}

function cricket(voices: Voices): void {
  for (const delay of [0, 0.06, 0.12, 0.5, 0.56, 0.62]) tone(voices, { pitches: [4300], seconds: 0.05, level: 0.006, delay });
}

/** Gives a function to call on each beat. It schedules only that beat's sounds, so stopping the calls stops the island. */
export function ambience(voices: Voices): (weather: Weather) => void {
  let [beat, degree, nextWave] = [0, 5, 0];
  return ({ isNight, rain, hasMusic, surf }) => {
    if (beat >= nextWave) {
      nextWave = beat + between(6, 10);
      hiss(voices, { pitches: [260, 900], seconds: 14, level: between(0.07, 0.12) * surf, attack: 2.6 });
      hiss(voices, { pitches: [2200, 3400], seconds: 8, level: 0.012 * surf, attack: 1.2, delay: 2.2 });
    }
    const isWindy = Math.random() < 0.05;
    if (isWindy) hiss(voices, { pitches: [between(300, 500), between(700, 1100), 400], seconds: 16, level: 0.04, attack: 4, isWet: true });
    if (rain > 0) hiss(voices, { pitches: [between(4500, 6000)], seconds: 5, level: 0.03 * rain, attack: 0.9 });
    else if (Math.random() < (isNight ? 0.15 : 0.03)) (isNight ? cricket : gull)(voices);

    // Four bars of eight beats wander over the scale, and four more are silent.
    const bass = BASS[Math.floor(beat / 8) % 8];
    if (hasMusic && bass !== undefined) {
      if (beat % 8 === 0) [bass, bass + 3].forEach((low) => tone(voices, { pitches: [step(low)], seconds: 9, level: 0.045, attack: 1.5, isWet: true }));
      if (Math.random() < (beat % 2 === 0 ? 0.7 : 0.3)) {
        degree += Math.round(between(-2, 2) + (6 - degree) * 0.2);
        bell(voices, step(isNight ? degree - 3 : degree), between(0.03, 0.055));
      }
    }
    beat++;
  };
}

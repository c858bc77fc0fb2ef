import type { Cue, Panel } from "../protocol";
import { ambience } from "./ambience";
import { playCue } from "./cues";
import { streetBeat } from "./street";
import { type Voices, noiseBuffer } from "./voices";

const BEAT_MS = 750;

export const isNight = (hour: number): boolean => hour < 5.5 || hour >= 20;

export interface Sound {
  /** Takes in the settings, the hour and the weather. Without a panel there is silence. */
  follow: (panel: Panel | undefined) => void;
  play: (cue: Cue) => void;
}

function openVoices(): Voices & { master: GainNode } {
  const context = new AudioContext();
  const master = new GainNode(context, { gain: 0 });
  master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const wet = new GainNode(context);
  wet.connect(master);
  wet.connect(new ConvolverNode(context, { buffer: noiseBuffer(context, 2, 2, (share) => (1 - share) ** 4) })).connect(master);
  return { context, master, dry: master, wet, noise: noiseBuffer(context, 3, 1, () => 1) };
}

/** All sound is made here, by code. The device is opened at the first touch, and rests while the game is hidden or muted. */
export function createSound(): Sound {
  let panel: Panel | undefined;
  let voices: ReturnType<typeof openVoices> | undefined;
  let beat: ReturnType<typeof ambience> | undefined;
  let beating: number | undefined;
  let wasTouched = false;

  function update(): void {
    const level = panel && !panel.settings.muted && !document.hidden ? Math.min(panel.settings.volume, 100) / 100 : 0;
    if (!voices && wasTouched && level > 0 && "AudioContext" in window) {
      voices = openVoices();
      beat = ambience(voices);
    }
    if (!voices) return;
    const { context, master } = voices;
    master.gain.setTargetAtTime(level * level * 1.5, context.currentTime, 0.02);
    // A machine without a sound device refuses, and the game is simply silent.
    if (level > 0 !== (context.state === "running")) (level > 0 ? context.resume() : context.suspend()).catch(() => undefined);
    if (level === 0) {
      clearInterval(beating);
      beating = undefined;
      return;
    }
    beating ??= setInterval(() => {
      if (!panel || !voices || context.state !== "running") return;
      const { hour, rain, settings, street } = panel;
      beat?.({ isNight: isNight(hour), rain, hasMusic: settings.music, surf: street ? 0.3 + 0.7 * street.water : 1 });
      if (street) streetBeat(voices, street);
    }, BEAT_MS);
  }

  const touch = (): void => {
    wasTouched = true;
    update();
  };
  addEventListener("pointerup", touch, { capture: true });
  addEventListener("keydown", touch, { capture: true });
  addEventListener("gamepadconnected", touch);
  document.addEventListener("visibilitychange", update);

  return {
    follow: (latest) => {
      panel = latest;
      update();
    },
    play: (cue) => {
      // Sounds for a device that is not running would pile up, and all play at once when it starts.
      if (voices && beating !== undefined && voices.context.state === "running") playCue(voices, cue);
    },
  };
}

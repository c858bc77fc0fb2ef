/** What every sound is made of: a tone or a hiss, under an envelope. */
export interface Voices {
  context: AudioContext;
  /** Sounds go here to be heard close by. */
  dry: AudioNode;
  /** And here to be heard with an echo. */
  wet: AudioNode;
  noise: AudioBuffer;
}

export interface Note {
  /** In hertz. With more than one, it glides through them. */
  pitches: number[];
  seconds: number;
  level: number;
  delay?: number;
  attack?: number;
  wave?: OscillatorType;
  isWet?: boolean;
}

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

const PENTATONIC = [0, 2, 4, 7, 9];
const MIDDLE_D = 293.66;

/** A step of the one scale that the tune and the taps share, so that building plays along. */
export function step(degree: number): number {
  const octave = Math.floor(degree / PENTATONIC.length);
  return MIDDLE_D * 2 ** (octave + (PENTATONIC[degree - octave * PENTATONIC.length] ?? 0) / 12);
}

export function noiseBuffer(context: AudioContext, seconds: number, channels: number, shape: (share: number) => number): AudioBuffer {
  const buffer = context.createBuffer(channels, seconds * context.sampleRate, context.sampleRate);
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    samples.forEach((_, index) => (samples[index] = between(-1, 1) * shape(index / samples.length)));
  }
  return buffer;
}

function sound({ context, dry, wet }: Voices, source: AudioScheduledSourceNode, output: AudioNode, pitch: AudioParam, note: Note): void {
  const start = context.currentTime + (note.delay ?? 0);
  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(note.level, start + (note.attack ?? 0.006));
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + note.seconds);
  note.pitches.forEach((hertz, index) => {
    if (index === 0) pitch.setValueAtTime(hertz, start);
    else pitch.exponentialRampToValueAtTime(hertz, start + (note.seconds * 0.4 * index) / (note.pitches.length - 1));
  });
  output.connect(envelope).connect(note.isWet ? wet : dry);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(start + note.seconds);
}

export function tone(voices: Voices, note: Note): void {
  const oscillator = new OscillatorNode(voices.context, { type: note.wave ?? "sine" });
  sound(voices, oscillator, oscillator, oscillator.frequency, note);
}

export function hiss(voices: Voices, note: Note): void {
  const source = new AudioBufferSourceNode(voices.context, { buffer: voices.noise, loop: true });
  const filter = new BiquadFilterNode(voices.context, { type: "bandpass", Q: 0.9 });
  sound(voices, source, source.connect(filter), filter.frequency, note);
}

/** A soft bell: a note, and a faint partial that dies sooner. */
export function bell(voices: Voices, pitch: number, level: number, delay = 0): void {
  tone(voices, { pitches: [pitch], seconds: 3, level, delay, attack: 0.012, isWet: true });
  tone(voices, { pitches: [pitch * 4], seconds: 0.5, level: level / 9, delay, isWet: true });
}

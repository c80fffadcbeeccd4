const PITCHES = { added: [880, 1320], doubtful: [440, 370] } as const;
const NOTE_SECONDS = 0.08;

let audio: AudioContext | undefined;

/** Two notes: rising for a card that was added, falling for one that needs an answer. */
export function play(sound: keyof typeof PITCHES): void {
  audio ??= new AudioContext();
  for (const [at, frequency] of PITCHES[sound].entries()) {
    const start = audio.currentTime + at * NOTE_SECONDS;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * NOTE_SECONDS);
  }
}

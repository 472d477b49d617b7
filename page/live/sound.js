import { recall } from "./store.js";

// Every sound is made here from tones and noise, so there is nothing to download.

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a gesture. To start it would hold up the solver's first tap, which makes no sound. */
export function allowSound() {
  if (recall("muted") || document.body.dataset.screen === "solver") return;
  audio ??= new AudioContext();
  audio.resume();
}

/** Plays `source` with a sharp start and a fading end. */
function fade(/** @type {AudioNode} */ source, /** @type {number} */ start, seconds = 0.3, volume = 0.2) {
  const gain = new GainNode(source.context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + 0.015);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(gain).connect(source.context.destination);
}

/** @param {AudioContext} context @param {number} hertz */
function tone(context, hertz, delay = 0, seconds = 0.3, endHertz = hertz) {
  const start = context.currentTime + delay;
  const wave = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  wave.frequency.exponentialRampToValueAtTime(endHertz, start + seconds);
  fade(wave, start, seconds);
  wave.start(start);
  wave.stop(start + seconds);
}

/** @param {AudioContext} context @param {BiquadFilterType} type @param {number} hertz @param {number} seconds */
function noise(context, type, hertz, seconds) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type, frequency: hertz });
  filter.frequency.exponentialRampToValueAtTime(hertz / 5, context.currentTime + seconds);
  fade(source.connect(filter), context.currentTime, seconds, 0.5);
  source.start();
}

/** @param {number[]} notes @param {number} delay @returns {(context: AudioContext) => void} */
const tune = (notes, delay) => (context) => notes.forEach((hertz, index) => tone(context, hertz, delay + 0.13 * index));

/** @type {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  miss: (context) => noise(context, "bandpass", 2400, 0.45),
  hit(context) {
    noise(context, "lowpass", 1400, 0.6);
    tone(context, 160, 0, 0.4, 45);
  },
  sunk(context) {
    noise(context, "lowpass", 1100, 1.5);
    tone(context, 220, 0, 1.3, 35);
  },
  turn: tune([660, 880], 0.35),
  chat: tune([990], 0),
  won: tune([523, 659, 784, 1047], 0.7),
  lost: tune([392, 330, 262], 0.7),
};

/** @param {string} name */
export function play(name) {
  if (audio?.state === "running" && !recall("muted")) SOUNDS[name](audio);
}

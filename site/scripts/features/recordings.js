// Records the microphone, and turns that or a chosen file into a WAV, which every browser can play.
import { keep } from "./media.js";

const LONGEST_SECONDS = 10;
const RATE = 16_000; // samples a second, which is enough for speech
const LARGEST_FILE = 20e6;
const LONGEST_FILE_SECONDS = 300; // decoding takes about a megabyte for each second
const LONGEST_WAIT_MS = 10_000;
const SILENCE = 0.003; // of full volume
const QUIET = 0.02; // of the loudest sample
const MARGIN = 0.15 * RATE; // the quiet that is kept at each end
const PEAK = 0.9 * 32767;

function asWav(samples, gain) {
  const bytes = new Uint8Array(44 + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  // The lengths, and the format: plain samples of 16 bits, in one channel.
  const header = { 4: bytes.length - 8, 16: 16, 20: 0x10001, 24: RATE, 28: 2 * RATE, 32: 0x100002, 40: bytes.length - 44 };
  for (const [at, value] of Object.entries(header)) view.setUint32(at, value, true);
  samples.forEach((sample, at) => view.setInt16(44 + 2 * at, sample * gain, true));
  return bytes;
}

// Resolves to the outcome, and whether the sound was too long to keep whole.
async function keepSound(file) {
  const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(await file.arrayBuffer());
  const [left, right] = [0, sound.numberOfChannels - 1].map((channel) => sound.getChannelData(channel));
  const samples = left.map((sample, at) => (sample + right[at]) / 2);
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (loudest < SILENCE) return ["silent", false];
  const isLoud = (sample) => Math.abs(sample) > QUIET * loudest;
  const heard = samples.subarray(Math.max(0, samples.findIndex(isLoud) - MARGIN), samples.findLastIndex(isLoud) + MARGIN);
  const kept = heard.subarray(0, LONGEST_SECONDS * RATE);
  return [await keep(asWav(kept, PEAK / loudest)), heard.length > kept.length + MARGIN];
}

// Reads a file's length without decoding it. Some files do not state it, and are sought to their end.
function secondsOf(file) {
  const player = Object.assign(new Audio(), { preload: "metadata", src: URL.createObjectURL(file) });
  return new Promise((resolve, reject) => {
    player.ondurationchange = () => (Number.isFinite(player.duration) ? resolve(player.duration) : (player.currentTime = 1e9));
    player.onerror = reject;
    setTimeout(reject, LONGEST_WAIT_MS);
    player.load();
  }).finally(() => URL.revokeObjectURL(player.src));
}

async function keepFile(file) {
  if ((await secondsOf(file)) > LONGEST_FILE_SECONDS) return ["long", false];
  return file.size > LARGEST_FILE ? ["unreadable", false] : keepSound(file);
}

let isWanted = false;
let recorder;

async function record(started) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
  try {
    if (!isWanted) return null; // it was stopped while the browser was asking for permission
    const parts = [];
    const mine = (recorder = new MediaRecorder(stream));
    await new Promise((resolve) => {
      Object.assign(mine, { ondataavailable: ({ data }) => parts.push(data), onstop: resolve }).start();
      setTimeout(() => mine.state === "recording" && mine.stop(), 1000 * LONGEST_SECONDS);
      started();
    });
    return new Blob(parts);
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

// `done` is given an outcome, and whether the end was cut off. An outcome is the recording's id,
// "", or a key of SOUND_PROBLEMS in pairs_core/text/editor.py.
export const recordings = {
  addSound(input, done) {
    const [file] = input.files;
    input.value = "";
    keepFile(file).catch(() => ["unreadable", false]).then((result) => done(...result));
  },

  startRecording(started, done) {
    isWanted = true;
    record(started).then(
      (sound) => (sound ? keepSound(sound).then(([outcome]) => outcome, () => "silent") : ""),
      ({ name }) => (/NotAllowed|Security/.test(name) ? "refused" : "no microphone"),
    ).then((outcome) => done(outcome, false));
  },

  stopRecording() {
    isWanted = false;
    if (recorder?.state === "recording") recorder.stop();
  },
};

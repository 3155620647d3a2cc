// Browser calls that can throw. MicroPython cannot catch a JavaScript exception, and cuts whole
// numbers to 32 bits, so each is guarded here and passes only text, booleans and small numbers.
import { LONGEST_VALUE, deeper, guarded } from "./guards.js";

const LATIN_DIGITS = "-u-nu-latn"; // as in every other number on the page

let audio;
let recovering = false;

// An error, in Python or in a call that it made. Python hears of it once the stack is clear.
function fault(error) {
  console.error(error);
  if (recovering) return boot.fail("broken");
  boot.fail("failed"); // which does nothing once the page is ready
  queueMicrotask(() => {
    recovering = true;
    dispatchEvent(new Event("fault"));
    recovering = false;
  });
}

export const host = {
  safely: (call) => (...values) => {
    try {
      return call(...values);
    } catch (error) {
      fault(error);
    }
  },

  read: guarded((area, key) => window[area].getItem(key)?.slice(0, LONGEST_VALUE) ?? "", ""),
  keys: guarded((area, prefix, word) => Object.keys(window[area])
    .filter((key) => key.startsWith(prefix) && (!word || window[area][key].includes(word))).join("\n"), ""),
  // The same value in its plainest spelling, or "null" if the text is not JSON.
  strictJson: guarded((text) => JSON.stringify(deeper((text = JSON.parse(text))) ? null : text), "null"),
  version: guarded((area, key) => Number(JSON.parse(window[area].getItem(key)).version), 0),
  write: guarded((area, key, text) => window[area].setItem(key, text)),
  remove: guarded((area, key) => window[area].removeItem(key)),

  // Python passes its language with each call. A script must not note <html lang> as it loads,
  // because the page is English until its translation has arrived.
  formats: {
    list: (code, ...items) => new Intl.ListFormat(code).format(items),
    date: (code, year, month, day) =>
      new Date(year, month - 1, day, 12).toLocaleDateString(code + LATIN_DIGITS, { day: "numeric", month: "short", year: "numeric" }),
    decimal: (code, whole, tenth) => (whole + tenth / 10).toLocaleString(code + LATIN_DIGITS, { minimumFractionDigits: 1 }),
  },

  // Turkish has a dotted İ and a dotless ı. Both become i, as I does.
  lowerCase: (text) => text.normalize().replace(/[İı]/g, "i").toLowerCase(),

  // Calls back once the next frame has been painted. A hidden page paints none. WebKit carries a
  // tap's permission to make sound through frames and timers, so the callback still has it.
  afterFrame(call) {
    if (document.hidden) setTimeout(call);
    else requestAnimationFrame(() => setTimeout(call));
  },

  seed: () => String(crypto.getRandomValues(new Uint32Array(1))[0]),
  now: () => `${Math.floor(Date.now() / 1000)} ${Math.round(-new Date().getTimezoneOffset())}`,
  // Each run of percent signs is decoded alone, so that one cut short by a chat app spoils no other.
  fragment: (most) => location.hash.replace(/(%[\da-f]{2})+/gi, guarded((run) => decodeURIComponent(run), "\ufffd")).slice(0, most),
  // What chooser.js left for this page, once.
  takeCarried: guarded(() => {
    const { carried, sheets } = history.state;
    history.replaceState({ sheets }, "");
    return carried ?? "{}";
  }, "{}"),
  // Reads a field of the address's query, and takes it out so that a reload does not repeat it.
  takeFromQuery: guarded((name) => {
    const address = new URL(location);
    const value = address.searchParams.get(name);
    address.searchParams.delete(name);
    if (value) history.replaceState(history.state, "", address);
    return value ?? "";
  }, ""),
  setFragment: guarded((fragment) => {
    if (fragment === location.hash) return;
    history.replaceState(history.state, "", location.pathname + location.search + fragment);
    host.noteAddress?.();
  }),

  tone: guarded((pitch, start, length) => {
    audio ??= new AudioContext();
    if (audio.state !== "running") {
      audio.resume().catch(() => {});
      // Notes must not pile up while the browser waits for a first tap.
      if (!navigator.userActivation?.hasBeenActive) return;
    }
    const at = audio.currentTime + start / 1000;
    const wave = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.16, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length / 1000);
    wave.connect(volume).connect(audio.destination);
    wave.start(at);
    wave.stop(at + length / 1000);
  }),
};

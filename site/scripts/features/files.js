// Files in and out. Photos and recordings go between a file and IndexedDB here, and never through
// Python. In a file, both are under "photos".
import { LONGEST_VALUE, deeper } from "../guards.js";
import { absent, keepMedia, mediaAsText } from "./media.js";

const LARGEST_BACKUP = 500e6;
// MicroPython would run out of memory on more. Lengths are in characters.
const LONGEST_RECORD = 1e6;
const LONGEST_RECORDS = 12e6; // over twice what localStorage holds
const MEDIA_AT_ONCE = 10;
const SLICE_MS = 40;

// Unlike a timer, a message is not slowed down in a hidden tab.
const pause = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = resolve;
  port2.postMessage(0);
});

// `failure` is a key of BAD_FILE in pairs_core/text/backup.py.
function refuse(failure) {
  throw Object.assign(new Error(failure), { failure });
}

// Parsing and checking each go through the whole file, so this pauses between them.
async function parse(text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch {
    refuse("invalid");
  }
  await pause();
  return deeper(value) ? refuse("deep") : value;
}

// JSON for Python, whose strings cannot hold half of a surrogate pair.
const plain = (value) => JSON.stringify(value).replace(/\\(\\|ud[89a-f]..)/g, (found) => (found[1] === "u" ? "\ufffd" : found));
const isMapping = (value) => value instanceof Object && !Array.isArray(value);
const short = (value) => (JSON.stringify(value)?.length < 100 ? value : null);

const same = (one, other) => (one instanceof Object && other instanceof Object
  ? isMapping(one) === isMapping(other) && Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]))
  : one === other);

// A deck's or a game's time is left out, as it says only when that was put in this browser.
function isStored(key, wrapped) {
  const timeless = ({ version, value }) => [version, isMapping(value) ? { ...value, time: 0 } : value];
  try {
    return same(timeless(JSON.parse(localStorage.getItem(key))), timeless(wrapped));
  } catch {
    return false;
  }
}

async function take(input) {
  const [file] = input.files;
  input.value = "";
  if (file.size > LARGEST_BACKUP) throw new Error("too large");
  // Unlike file.text(), this obeys a byte order mark, and so reads UTF-16 too.
  return new Promise((resolve, reject) => {
    Object.assign(new FileReader(), { onload: ({ target }) => resolve(target.result), onerror: reject }).readAsText(file);
  });
}

// The job that is running: the file's `text` if it reads one, the `pieces` of text if it writes
// one, the `media` of either, and any slow `work` that its last step has started.
let job;
let queue = Promise.resolve();

const startSlice = () => (job.sliceEnds = performance.now() + SLICE_MS);

async function run(slice, text) {
  job = { text, pieces: [], media: [], mediaTexts: [] };
  for (let error; ;) {
    job.work = null;
    startSlice();
    if (!slice(error ? error.failure ?? "unreadable" : "")) break;
    error = await job.work?.then(() => null, (reason) => reason ?? {});
    await pause();
  }
  job = null;
}

// Makes a call that Python need not wait for: the job's next step does.
const slow = (work) => (...values) => void (job.work = work(...values));
const mediaBatch = (batch) => job.media.slice(batch * MEDIA_AT_ONCE, (batch + 1) * MEDIA_AT_ONCE);

export function download(name, file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const files = {
  // Once earlier jobs have ended, calls `slice` until it returns false. If slow work has failed,
  // `slice` is given the failure.
  queueFileJob(slice, input) {
    const text = input && take(input);
    text?.catch(() => {}); // parseFile reports it
    queue = queue.then(() => run(slice, text));
  },

  isTimeToPause: () => Boolean(job.work) || performance.now() > job.sliceEnds,
  endSlice: () => void (job.sliceEnds = 0),

  mediaBatches: () => Math.ceil(job.media.length / MEDIA_AT_ONCE),

  addToFile(text, mediaIds) {
    job.pieces.push(text);
    if (mediaIds) job.media = [...new Set([...job.media, ...mediaIds.split(" ")])];
  },

  addMediaToFile: slow(async (batch) => {
    for (const text of await mediaAsText(mediaBatch(batch))) {
      job.mediaTexts.push(new Blob([job.mediaTexts.length ? ",\n    " : ',\n  "photos": {\n    ', text]));
    }
  }),

  saveFile: slow(async (name) => {
    const { pieces, mediaTexts } = job;
    const file = new Blob([...pieces, ...mediaTexts, mediaTexts.length ? "\n  }" : "", "\n}\n"], { type: "application/json" });
    if (file.size > LARGEST_BACKUP) refuse("huge"); // it could never be restored
    download(name, file);
  }),

  // Python decides whether the file is a backup. This only refuses what would crash Python.
  parseFile: slow(async (prefix) => {
    const { format, version, records, photos } = await parse(await job.text);
    job.heading = plain({ format: short(format), version: short(version), records: isMapping(records) ? {} : null });
    job.media = isMapping(photos) ? Object.entries(photos) : [];
    job.records = [];
    let length = 0;
    for (const [name, value] of isMapping(records) ? Object.entries(records) : []) {
      if (performance.now() > job.sliceEnds) await pause().then(startSlice);
      const { length: size } = JSON.stringify([name, value]);
      length += size;
      if (size > LONGEST_RECORD || length > LONGEST_RECORDS) refuse("huge");
      // One that is too long to be read back from storage counts as damaged.
      const record = size > LONGEST_VALUE ? [name.slice(0, 1000), null] : [name, value];
      job.records.push([...record, isStored(prefix + name, value)]);
    }
  }),

  // The file without its media, and with an empty object for its records.
  headingOfFile: () => job.heading,
  recordsInFile: () => job.records.length,
  // As `[name, value, is it stored]`. Unless `whole`, the value has only its version and its time.
  recordInFile(place, whole) {
    const [name, value, stored] = job.records[place];
    return plain([name, whole ? value : { version: short(value?.version), value: { time: short(value?.value?.time) } }, stored]);
  },

  keepMediaInFile: slow((batch) => keepMedia(mediaBatch(batch)).catch(() => refuse("no room"))),

  // Counts the files among these that the browser does not have.
  findMissingMedia: slow(async (ids) => void (job.missing = (await absent(ids)).length)),
  missingMedia: () => job.missing ?? job.media.length - job.mediaTexts.length,
};

// Files in and out. Photos go between a file and IndexedDB here, and never through Python.
import { keepPhotos, photosAsText } from "./photos.js";

// MicroPython cannot take a megabyte in one piece.
const PIECE = 32768;
const PART = 150_000;
const LARGEST_BACKUP = 500e6;
const LARGEST_LIST = 1e6;
const pause = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = resolve;
  port2.postMessage(0);
});
const written = [];

// UTF-16 by its mark or by its zero bytes, else UTF-8 if it is that, else Windows-1252.
function decode(bytes) {
  const start = [...bytes.subarray(0, 2000)];
  const zeros = [0, 1].map((odd) => start.filter((byte, at) => !byte && at % 2 === odd).length);
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[start.slice(0, 2)];
  const unmarked = zeros[0] + zeros[1] && (zeros[1] > zeros[0] ? "utf-16le" : "utf-16be");
  try {
    return new TextDecoder(marked || unmarked || "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

// A backup that Python could not take whole, as its photos and some smaller backups.
function split(bytes, limit) {
  let backup;
  try {
    backup = JSON.parse(decode(bytes));
  } catch {
    if (bytes.length > limit && decode(bytes.subarray(0, 200)).includes("pairs-backup")) throw new Error("cut short");
  }
  const { format, version, records, photos } = backup ?? {};
  if (!(records instanceof Object) || (bytes.length <= limit && !photos)) return [[bytes.subarray(0, limit + 1)], {}];
  const parts = [[]];
  let size = 0;
  for (const record of Object.entries(records)) {
    if (size > PART) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1).push(record);
    size += JSON.stringify(record).length;
  }
  const encode = (part) => new TextEncoder().encode(JSON.stringify({ format, version, records: Object.fromEntries(part) }));
  return [parts.map((part) => encode(part).subarray(0, limit + 1)), photos ?? {}];
}

async function take(input, most) {
  const [file] = input.files;
  input.value = "";
  if (file.size > most) throw new Error("too large");
  return new Uint8Array(await file.arrayBuffer());
}

export const files = {
  addToFile(text) {
    written.push(text);
  },

  // Downloads what was added, then those photos, then `end`. Calls back with whether it could.
  saveFile(name, photoIds, end, done) {
    const start = written.splice(0);
    const save = (photos) => {
      const middle = photos.flatMap((photo, place) => [place ? ",\n    " : ',\n  "photos": {\n    ', photo]);
      const href = URL.createObjectURL(new Blob([...start, ...middle, photos.length ? "\n  }" : "", end], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    };
    photosAsText(photoIds).then(save).then(() => true, () => false).then((saved) => done(saved));
  },

  // Goes through the file twice: to check it, and then, unless `isRefused()`, to restore it.
  // Each part comes as pieces in hexadecimal. Ends with how many photos were damaged, or with
  // "unreadable" or "no room".
  readBackup(input, limit, piece, check, restore, isRefused, done) {
    const send = async (parts, whole) => {
      for (const bytes of parts) {
        for (let at = 0; at < bytes.length; at += PIECE) {
          piece(Array.from(bytes.subarray(at, at + PIECE), (byte) => byte.toString(16).padStart(2, "0")).join(""));
        }
        whole();
        await pause();
      }
    };
    const read = async () => {
      const [parts, photos] = split(await take(input, LARGEST_BACKUP), limit);
      await send(parts, check);
      if (isRefused()) return "0";
      const damaged = await keepPhotos(photos).then(String, () => "no room");
      if (damaged !== "no room") await send(parts, restore);
      return damaged;
    };
    read().catch(() => "unreadable").then((outcome) => done(outcome));
  },

  // Adds a text file to what is in the field. Calls back with its name and whether it was text.
  readList(input, field, done) {
    const { name } = input.files[0];
    const add = (bytes) => {
      const text = decode(bytes);
      if (/[\0-\x08]|^(%PDF|\{\\rtf)/.test(text)) throw new Error("not text");
      field.value = field.value.trim() ? `${field.value.trimEnd()}\n${text}` : text;
    };
    take(input, LARGEST_LIST).then(add).then(() => true, () => false).then((added) => done(name.slice(0, 60), added));
  },
};

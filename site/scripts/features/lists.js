// The file or the paste that a word list comes from, and what its reader needs from the browser.
import { guarded } from "../guards.js";

const LARGEST_FILE = 10e6;
const LONGEST_WAIT_MS = 60_000;
const entities = document.createElement("textarea"); // its markup can hold no elements
let file, sheets, codeOfLanguage, latest;

// On Linux the browser may give a tag such as "C", for which Intl would throw.
const browserLanguages = () => navigator.languages.filter(guarded((tag) => Intl.getCanonicalLocales(tag)));

// A byte order mark overrides the label, and what does not decode becomes U+FFFD.
const decoded = (blob, label) => new Promise((resolve) => {
  const reader = Object.assign(new FileReader(), { onloadend: () => resolve(reader.result ?? "") });
  reader.readAsText(blob, label);
});

// "plain" if there is no choice of encoding, as in ASCII, and otherwise "utf-8" if it is valid as that.
async function kindOfText(blob) {
  const text = await decoded(blob, "utf-8");
  if (text.split("\0", 6).length > 5) return "encoded"; // as UTF-16 is without its mark
  if (text === await decoded(blob, "windows-1252")) return "plain";
  return new Blob([text]).size === blob.size ? "utf-8" : "encoded";
}

function readWorkbook(address, bytes, most) {
  const worker = new Worker(address, { type: "module" });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => reject(event.preventDefault());
    worker.postMessage({ bytes, locale: browserLanguages()[0] ?? "en", most });
    setTimeout(resolve, LONGEST_WAIT_MS, "large");
  }).finally(() => worker.terminate());
}

async function open(taken, workbookReader, most) {
  if (taken.size > LARGEST_FILE) return { kind: "large" };
  const bytes = new Uint8Array(await taken.arrayBuffer());
  if (/\.xls[xm]$/i.test(taken.name)) {
    const found = await readWorkbook(workbookReader, bytes, most);
    return found === "large" ? { kind: found } : { kind: "workbook", found };
  }
  const copy = new Blob([bytes]); // the file may change on the disk
  return { kind: await kindOfText(copy), copy };
}

// A spreadsheet may save a million empty rows under the last word.
function withoutEmptyEnd(text) {
  let end = text.length;
  while (end && ",;\t\r\n ".includes(text[end - 1])) end -= 1;
  return text.slice(0, end) + text.slice(end).match(/^[^\r\n]*[\r\n]?/)[0];
}

// MicroPython cannot take in a text that is larger than its memory so far, so it gets pieces.
const inPieces = (text) => text.match(/[^]{1,50000}/gu) ?? [];

// Each language's code by its name: in itself, in the browser's languages and in the site's.
function namesOfLanguages(codes, locales) {
  const names = new Map();
  const add = (locale, named) => {
    const display = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    for (const code of named) names.set(display.of(code)?.toLowerCase().replace(/i\u0307|ı/g, "i"), code);
  };
  for (const code of codes) add(code, [code]);
  for (const locale of [...locales, ...browserLanguages()]) add(locale, codes);
  return names;
}

export const lists = (addresses) => ({
  // Calls back with the file's name and its kind: one of kindOfText's, "workbook", "large" or
  // "unreadable". A workbook also has the names of its sheets, a line each.
  async takeList(input, most, done) {
    const [taken] = input.files;
    input.value = "";
    latest = taken;
    const { kind, copy, found } = await open(taken, addresses.xlsx, most).catch(() => ({ kind: "unreadable" }));
    if (taken !== latest) return;
    if (copy || found?.length) [file, sheets] = [copy, found];
    done(taken.name, kind, found?.map(([name]) => name.replaceAll("\n", " ")).join("\n") ?? "");
  },

  // `how` is a sheet's number or an encoding. Calls back with the start of the text, in pieces.
  async readList(how, most, done) {
    const text = sheets ? sheets[how][1] : withoutEmptyEnd(await decoded(file, how));
    done(inPieces(text.slice(0, most).replace(/[\ud800-\udbff]$/, " ")));
  },

  piecesIn: (field) => inPieces(field.value),

  // "large", "cells" or "text". Spreadsheets also put what they copy on the clipboard as a table.
  kindOfPaste({ clipboardData }, most) {
    if (clipboardData.getData("text/plain").length > most) return "large";
    return /<table[\s>]|<google-sheets|data-sheets-/i.test(clipboardData.getData("text/html")) ? "cells" : "text";
  },

  languageNamed(name, codes, locales) {
    codeOfLanguage ??= namesOfLanguages(codes.split(" "), locales.split(" "));
    return codeOfLanguage.get(name) ?? "";
  },

  normalize: (form, text) => text.normalize(form),

  unescape(html) {
    entities.innerHTML = html;
    return entities.textContent;
  },
});

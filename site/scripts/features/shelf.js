// The calls that only the decks' page needs.
import { download } from "./files.js";

const DRAFT = "pairs:draft:";
let held = "";
let letGo;

export const shelf = {
  // A tab holds a lock while it has a draft open. The browser lets go of it however the tab ends.
  holdDraft(ending) {
    if (ending === held) return;
    letGo?.();
    held = ending;
    const released = new Promise((resolve) => (letGo = resolve));
    if (ending) navigator.locks?.request(DRAFT + ending, () => released).catch(() => {});
  },

  // Calls back with the endings of the drafts that other tabs have open, a space between each.
  async findOpenDrafts(done) {
    const locks = await navigator.locks?.query().catch(() => {});
    const names = (locks?.held ?? []).map(({ name }) => name).filter((name) => name.startsWith(DRAFT));
    done(names.map((name) => name.slice(DRAFT.length)).filter((ending) => ending !== held).join(" "));
  },

  // The places of some names, which come a line each, in the order of the language.
  orderOf(code, lines) {
    const [names, { compare }] = [lines.split("\n"), new Intl.Collator(code, { numeric: true })];
    return [...names.keys()].sort((a, b) => compare(names[a], names[b])).join(" ");
  },

  // The byte order mark tells Excel that the file is UTF-8.
  downloadCsv: (name, text) => download(name, new Blob(["\ufeff", text], { type: "text/csv" })),
  sampleDecimal: () => (1.5).toLocaleString(navigator.language),
};

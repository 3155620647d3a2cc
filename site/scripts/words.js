// Fetches translations for Python.
import { fetchWording } from "./wording.js";

const unread = [];

// Fetches the translations for the named archive, or with no name for the page. Returns the
// translated markup, by path.
export async function fetchWords(name, options) {
  const wording = await window.wording;
  if (!wording) return;
  const { folder, code } = wording;
  const { keys, forms, words, markup } = name ? await fetchWording(folder, code, name, options) : wording;
  unread.push(JSON.stringify([code, forms, Object.fromEntries(keys.map((key, place) => [key, words[place]]))]));
  return markup;
}

// Returns the next batch that Python has not read, as JSON: [language, plural rule, messages].
// Returns "" if there is none.
export const takeWords = () => unread.shift() ?? "";

// Fetches translations for Python. The build's side of this is tools/languages/delivery.py.

const unread = [];

async function fetchJson(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

// For a page or an archive. Returns the markup that goes with them, by path, if there is any.
export async function fetchWords(name, isPage, options) {
  const page = await window.wording;
  if (!page) return;
  const { folder } = page;
  const [keys, { forms, words, markup }] = await Promise.all([
    fetchJson(`${folder}/${name}.json`, options),
    isPage ? page : fetchJson(`${folder}/${document.documentElement.lang}/${name}.json`, options),
  ]);
  unread.push(JSON.stringify([forms, Object.fromEntries(keys.map((key, place) => [key, words[place]]))]));
  return markup;
}

// The next plural rule and messages that Python has not read, as JSON, or "".
export const takeWords = () => unread.shift() ?? "";

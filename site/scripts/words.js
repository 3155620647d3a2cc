// Fetches translations for Python. The build's side of this is tools/languages/delivery.py.

const unread = [];

async function fetchJson(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.json();
}

// Fetches the translations for the named archive, or with no name for the page. Returns the
// translated markup, by path.
export async function fetchWords(name, options) {
  const wording = await window.wording;
  if (!wording) return;
  const { folder, code, page } = wording;
  const [keys, { forms, words, markup }] = await Promise.all([
    fetchJson(`${folder}/${name ?? page}.json`, options),
    name ? fetchJson(`${folder}/${code}/${name}.json`, options) : wording,
  ]);
  unread.push(JSON.stringify([code, forms, Object.fromEntries(keys.map((key, place) => [key, words[place]]))]));
  return markup;
}

// Returns the next batch that Python has not read, as JSON: [language, plural rule, messages].
// Returns "" if there is none.
export const takeWords = () => unread.shift() ?? "";

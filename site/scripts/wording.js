// Fetches a language's wording for a page or an archive. tools/languages/delivery.py writes it.
export async function fetchWording(folder, code, name, options) {
  const paths = [`${folder}/${name}.json`, `${folder}/${code}/${name}.json`];
  const wording = Object.assign(...await Promise.all(paths.map(async (path) => (await fetch(path, options)).json())));
  for (const place in wording.markup) wording.markup[place] = wording.markup[place].replace(/\0/g, () => wording.fillings.shift());
  return wording;
}

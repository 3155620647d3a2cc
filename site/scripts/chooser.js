// Changes the page's language. language.js does the rest, as the page loads again.

const KEY = "pairs:language";

function stored() {
  try {
    return localStorage[KEY];
  } catch {
    return undefined;
  }
}

// `carried` is the data that the browser refused to store. It survives the reload in the history's
// state.
export function chooseLanguage(code, carried = "") {
  const address = new URL(location);
  address.searchParams.set("lang", code);
  history.replaceState({ ...history.state, carried: carried || undefined }, "", address);
  location.reload();
}

// Keeps the chosen language when the player moves to the site's other pages.
export function keepLanguage() {
  // Back may restore this page from the back/forward cache after another page changed the language.
  const atFirst = stored();
  addEventListener("pageshow", ({ persisted }) => persisted && stored() !== atFirst && location.reload());
  // The address still has "lang" only if the choice could not be stored. Then links must carry it.
  if (!new URLSearchParams(location.search).has("lang")) return;
  for (const link of document.links) if (link.origin === location.origin) link.search = location.search;
}

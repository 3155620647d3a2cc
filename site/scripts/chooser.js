// Changes the page's language. language.js does the rest, as the page loads again.

const KEY = "pairs:language";

function stored() {
  try {
    return localStorage[KEY];
  } catch {
    return undefined;
  }
}

// `carried` is what the page holds that the browser would not store.
export function chooseLanguage(code, carried = "") {
  const address = new URL(location);
  address.searchParams.set("lang", code);
  history.replaceState(carried && { carried }, "", address);
  location.reload();
}

// Makes the choice hold on the site's other pages.
export function keepLanguage() {
  // Back may bring a page out of the freezer after a choice on a later one.
  const atFirst = stored();
  addEventListener("pageshow", ({ persisted }) => persisted && stored() !== atFirst && location.reload());
  // Only a choice that could not be stored is still in the address.
  if (!new URLSearchParams(location.search).has("lang")) return;
  for (const link of document.links) if (link.origin === location.origin) link.search = location.search;
}

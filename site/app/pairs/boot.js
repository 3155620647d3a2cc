// Paints the grid that Python is likely to deal, before Python has loaded.
import { byId, hint, loading, root, whenWorded } from "../../scripts/boot.js";

const isSize = (pairs) => /^(2|4|6|8|12)$/.test(pairs);

function paintGrid(pairs) {
  for (const radio of document.getElementsByName("pairs")) radio.checked = radio.value == pairs;
  const grid = byId("grid");
  byId("left").textContent = pairs;
  byId("table").style.setProperty("--rows", pairs / 2);
  while (grid.children.length > pairs / 2) grid.lastElementChild.remove();
  while (grid.children.length < pairs / 2) grid.append(grid.lastElementChild.cloneNode(true));
  grid.querySelectorAll("button").forEach((card, place) => {
    card.setAttribute("aria-label", grid.dataset.text.replace("{row}", (place >> 2) + 1).replace("{column}", (place % 4) + 1));
  });
}

// Whether Python may resume a saved game. If so, the painted cards must not invite taps yet.
function mayResume(saved, inThisTab) {
  const seed = location.hash.match(/seed=(\d+)/i)?.[1];
  const isWanted = (game) => game?.moves?.length && (!seed || game.seed == seed);
  try {
    const waiting = Object.keys(localStorage).filter((key) => /^pairs:(open|dropped):pairs:/.test(key));
    const games = waiting.map((key) => [key, hint("localStorage", key.slice(6))?.game]);
    // Saved games spell an ordinary deal's origin "own". It has nothing to do with own decks.
    const comesBack = ([key, game]) => isWanted(game) && (seed || (!inThisTab && /:open:/.test(key) && game.origin === "own"));
    return (isWanted(saved) && (inThisTab || !saved.over)) || games.some(comesBack) || /review=/.test(location.hash);
  } catch {
    return false;
  }
}

const onTable = (storage) => hint(storage, "table:pairs") ?? hint(storage, "game:pairs");
const chosen = (name) => hint("localStorage", `choice:setup:pairs:${name}`) ?? hint("localStorage", "setup:pairs")?.[name];
const inThisTab = onTable("sessionStorage");
const saved = inThisTab ?? onTable("localStorage");
const link = location.hash.slice(0, 2000);
const likely = link.match(/pairs=(\d+)/i)?.[1] ?? (saved?.cards?.length / 2 || chosen("pairs"));
whenWorded(() => {
  paintGrid(isSize(likely) ? likely : 6);
  byId("table").toggleAttribute("data-any-shape", /seed=|deck=/i.test(link) ? /deck=/i.test(link) : Boolean(saved?.options?.faces));
  if (mayResume(saved, inThisTab)) {
    root.dataset.resuming = "";
    byId("status").textContent = byId("status").dataset.textResuming;
  }
});

addEventListener("change", ({ target }) => {
  if (!loading() || "started" in root.dataset) return;
  paintGrid(target.value);
  delete root.dataset.resuming;
});

// Paints the grid that Python is likely to deal, before it arrives.
import { byId, hint, loading, root } from "../../scripts/boot.js";

function paintGrid(pairs) {
  const radio = [...document.getElementsByName("pairs")].find((choice) => choice.value == pairs);
  if (!radio) return;
  radio.checked = true;
  const grid = byId("grid");
  byId("left").textContent = pairs;
  byId("table").dataset.rows = pairs / 2;
  while (grid.children.length > pairs / 2) grid.lastElementChild.remove();
  while (grid.children.length < pairs / 2) {
    const row = grid.appendChild(grid.lastElementChild.cloneNode(true));
    for (const card of row.querySelectorAll("button")) {
      card.ariaLabel = card.ariaLabel.replace(/\d/, grid.children.length);
    }
  }
}

// Whether a begun game may come back. If so the cards are not the ones to tap yet.
function mayResume(saved, own) {
  const seed = location.hash.match(/seed=(\d+)/i)?.[1];
  const isWanted = (game) => game?.moves?.length && (!seed || game.seed == seed);
  try {
    const waiting = Object.keys(localStorage).filter((key) => /^pairs:(open|dropped):pairs:/.test(key));
    const games = waiting.map((key) => [key, hint("localStorage", key.slice(6))?.game]);
    const comesBack = ([key, game]) => isWanted(game) && (seed || (!own && /:open:/.test(key) && game.origin === "own"));
    return (isWanted(saved) && (own || !saved.over)) || games.some(comesBack) || /review=/.test(location.hash);
  } catch {
    return false;
  }
}

const own = hint("sessionStorage", "game:pairs");
const saved = own ?? hint("localStorage", "game:pairs");
const linked = location.hash.slice(0, 2000).match(/pairs=(\d+)/i)?.[1];
paintGrid(linked ?? (saved?.cards?.length / 2 || hint("localStorage", "setup:pairs")?.pairs));
if (mayResume(saved, own)) {
  root.dataset.resuming = "";
  byId("status").textContent = byId("status").dataset.resuming;
}

addEventListener("change", ({ target }) => {
  if (!loading()) return;
  paintGrid(target.value);
  delete root.dataset.resuming;
});

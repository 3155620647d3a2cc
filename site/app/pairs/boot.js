// Paints the grid that Python is likely to deal, before Python has loaded.
import { byId, hint, loading, root, whenWorded } from "../../scripts/boot.js";

const isSize = (pairs) => /^(2|4|6|8|12)$/.test(pairs);

const CARD_SHAPE = 1.4; // a playing card's height, divided by its width

// Returns the number of columns that makes `count` cards largest. If a grid already has `columns`,
// it may only be turned. Python asks this too: it is here because the first paint needs it.
function bestColumns(count, areTall, columns) {
  const { top } = byId("grid").getBoundingClientRect();
  const height = Math.max(innerHeight * 0.94 - top - scrollY, innerHeight / 2) / (areTall ? CARD_SHAPE : 1);
  const side = (across) => Math.min(innerWidth / across, (height * across) / count);
  const choices = columns ? [columns, count / columns] : [1, 2, 3, 4, 6, 8, 12].filter((across) => count % across === 0);
  return choices.reduce((best, across) => (side(across) > side(best) ? across : best));
}

function paintGrid(pairs, dealtColumns) {
  for (const radio of document.getElementsByName("grid")) radio.checked = radio.value == pairs;
  byId("left").textContent = pairs;
  const [grid, table, count] = [byId("grid"), byId("table"), pairs * 2];
  const areTall = !table.hasAttribute("data-any-shape");
  const isFitted = !areTall || pairs < 6 || root.dataset.wide === "on";
  const columns = isFitted ? bestColumns(count, areTall, count % dealtColumns === 0 && dealtColumns) : 4;
  table.style.cssText = `--rows:${count / columns};--columns:${columns}`;
  const repeat = (parent, times) => {
    while (parent.children.length > times) parent.lastElementChild.remove();
    while (parent.children.length < times) parent.append(parent.lastElementChild.cloneNode(true));
  };
  for (const row of grid.children) repeat(row, columns);
  repeat(grid, count / columns);
  grid.querySelectorAll("button").forEach((card, place) => {
    card.tabIndex = place ? -1 : 0;
    card.setAttribute("aria-label", grid.dataset.text.replace("{row}", Math.floor(place / columns) + 1).replace("{column}", (place % columns) + 1));
  });
}

// Whether Python may resume a saved game. If so, the painted cards must not invite taps yet.
function mayResume(saved, inThisTab) {
  const seed = location.hash.match(/seed=(\d+)/i)?.[1];
  const isWanted = (game) => game?.moves?.length && (!seed || game.seed == seed);
  try {
    const waiting = Object.keys(localStorage).filter((key) => /^pairs:games:pairs:(open|dropped):/.test(key));
    const games = waiting.map((key) => [key, hint("localStorage", key.slice(6))?.game]);
    const comesBack = ([key, game]) => isWanted(game) && (seed || (!inThisTab && /:open:/.test(key) && game.origin === "ordinary"));
    return (isWanted(saved) && (inThisTab || !saved.over)) || games.some(comesBack) || /review=/.test(location.hash);
  } catch {
    return false;
  }
}

const onTable = (storage) => hint(storage, "current:pairs");
const inThisTab = onTable("sessionStorage");
const saved = inThisTab ?? onTable("localStorage");
const link = location.hash.slice(0, 2000);
const likely = link.match(/pairs=(\d+)/i)?.[1] ?? (saved?.cards?.length / 2 || hint("localStorage", "chosen:pairs")?.pairs);
boot.bestColumns = bestColumns;
whenWorded(() => {
  byId("table").toggleAttribute("data-any-shape", /seed=|deck=/i.test(link) ? /deck=/i.test(link) : Boolean(saved?.options?.deck));
  paintGrid(isSize(likely) ? likely : 6, saved?.moves?.length ? saved.columns : undefined);
  if (mayResume(saved, inThisTab)) {
    root.dataset.resuming = "";
    byId("status").textContent = byId("status").dataset.textResuming;
  }
});

addEventListener("change", ({ target }) => {
  if (!loading() || "started" in root.dataset) return;
  delete root.dataset.firstVisit;
  paintGrid(target.value);
  delete root.dataset.resuming;
});

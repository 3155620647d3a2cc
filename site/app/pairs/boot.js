// Paints the grid that Python is likely to deal, before Python has loaded.
import { byId, hint, loading, root, whenWorded } from "../../scripts/boot.js";

const isSize = (pairs) => /^(2|4|6|8|12|18|26)$/.test(pairs);
const rowsOf = (count, columns) => Math.ceil(count / columns);
const topOfGrid = () => byId("grid").getBoundingClientRect().top + scrollY;

const CARD_SHAPE = 1.4; // a playing card's height, divided by its width
const LEAST_ROW = 50; // pixels, with its gap
const STATUS = 36;

// Python asks these two functions too. They are here because the first paint needs them.

// Returns the number of columns that makes `count` cards largest. If a grid already has `columns`,
// it may only be turned.
function bestColumns(count, areTall, columns) {
  const isCrowded = count > 24 && innerWidth < innerHeight; // so its cards grow squarer
  const height = Math.max(innerHeight * 0.94 - topOfGrid(), innerHeight / 2) / (areTall && !isCrowded ? CARD_SHAPE : 1);
  const side = (across) => Math.min(innerWidth / across, height / rowsOf(count, across));
  const full = count === 52 ? [7, 13] : [1, 2, 3, 4, 6, 8, 9, 12].filter((across) => count % across === 0);
  return (columns ? [columns, rowsOf(count, columns)] : full).reduce((best, across) => (side(across) > side(best) ? across : best));
}

// Returns four, unless a sideways phone could not show all the rows. A computer that is zoomed in
// is as low, but its cards are meant to grow.
function usualColumns(count) {
  const rows = count / 4;
  const isLow = innerWidth > innerHeight && topOfGrid() + rows * LEAST_ROW + STATUS > innerHeight;
  return isLow && rows > 4 && !matchMedia("(pointer: fine) and (min-resolution: 1.05dppx)").matches ? rows : 4;
}

function paintGrid(pairs, dealtColumns, isDaily) {
  for (const radio of document.getElementsByName("grid")) radio.checked = radio.value == pairs;
  byId("left").textContent = pairs;
  const [grid, table, count] = [byId("grid"), byId("table"), pairs * 2];
  const areTall = !table.hasAttribute("data-any-shape");
  const isFitted = !isDaily && (!areTall || pairs < 6 || pairs > 12 || root.dataset.wide === "on");
  const columns = isFitted ? bestColumns(count, areTall, dealtColumns) : usualColumns(count);
  const rows = rowsOf(count, columns);
  table.style.cssText = `--rows:${rows};--columns:${columns}`;
  table.toggleAttribute("data-by-colour", pairs > 12);
  const repeat = (parent, times) => {
    while (parent.children.length > times) parent.lastElementChild.remove();
    while (parent.children.length < times) parent.append(parent.lastElementChild.cloneNode(true));
  };
  for (const row of grid.querySelectorAll("[role=row]:has(> :empty)")) row.remove();
  for (const row of grid.children) repeat(row, columns);
  repeat(grid, rows);
  grid.querySelectorAll("button").forEach((card, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const isCorner = row % (rows - 1) === 0 && column % (columns - 1) === 0;
    if (isCorner && rows * columns > count) return card.remove();
    card.tabIndex = card === grid.querySelector("button") ? 0 : -1;
    card.setAttribute("aria-label", grid.dataset.text.replace("{row}", row + 1).replace("{column}", column + 1));
  });
}

// Notes whether any cards are hidden below the status, for the styles to point there.
function watchForMore() {
  const note = () => {
    const [grid, status] = [byId("grid"), byId("status").parentElement];
    status.toggleAttribute("data-more", grid.getBoundingClientRect().bottom > status.getBoundingClientRect().top + 8);
  };
  for (const kind of ["scroll", "resize"]) addEventListener(kind, note);
  new ResizeObserver(note).observe(byId("grid"));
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
Object.assign(boot, { bestColumns, usualColumns });
whenWorded(() => {
  byId("table").toggleAttribute("data-any-shape", /seed=|deck=/i.test(link) ? /deck=/i.test(link) : Boolean(saved?.options?.deck));
  const resumed = saved?.moves?.length && saved.cards?.length === likely * 2 ? saved : {};
  const isSane = resumed.columns > 1 && ((likely * 2) % resumed.columns === 0 || (likely == 26 && /^[78]$/.test(resumed.columns)));
  paintGrid(isSize(likely) ? likely : 6, isSane && resumed.columns, saved?.day && !link);
  watchForMore();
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

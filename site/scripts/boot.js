// Inlined in every page: what must happen before Python arrives, or in case it never does.
import { offline } from "./offline.js";

const SLOW_MS = 10_000;
const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const loading = () => root.dataset.state !== "ready";

// Only a hint for the first paint. Python checks stored values and has the last word.
function hint(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(`pairs:${name}`)).value || {};
  } catch {
    return {};
  }
}

function say(when) {
  byId("trouble").hidden = false;
  for (const line of document.querySelectorAll("[data-when]")) line.hidden = line.dataset.when !== when;
}

function fail(when) {
  if (root.dataset.state !== "loading") return;
  root.dataset.state = "failed";
  say(when);
}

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

// Keeps what the player does while loading, for Python to act on.
function noteEarlyInput() {
  addEventListener("click", ({ target }) => {
    if (!loading()) return;
    const card = target.closest("[data-card], [data-waiting]");
    const button = target.closest("[data-do]");
    if (button) root.dataset.earlyAction = button.dataset.do;
    const early = document.querySelectorAll("[data-early]");
    if (card && early.length < 2) card.dataset.early ??= early.length;
    if (button?.dataset.do === "new") for (const card of early) delete card.dataset.early;
  });
  addEventListener("change", ({ target }) => {
    if (!loading() || target.name !== "pairs") return;
    for (const card of document.querySelectorAll("[data-early]")) delete card.dataset.early;
    paintGrid((root.dataset.earlyGrid = target.value));
  });
}

// Starts the big downloads now, and hands each over when PyScript gets round to asking for it.
function fetchAhead(paths) {
  const realFetch = fetch;
  const ahead = new Map(paths.map((path) => [new URL(path, location).href, fetch(path)]));
  window.fetch = (url, options) => {
    const reply = ahead.get(`${url}`) ?? realFetch(url, options);
    ahead.delete(`${url}`);
    return reply;
  };
}

function watchStart() {
  byId("retry").onclick = () => location.reload();
  if (typeof WebAssembly !== "object") fail("no-wasm");
  // PyScript reports a failed download nowhere else. A slow one is only ever called slow.
  addEventListener("unhandledrejection", () => fail("failed"));
  addEventListener("error", ({ target, filename }) => {
    if (target.id === "start" || filename?.startsWith(location.origin)) fail("failed");
  }, true);
  setTimeout(() => root.dataset.state === "loading" && say("slow"), SLOW_MS);
  const { href, dataset } = byId("start-url");
  fetchAhead(dataset.fetch.split(" "));
  // Added from here, so that it cannot fail before anything is listening.
  document.head.append(Object.assign(document.createElement("script"), { id: "start", type: "module", src: href }));
}

const { theme, deck } = hint("localStorage", "settings");
Object.assign(root.dataset, { theme, deck });
window.boot = { fail, offline };

if (byId("grid")) {
  const saved = hint("sessionStorage", "game:pairs").cards ?? hint("localStorage", "game:pairs").cards;
  paintGrid(location.hash.match(/pairs=(\d+)/i)?.[1] ?? (saved?.length / 2 || hint("localStorage", "setup:pairs").pairs));
}
if (loading()) {
  noteEarlyInput();
  watchStart();
} else {
  offline.start();
}

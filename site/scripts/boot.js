// Inlined in every page. It does what must happen before Python has loaded, and reports a failure
// to load.
import { offline } from "./offline.js";

const SLOW_MS = 10_000;
const realFetch = window.fetch;
export const root = document.documentElement;
export const byId = (id) => document.getElementById(id);
export const loading = () => root.dataset.state === "loading";

// Runs `work` once the page's markup is final. In any language but English, language.js first
// replaces it.
export const whenWorded = (work) => (window.wording ? wording.then(work) : work());

// Reads a stored value without checking it, for the first paint only. Python checks it later.
export function hint(storage, name) {
  try {
    return JSON.parse(window[storage].getItem(`pairs:${name}`)).value;
  } catch {
    return undefined;
  }
}

const say = (when) => whenWorded(() => {
  byId("retry").onclick = () => location.reload();
  byId("retry").hidden = when === "too-old";
  byId("trouble").hidden = false;
  for (const line of document.querySelectorAll("[data-when]")) line.hidden = line.dataset.when !== when;
});

function fail(when) {
  if (!loading() && when !== "broken") return;
  root.dataset.state = "failed";
  say(when);
}

// Keeps what the player does while loading, for Python to act on.
function noteEarlyInput() {
  const early = () => document.querySelectorAll("[data-early]");
  const startAfresh = () => early().forEach((card) => delete card.dataset.early);
  addEventListener("click", ({ target }) => {
    if (!loading()) return;
    const card = target.closest("[data-takes-early] :is(button, .back)");
    const button = target.closest("[data-do]");
    if (button) boot.pressed = button;
    if (button?.dataset.do === "new") startAfresh();
    if (card && early().length < 2) card.dataset.early ??= early().length;
  });
  addEventListener("change", ({ target }) => {
    if (!loading()) return;
    startAfresh();
    boot.chosen = target;
  }, true);
}

// Starts the big downloads now, and gives PyScript each response when it asks for that address.
function fetchAhead(paths) {
  const ahead = new Map(paths.map((path) => [new URL(path, location).href, fetch(path)]));
  window.fetch = (url, options) => {
    const reply = ahead.get(`${url}`) ?? realFetch(url, options);
    ahead.delete(`${url}`);
    return reply;
  };
}

// Checks for the newest things that the page uses. <html data-needs> has a CSS condition for its
// styles. No condition can test for @property, but it came to browsers with CSS.registerProperty.
function isNewEnough() {
  if ("needsAtProperty" in root.dataset && !CSS.registerProperty) return false;
  return window.DecompressionStream && window.OffscreenCanvas && document.adoptedStyleSheets && CSS.supports(root.dataset.needs);
}

function isFirstVisit() {
  try {
    return !location.hash && !Object.keys(localStorage).some((key) => /^pairs:(games|best|lineup|chosen(?!:settings)):/.test(key));
  } catch {
    return !location.hash;
  }
}

function watchStart() {
  if (!isNewEnough()) return fail("too-old");
  if (typeof WebAssembly !== "object") fail("no-wasm");
  // PyScript reports a failed download only by these events. A slow download never counts as
  // failed.
  addEventListener("unhandledrejection", () => fail("failed"));
  addEventListener("error", ({ target, filename }) => {
    if (target.id === "start" || filename?.startsWith(location.origin)) fail("failed");
  }, true);
  setTimeout(() => loading() && say("slow"), SLOW_MS);
  const { href, dataset } = byId("start-url");
  fetchAhead(dataset.fetch.split(" "));
  // The script is added only now, so that it cannot fail before the listeners above exist.
  document.head.append(Object.assign(document.createElement("script"), { id: "start", type: "module", src: href }));
}

// Called when PyScript has run the page's Python, whether or not that succeeded.
function done() {
  window.fetch = realFetch;
  if (!("started" in root.dataset)) fail("failed");
}

for (const name of root.dataset.settings.split(" ")) {
  root.dataset[name] = hint("localStorage", "chosen:settings")?.[name];
}
root.toggleAttribute("data-first-visit", isFirstVisit());
// The editor is on the decks' page, where a locked page may not go, and Learn has its own page.
function leaveIfWanted(event) {
  const { hash, search } = location;
  const isForTheEditor = /^#new-deck/i.test(hash) && !byId("editor") && root.dataset.lock !== "on";
  const page = isForTheEditor ? "decks" : byId("grid") && /play(=|%3d)learn/i.test(hash) && "learn";
  if (page) {
    event?.stopImmediatePropagation();
    location.replace(`${page}.html${search}${hash}`);
  }
  return page;
}
addEventListener("hashchange", leaveIfWanted);
window.boot = { done, fail, offline, pressed: false, chosen: false };

if (!leaveIfWanted()) {
  if (loading()) {
    noteEarlyInput();
    watchStart();
  } else {
    offline.start();
  }
}

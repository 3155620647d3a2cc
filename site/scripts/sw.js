// The offline cache. A release is kept whole or not at all, and pages are served from just one.
// The build defines RELEASE, its name, and FILES, each path with the hash of its contents.

const HOME = new URL("./", location).href;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `pairs:${new URL(HOME).pathname}:`;
const CACHE = PREFIX + RELEASE;
const HASHED = /-[\da-f]{10}[./]/;
// A page that the last worker has only just answered is not yet listed among the clients.
const SETTLE_MS = 30_000;
const ARRIVAL_MS = 500;
const IN_WEBKIT = "?webkit";
const files = FILES;
// The cache that each page needs, by client. Lost whenever the browser stops this worker.
const needs = new Map();
let activatedAt = 0;
let refilling;

function pathOf(url) {
  const name = url.split(/[?#]/)[0].slice(HOME.length) || "index.html";
  // GitHub Pages also serves help.html as "help".
  return Object.hasOwn(files, `${name}.html`) ? `${name}.html` : name;
}

async function download(path) {
  const options = { integrity: files[path] };
  // The browser's cache spares a second download, but may hold the last release's file.
  const response = await fetch(path, options).catch(() => fetch(path, { ...options, cache: "reload" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A fresh response, because one that was redirected may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  return new Response(await response.blob(), { headers });
}

async function missing() {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  return Object.keys(files).filter((path) => !kept.some(({ url }) => pathOf(url) === path));
}

async function fill() {
  const paths = await missing();
  // Other people's languages must not hold up the late code that an open page is waiting for.
  const responses = new Map();
  for (const isLanguage of [false, true]) {
    const wave = paths.filter((path) => path.startsWith("languages-") === isLanguage);
    await Promise.all(wave.map(async (path) => responses.set(path, await download(path))));
  }
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path) => cache.put(path, responses.get(path))));
}

// Another site on the origin may have emptied the cache, so a missing file is put back.
async function answer(path, request) {
  const kept = await caches.match(path, { cacheName: CACHE });
  if (kept) return kept;
  const fresh = await download(path).catch(() => null);
  if (!fresh) return fetch(request);
  const copy = fresh.clone();
  await caches.open(CACHE).then((cache) => cache.put(path, copy)).catch(() => {});
  return fresh;
}

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

// For a page of another release. A hashed name means the same bytes in whichever cache has it.
async function answerFromAnother(path, request) {
  for (const cacheName of await otherCaches()) {
    const kept = await caches.match(path, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

const hasSuccessor = () => Boolean(registration.installing || registration.waiting);
const lookForRelease = () => registration.update().catch(() => {});

// Deletes the releases that no open page needs. A page that has not said which is its own, being
// frozen, still loading or too old to know, may need any.
async function sweep() {
  const others = await otherCaches();
  if (!others.length || registration.active.state !== "activated") return;
  if (Date.now() - activatedAt < SETTLE_MS) return;
  const isPlainFile = (path) => Object.hasOwn(files, path) && !path.endsWith(".html");
  const pages = (await clients.matchAll()).filter(({ url }) => !isPlainFile(pathOf(url)));
  const silent = pages.filter(({ id }) => !needs.has(id));
  for (const page of silent) page.postMessage("report");
  if (silent.length || hasSuccessor()) return;
  const unneeded = others.filter((name) => !pages.some(({ id }) => needs.get(id) === name));
  await Promise.all(unneeded.map((name) => caches.delete(name)));
}

// A page has named its release. It is told how the offline copy stands, and whether it is behind.
async function hear(page, release) {
  needs.set(page.id, PREFIX + release);
  // It may have been on its way during activation, or have come by a forced reload.
  await clients.claim();
  try {
    if ((await missing()).length) {
      page.postMessage({ state: "saving" });
      await (refilling ??= fill().finally(() => (refilling = null)));
    }
  } catch {
    page.postMessage({ state: "retrying" });
    return lookForRelease(); // the host may no longer have this one
  }
  const lost = !(await caches.has(PREFIX + release));
  if (lost) await lookForRelease(); // the page may be the newer of the two
  page.postMessage({ state: "ready", outdated: release !== RELEASE && !hasSuccessor(), lost });
  await sweep();
}

// A takeover waits for this. In Chromium, one that comes between a page and its first requests
// leaves the page without a worker, or is itself put off.
async function arrival(id) {
  await clients.get(id);
  await new Promise((done) => setTimeout(done, ARRIVAL_MS));
}

function serve() {
  addEventListener("install", (event) => {
    // WebKit never recovers if its site is left in mid-installation. So its first one is instant,
    // and the cache is filled when a page reports.
    if (registration.active || location.search !== IN_WEBKIT) event.waitUntil(fill());
  });
  addEventListener("activate", (event) => {
    activatedAt = Date.now();
    event.waitUntil(clients.claim());
  });
  addEventListener("message", (event) => {
    const { data, source } = event;
    if (data === "take over") skipWaiting();
    else if (data === "update") event.waitUntil(lookForRelease());
    else if (data?.release) event.waitUntil(hear(source, data.release));
  });
  addEventListener("fetch", (event) => {
    const { request } = event;
    if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
    if (event.resultingClientId) event.waitUntil(arrival(event.resultingClientId));
    const path = pathOf(request.url);
    if (Object.hasOwn(files, path)) event.respondWith(answer(path, request));
    else if (HASHED.test(path)) event.respondWith(answerFromAnother(path, request));
  });
}

// Under a scope of its own, this script only registers the real worker: see offline.js.
async function standIn() {
  const { installing } = await navigator.serviceWorker.register(`sw.js${IN_WEBKIT}`, { updateViaCache: "none" });
  // The page takes the end of this worker for the end of the attempt.
  while (installing?.state === "installing") await new Promise((done) => (installing.onstatechange = done));
  throw new Error("The stand-in is done: failing to install leaves nothing of it behind");
}

if (registration.scope === HOME) serve();
else addEventListener("install", (event) => event.waitUntil(standIn()));

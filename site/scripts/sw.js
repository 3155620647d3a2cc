// The service worker, which keeps the offline cache. A release is cached whole or not at all, and a
// page never mixes two releases. The build defines RELEASE, this release's name, and FILES, which
// maps each path to the hash of its contents.

const HOME = new URL("./", location).href;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `pairs:${new URL(HOME).pathname}:`;
const CACHE = PREFIX + RELEASE;
const HASHED = /-[\da-f]{10}[./]/;
// Old caches are kept this long after activation, because a page that the previous worker has only
// just served is not yet listed among the clients.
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
  // Translations and pictures come last, so that they do not hold up the features that an open page
  // is waiting for.
  const responses = new Map();
  for (const canWait of [false, true]) {
    const wave = paths.filter((path) => /^(languages|pictures|media)-/.test(path) === canWait);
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

// Serves a file to a page of another release. A hashed name has the same bytes in every cache.
async function answerFromAnother(path, request) {
  for (const cacheName of await otherCaches()) {
    const kept = await caches.match(path, { cacheName });
    if (kept) return kept;
  }
  return fetch(request);
}

const hasSuccessor = () => Boolean(registration.installing || registration.waiting);
const lookForRelease = () => registration.update().catch(() => {});

// Deletes the releases that no open page needs. Nothing is deleted while any page has not named its
// release: it may be frozen, still loading, or from a release too old to report.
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

// Answers a page that has named its release: says whether the offline copy is complete, and whether
// the page is out of date.
async function hear(page, release) {
  needs.set(page.id, PREFIX + release);
  // The page may have no worker yet, if it loaded during activation or by a forced reload.
  await clients.claim();
  try {
    if ((await missing()).length) {
      page.postMessage({ state: "saving" });
      await (refilling ??= fill().finally(() => (refilling = null)));
    }
  } catch {
    page.postMessage({ state: "retrying" });
    return lookForRelease(); // the host may no longer have this release
  }
  const lost = !(await caches.has(PREFIX + release));
  if (lost) await lookForRelease(); // the page may be newer than this worker
  page.postMessage({ state: "ready", outdated: release !== RELEASE && !hasSuccessor(), lost });
  await sweep();
}

// Delays a new worker's takeover while a page is loading. In Chromium, a takeover between a page
// and its first requests either leaves the page without a worker or is itself put off.
async function arrival(id) {
  await clients.get(id);
  await new Promise((done) => setTimeout(done, ARRIVAL_MS));
}

function serve() {
  addEventListener("install", (event) => {
    // WebKit never recovers if the player leaves the site during installation. So there the first
    // installation does nothing, and the cache is filled when a page reports.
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

// Under a throwaway scope, this script only registers the real worker. offline.js explains why.
async function standIn() {
  const { installing } = await navigator.serviceWorker.register(`sw.js${IN_WEBKIT}`, { updateViaCache: "none" });
  // Wait, because the page takes the end of this stand-in to mean that the attempt is over.
  while (installing?.state === "installing") await new Promise((done) => (installing.onstatechange = done));
  throw new Error("The stand-in is done: failing to install leaves nothing of it behind");
}

if (registration.scope === HOME) serve();
else addEventListener("install", (event) => event.waitUntil(standIn()));

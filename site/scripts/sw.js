// The offline cache. A release is kept whole or not at all, and pages are served from just one.
// The build defines RELEASE, its name, and FILES, each path with the hash of its contents.

const HOME = self.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `pairs:${new URL(HOME).pathname}:`;
const CACHE = PREFIX + RELEASE;
const files = FILES;

async function download(path) {
  const options = { integrity: files[path] };
  // The browser's cache spares a second download, but may hold the last release's file.
  const response = await fetch(path, options).catch(() => fetch(path, { ...options, cache: "reload" }));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  // A fresh response, because one that was redirected may not answer a navigation.
  const headers = { "Content-Type": response.headers.get("Content-Type") };
  return new Response(await response.blob(), { headers });
}

async function install() {
  const paths = Object.keys(files);
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await self.clients.claim();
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

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", ({ data }) => data === "take over" && self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !url.startsWith(HOME)) return;
  const name = url.slice(HOME.length) || "index.html";
  // GitHub Pages also serves help.html as "help".
  const path = [name, `${name}.html`].find((candidate) => Object.hasOwn(files, candidate));
  if (path) event.respondWith(answer(path, event.request));
});

// The page's side of the offline cache. Python says when a new release may take over.
// <html data-offline> is "saving", "ready", "retrying" or "unavailable".

const UPDATE_MS = 30 * 60_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 5 * 60_000;
const { dataset } = document.documentElement;
const newest = ({ installing, waiting, active }) => installing ?? waiting ?? active;
let workers, registration, timer, mayReload, restored, network;
let retryMs = FIRST_RETRY_MS;
let updated = Date.now();

async function find() {
  const found = await workers.getRegistration();
  if (found?.scope === new URL("./", location).href && newest(found)) return found;
}

// WebKit installs a worker only after the page that registered it has had its reply. If the player
// leaves that page first, the scope is stuck. So on WebKit a page registers a stand-in under a
// throwaway scope. The stand-in outlives the page, and registers the real worker.
function register() {
  const scope = navigator.vendor.startsWith("Apple") ? `${Math.random()}/` : "./";
  return workers.register("sw.js", { scope, updateViaCache: "none" });
}

// Asks the worker whether the whole site is cached, and repeats at growing intervals until it is.
async function check(mayTakeOver) {
  clearTimeout(timer);
  timer = setTimeout(check, retryMs);
  retryMs = Math.min(retryMs * 2, LAST_RETRY_MS);
  try {
    registration = (await find()) ?? (await register());
    if (!registration) return settle("unavailable"); // some blockers return nothing
    const { active, waiting } = registration;
    if (active && waiting && mayTakeOver && mayReload) waiting.postMessage("take over");
    else if (active) active.postMessage({ release: dataset.release });
    else newest(registration).onstatechange = async () => (await find()) || (dataset.offline = "retrying");
  } catch ({ name }) {
    dataset.offline = /Security|NotSupported/.test(name) ? "unavailable" : "retrying";
  }
}

function settle(state) {
  dataset.offline = state;
  clearTimeout(timer);
  retryMs = FIRST_RETRY_MS;
}

// In WebKit, a page that loaded just as the worker took control may never be served by it. Such a
// page reads the cache itself.
function readCacheDirectly() {
  network ??= fetch;
  window.fetch = async (url, options) => (!workers.controller && (await caches.match(url))) || network(url, options);
}

function hear({ data }) {
  if (data === "report") check();
  else if (data.state === "ready") {
    settle("ready");
    if (!workers.controller) readCacheDirectly();
    // A page restored from the back/forward cache may find that its release has been deleted.
    if (data.outdated && (mayReload || (restored && data.lost))) location.reload();
    restored = false;
  } else if (data.state) dataset.offline = data.state;
}

export const offline = {
  start() {
    try {
      navigator.serviceWorker.addEventListener("message", hear);
    } catch {
      // No service workers here (a private window, or plain http): the game still plays online.
      return settle("unavailable");
    }
    workers = navigator.serviceWorker;
    workers.addEventListener("controllerchange", () => check());
    addEventListener("pageshow", ({ persisted }) => (restored = persisted) && check());
    addEventListener("online", () => {
      retryMs = FIRST_RETRY_MS;
      check();
    });
    dataset.offline = "saving";
    check(true);
  },

  betweenGames() {
    mayReload = true;
    if (!registration?.active) return;
    check(true);
    // Browsers look for a new release on navigation, but an installed app can stay open for weeks.
    if (Date.now() - updated > UPDATE_MS) {
      updated = Date.now();
      registration.active.postMessage("update");
    }
  },

  midGame() {
    mayReload = false;
  },
};

// The page's side of the offline cache. Python says when a new release may take over.

const CHECK_MS = 30 * 60_000;
let registration;
let mayReload = false;
let outdated = false;
let checked = Date.now();

function takeOver() {
  if (outdated) location.reload();
  else registration?.waiting?.postMessage("take over");
}

export const offline = {
  async start() {
    try {
      const workers = navigator.serviceWorker;
      let controlled = Boolean(workers.controller);
      workers.addEventListener("controllerchange", () => {
        outdated = controlled;
        controlled = true;
        if (outdated && mayReload) location.reload();
      });
      registration = await workers.getRegistration();
      if (registration?.scope !== new URL("./", location).href) registration = undefined;
      if (mayReload) takeOver();
      registration = await workers.register("sw.js", { updateViaCache: "none" });
    } catch {
      // No service workers here (a private window, or plain http): the game still plays online.
    }
  },

  betweenGames() {
    mayReload = true;
    takeOver();
    // An installed app can stay open for weeks without the navigation that looks for a release.
    if (Date.now() - checked > CHECK_MS) {
      checked = Date.now();
      registration?.update().catch(() => {});
    }
  },

  midGame() {
    mayReload = false;
  },
};

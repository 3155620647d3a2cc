// Keeps the screen on for as long as anything has a reason to.

const reasons = new Set();
let held;

// A browser lets go of the lock whenever the page is hidden, and may refuse it.
function update() {
  const isWanted = reasons.size > 0 && !document.hidden;
  if (isWanted) return void (held ??= navigator.wakeLock?.request("screen").catch(() => {}));
  held?.then((lock) => lock?.release());
  held = undefined;
}

document.addEventListener("visibilitychange", update);

export function keepAwake(reason, isWanted) {
  reasons[isWanted ? "add" : "delete"](reason);
  update();
}

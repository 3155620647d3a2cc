// Makes the browser's Back close the top sheet. The games and Help share this.
//
// Each open sheet has an entry in the history, whose state is { sheets: [run, depth] }. Closing a
// sheet in another way leaves its entry to be used again, because going back is not instant, and
// would race with whatever the player does next. Back skips such spare entries.

const opened = [];
const openSheets = () => opened.filter((sheet) => sheet.open);
let here = history.state?.sheets;
let address = location.href;
let ignoresNextHash = false;
let isHeld = false;

function write(method, sheets) {
  try {
    history[method]({ sheets }, "", address);
    here = sheets;
  } catch {
    // Safari limits how often a page may do this. Back then leaves the page, as it would anyway.
  }
}

export function showSheet(sheet) {
  opened.splice(0, Infinity, ...openSheets(), sheet);
  sheet.showModal();
  deepen(opened.length);
}

function deepen(depth) {
  noteAddress();
  if (!here) write("replaceState", [Math.random(), 0]);
  if (here?.[1] < depth) write("pushState", [here[0], here[1] + 1]);
}

// While the page is locked it has an entry too, and Back returns to that. Browsers skip an entry
// that was added without a tap, so a page that opens locked adds its own at the first one.
export function holdBack(isLocked) {
  isHeld = isLocked;
  if (isHeld && navigator.userActivation?.isActive) deepen(1);
}

for (const kind of ["pointerup", "keydown"]) addEventListener(kind, () => isHeld && deepen(1), true);

// Call this after changing the address, so that Back does not bring the old one back.
export const noteAddress = () => void (address = location.href);

addEventListener("popstate", ({ state }) => {
  const left = here;
  here = state?.sheets;
  if (!here || here[0] !== left?.[0]) return noteAddress();
  ignoresNextHash = location.hash !== new URL(address).hash;
  write("replaceState", here);
  if (here[1] > left[1]) return;
  if (isHeld) return history.go(left[1] - here[1]);
  if (!openSheets().length) return history.go(-1 - here[1]);
  openSheets().pop().close();
  // After this event the browser goes to the address's fragment, and that drops the focus.
  const focused = document.activeElement;
  setTimeout(() => document.activeElement === document.body && focused.focus({ preventScroll: true }));
});

addEventListener("hashchange", (event) => {
  if (ignoresNextHash) event.stopImmediatePropagation();
  ignoresNextHash = false;
}, true);

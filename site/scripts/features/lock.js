// Keeps a locked page where it is, as far as a browser allows. Its styles stop a finger's pinch.
import { holdBack } from "../back.js";

const viewport = document.querySelector("meta[name=viewport]");
const usual = viewport.content;
// Safari's own pinch, and a pinch on a trackpad, which comes as a wheel with Ctrl.
const ZOOMS = ["gesturestart", "wheel"];
const stopZoom = (event) => (event.type !== "wheel" || event.ctrlKey) && event.preventDefault();
let isHeld = false;

export function holdInPlace(isLocked) {
  if (isLocked === isHeld) return;
  isHeld = isLocked;
  holdBack(isLocked);
  for (const kind of ZOOMS) (isLocked ? addEventListener : removeEventListener)(kind, stopZoom, { passive: false });
  // A limit on the zoom takes back any that there is already, which the child could not undo.
  viewport.content = isLocked && visualViewport.scale > 1 ? `${usual}, maximum-scale=1` : usual;
}

// Gathers the facts about touches and clicks, for app/shell/input to judge. Calls between Python and
// the browser are slow, and this spares each tap dozens of them. Nothing here measures the layout.

// Calls back with the event, the nearest of `controls`, its tag and its action, whether the target
// matches `area`, and the click's count, time and place.
export function watchClicks(page, controls, area, clicked) {
  let pressed;
  page.addEventListener("pointerdown", ({ target }) => (pressed = target));
  page.addEventListener("click", (event) => {
    const { target, detail, timeStamp, clientX, clientY } = event;
    // A drag that leaves a sheet ends in a click on its backdrop, which nobody meant.
    if (target.tagName === "DIALOG" && pressed !== target) return;
    const control = target.closest(controls);
    clicked(event, control, control?.tagName ?? "", control?.dataset.do ?? "", target.matches(area), detail, timeStamp, clientX, clientY);
  });
}

let scrolls = 0;

function snapshot(touches, { pageX, pageY, clientX, clientY }) {
  return {
    fingers: Object.fromEntries(touches.map((touch) => [touch.identifier, [touch.clientX, touch.clientY]])),
    page: [pageX - clientX, pageY - clientY],
    zoom: visualViewport.scale,
    scrolls,
  };
}

// Calls back for a finger that slid `steady` pixels or was one of several. It gets the event,
// and as JSON the finger's id and two snapshots: from when that finger came down, and from now.
export function watchTouches(steady, lifted) {
  const down = new Map();
  let crowded;
  // A snapshot has the page's own place. Any other scrolling is only counted.
  document.addEventListener("scroll", ({ target }) => (scrolls += target !== document), true);
  visualViewport.addEventListener("scroll", () => scrolls++);
  document.addEventListener("touchstart", ({ touches, changedTouches }) => {
    crowded = touches.length > 1;
    for (const touch of changedTouches) down.set(touch.identifier, snapshot([...touches], touch));
  });
  document.addEventListener("touchend", (event) => {
    const [touch, another] = event.changedTouches;
    const before = !another && down.get(touch.identifier);
    // Any finger that is still down now was resting or pinching, and is no tap when it lifts.
    down.clear();
    if (!before) return;
    const [x, y] = before.fingers[touch.identifier];
    if (!crowded && Math.abs(touch.clientX - x) < steady && Math.abs(touch.clientY - y) < steady) return;
    lifted(event, JSON.stringify([`${touch.identifier}`, before, snapshot([...event.touches, touch], touch)]));
  });
}

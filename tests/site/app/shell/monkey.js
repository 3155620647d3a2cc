// Runs before the page in the random-input tests. It holds the page's timers, so that time passes
// only when the monkey says, and sends input faster than a driver could.
(() => {
  let state = Number(sessionStorage.monkey ?? 1);
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const pick = (items) => items[Math.floor(random() * items.length)];

  Date.now = () => 1.8e12; // the same daily deals in every run

  const timers = [];
  const realTimeout = setTimeout;
  window.setTimeout = (call, delay, ...values) =>
    values.length ? timers.push(() => call(...values)) : realTimeout(call, delay);

  // A tap is saved, counted and announced after its frame, or sooner if the page is left.
  const afterFrame = () => new Promise((done) => host.afterFrame(done));
  // Most taps are finished in the second way, because thousands of frames would take minutes.
  const finishTap = () => (random() < 0.1 ? afterFrame() : dispatchEvent(new Event("pagehide")));

  const all = (selector) => [...document.querySelectorAll(selector)];
  const usable = (selector) => {
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll(selector)].filter((e) => !e.closest("[hidden], dialog:not([open])"));
  };
  const tap = (element) => {
    element?.focus();
    element?.click();
  };
  const savedText = (game) => sessionStorage[`pairs:current:${game}`];
  const NAMES = ["", "Ann", "<img src=x onerror=alert(1)>", "مريم", "🐟".repeat(300), "You"];
  // These leave the page, change how input works, or show cards that the checks do not expect.
  const AVOIDED = "[data-do=other-game], [data-do=back-up], [data-do=lock], [name=switches], [name=play], [name=look], [data-do=languages], [data-do=try-deck], [data-do=preset], .making *, #gallery *";
  const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Enter", " ", "Escape", "a"];

  function pressKey() {
    const [key, target] = [pick(KEYS), document.activeElement];
    const event = new KeyboardEvent("keydown", { key, repeat: random() < 0.1, bubbles: true, cancelable: true });
    if (!target.dispatchEvent(event)) return;
    if (key === "Escape") document.querySelector("dialog[open]")?.close();
    if (["Enter", " "].includes(key) && target.matches(`button:not(${AVOIDED})`)) target.click();
  }

  function useAControl() {
    // Left to chance alone, a second player would seldom be seated and dealt to.
    const seating = random() < 0.4 ? usable("[data-do=set-up], [data-do=add-seat], [data-do=deal]") : [];
    const control = pick(seating.length ? seating : usable(`[data-do]:not(${AVOIDED}), input:not([type=file], ${AVOIDED}), form button`));
    if (control.type === "text") control.value = pick(NAMES);
    else tap(control);
  }

  // Mostly useful taps, so that games also get finished.
  function tapTheTable(saved) {
    const up = all("[data-card]").findIndex((card) => card.dataset.card === "up");
    const kindOf = (card = "") => card[0] + (saved.cards.length > 26 && /[DH]$/.test(card));
    const partner = saved.cards.findIndex((card, place) => place !== up && kindOf(card) === kindOf(saved.cards[up]));
    if (partner >= 0 && random() < 0.5) return tap(all("[data-card]")[partner]);
    const useful = usable("[data-card=down], [data-rank], [data-family], [data-target][aria-disabled=false], #show-hand");
    tap(pick(random() < 0.8 && useful.length ? useful : usable("[data-card], [data-target], #pond, #grid")));
  }

  const viewer = () => {
    const others = all("[data-target]").map((seat) => Number(seat.dataset.target));
    return all("[data-rank], [data-family]").length ? [0, 1, 2, 3, 4, 5].find((seat) => !others.includes(seat)) : null;
  };

  // Until Go Fish has shown the last move, the page is behind the saved game.
  const showing = () => all("[data-waiting=deal], [data-waiting=show], [data-waiting=fish], [data-waiting=faces]").length > 0;

  // For test_monkey_tabs.py, which sends the input itself: what there is to see, and to tap.
  window.look = async (game) => {
    await afterFrame();
    const places = (selector) => usable(selector).filter((e) => e.checkVisibility({ opacityProperty: true })).flatMap((e) => {
      const { x, y, width, height } = e.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      return e.contains(document.elementFromPoint(...point)) ? [point] : [];
    });
    const value = (text) => text && JSON.parse(text).value;
    return {
      saved: value(savedText(game)),
      stored: Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.slice(6), value(text)])),
      numbers: all("#turns, #left, #pond-count").map((number) => Number(number.textContent)),
      viewer: viewer(),
      showing: showing(),
      offersUndo: all("[data-undo]").length > 0,
      inSheet: all("dialog[open]").length > 0,
      cards: places("[data-card=down], [data-rank], [data-family], [data-target], #pond"),
      reveal: places("#show-hand"),
      controls: places(`[data-do]:not(#show-hand, [data-do=data], [data-do=share], [data-do=settings], ${AVOIDED}), .sizes input`),
    };
  };
  window.finish = async (game) => {
    for (let saved, taps = 0; !(saved = JSON.parse(savedText(game)).value).over || showing(); taps++) {
      taps % 9 ? tapTheTable(saved) : passTime();
      await finishTap();
    }
  };
  window.passTime = () => timers.splice(0).forEach((timer) => timer());

  window.monkey = async (game, inputs) => {
    const seen = new Set();
    let askedToSee, before = null;
    document.getElementById("show-hand")?.addEventListener("click", () => (askedToSee = true));
    for (let input = 0; input < inputs; input++) {
      const chance = random();
      before = viewer() ?? (showing() ? before : null); // a hand may be empty until it is refilled
      askedToSee = false;
      const saved = JSON.parse(savedText(game)).value;
      const inSheet = document.querySelector("dialog[open]");
      if (chance < 0.12) pressKey();
      else if (chance < 0.125 || inSheet || (saved.over && chance < 0.6)) useAControl();
      else if (chance < 0.2 && timers.length) passTime();
      else {
        if (chance > 0.95) tapTheTable(saved); // so that the next tap comes before this one's frame
        tapTheTable(saved);
      }
      await finishTap();
      const sight = JSON.stringify({
        saved: savedText(game),
        shownUnasked: ![null, before].includes(viewer()) && !askedToSee,
        viewer: viewer(),
        showing: showing(),
        result: !document.getElementById("result").hidden,
        cards: all("[data-card]").map((card) => [card.dataset.card, card.ariaLabel]),
        numbers: all("#turns, #left, #pond-count").map((number) => Number(number.textContent)),
        ranks: all("[data-rank]").map((card) => card.dataset.rank),
        families: all("[data-family]").map((family) => family.dataset.family),
        canAsk: all(":is([data-rank], [data-family])[aria-disabled=false]").length > 0,
        others: all("[data-target]").map((seat) => [Number(seat.dataset.target), seat.ariaLabel]),
        offered: all("[data-target][aria-disabled=false]").map((seat) => Number(seat.dataset.target)),
        injected: all("img[src]").length,
      });
      seen.delete(sight); // so that a repeated sight moves to the end
      seen.add(sight);
    }
    sessionStorage.monkey = state;
    return `[${[...seen]}]`;
  };
})();

// Runs before every measured page, and gives speed.py and memory.py their instruments.
window.probe = (() => {
  const afterPaint = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
  }));
  const entry = (type, name) => new Promise((resolve) => {
    const find = (list) => list.getEntriesByName(name).forEach(({ startTime }) => resolve(startTime));
    new PerformanceObserver(find).observe({ type, buffered: true });
  });
  const shown = (query) => [...document.querySelectorAll(query)].filter((e) => !e.closest("[hidden]"));

  let nextBare;
  let tapped;
  addEventListener("pointerup", ({ timeStamp }) => (tapped = timeStamp), true);
  let tapTime;
  addEventListener("click", ({ isTrusted }) => {
    if (isTrusted) tapTime = afterPaint().then((painted) => painted - tapped);
  }, true);

  // What a player who makes no mistakes in Pairs, or asks at random in Go Fish, would tap next.
  function nextTap() {
    if (shown("[data-result]").length) return document.getElementById("new-game");
    const cards = shown("[data-card]");
    if (cards.length) {
      const dealt = JSON.parse(sessionStorage["pairs:current:pairs"]).value.cards;
      const kindOf = (card) => card[0] + (dealt.length > 26 && /[DH]$/.test(card));
      const up = dealt[cards.findIndex((card) => card.dataset.card === "up")];
      const next = cards.find((card, place) => card.dataset.card === "down" && (!up || kindOf(dealt[place]) === kindOf(up)));
      return next ?? document.getElementById("grid"); // which brings the result without waiting for a frame
    }
    const ranks = shown("[data-rank][aria-disabled=false]");
    return ranks[Math.floor(Math.random() * ranks.length)] ?? document.getElementById("pond");
  }

  return {
    shift: () => afterPaint().then(afterPaint).then(() => shifted),
    tapTime: () => tapTime,

    // Taps a card as soon as one is painted. Resolves when the page has painted its answer.
    async earlyTap() {
      await entry("paint", "first-contentful-paint");
      while (!document.querySelector("[data-early]")) {
        document.querySelector("[data-takes-early] :is(button, .back)")?.click();
        if (!document.querySelector("[data-early]")) await afterPaint();
      }
      return afterPaint();
    },

    // The floor: from now on the page hears nothing, and these few lines flip its cards.
    goBare() {
      const cards = shown("[data-card]");
      cards[0].click();
      const face = cards[0].firstElementChild.innerHTML;
      const turn = (card, state) => {
        card.firstElementChild.innerHTML = state === "down" ? "" : face;
        card.dataset.card = state;
      };
      for (const kind of ["touchstart", "touchend", "click"]) {
        addEventListener(kind, (event) => event.stopPropagation(), { capture: true, passive: true });
      }
      addEventListener("click", ({ target }) => {
        const first = cards.find((card) => card.dataset.card === "up");
        turn(target.closest("[data-card]"), first ? "matched" : "up");
        if (first) first.dataset.card = "matched";
      }, true);
      nextBare = () => {
        if (cards.every((card) => card.dataset.card !== "down")) for (const card of cards) turn(card, "down");
        return cards.find((card) => card.dataset.card === "down");
      };
    },

    // Where the next card is, after any taps that are not on a card.
    nextCard() {
      const isCard = (element) => element.matches("[data-card], [data-rank]");
      let next;
      while (!isCard((next = (nextBare ?? nextTap)()))) next.click();
      const { x, y, width, height } = next.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },

    // From a list being typed to its cards being painted, with the editor's wait for a pause.
    async preview(text) {
      const [field, count] = ["list-text", "editor-count"].map((id) => document.getElementById(id));
      const typed = (words) => {
        Object.assign(field, { value: words }).dispatchEvent(new Event("input", { bubbles: true }));
        return new Promise((resolve) => new MutationObserver(resolve).observe(count, { childList: true })).then(afterPaint);
      };
      if (field.value && text) await typed("");
      const start = performance.now();
      return (await typed(text)) - start;
    },

    async play(games) {
      while (games) {
        const next = nextTap();
        next.click();
        if (next.id === "new-game") await afterPaint().then(() => games--);
      }
    },
  };
})();

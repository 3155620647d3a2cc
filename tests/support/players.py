"""Playing the site as people do: from what the page shows, with real input."""

import contextlib
import json
import random
import time

from playwright.sync_api import Error

from pairs_core.pairs import Pairs

PHONE = {"width": 375, "height": 667}
DESKTOP = {"width": 1280, "height": 800}
# Settings under which nothing moves until the test taps.
STILL = {"chosen:settings": {"pause": "tap", "speed": "tap"}}


def still(**settings):
    """`STILL`, with these other settings."""
    return {"chosen:settings": STILL["chosen:settings"] | settings}


GAME_PAGES = ["", "go-fish.html"]

CARDS = """[...document.querySelectorAll('[data-card]')]
  .map((c) => [c.dataset.card, c.ariaLabel ?? c.querySelector('.unseen').textContent])"""
# A tap draws its cards at once, and does the rest after the next frame. This waits for the rest.
AFTER_FRAME = "new Promise((done) => host.afterFrame(done))"
# Skips what Go Fish is showing. It gives up after five taps, because a test may have broken the
# page on purpose.
SKIP_SHOWING = f"""(async () => {{
  const showing = '[data-waiting=deal], [data-waiting=show], [data-waiting=fish]';
  for (let taps = 0; taps < 5 && document.querySelector(showing); taps++) {{
    document.getElementById('pond').click();
    await {AFTER_FRAME};
  }}
}})()"""
# What a Go Fish player could tap next.
FISH_CHOICES = """(() => {
  const shown = (query) => [...document.querySelectorAll(query)].filter((e) => e.offsetParent);
  if (shown('[data-result]').length) return [];
  const offered = ['target', 'rank', 'family'].map((kind) => `[data-${kind}][aria-disabled=false]`);
  return ['#show-hand', ...offered, '#pond']
    .map(shown).find((found) => found.length);
})()"""


def wait_until_ready(page, late=True):
    """With `late`, also waits for the code of the features, which brings its markup with it."""
    inside = (
        " :is(body:not(:has(.learn)) #menu, #avatar-fox, #editor)"
        if late and "help" not in page.url
        else ""
    )
    page.wait_for_selector(f"html[data-state=ready]{inside}", state="attached", timeout=60_000)


def wait_for(page, expression, seconds=30):
    """Playwright's own wait_for_function needs eval, which the pages forbid."""
    deadline = time.monotonic() + seconds
    while not page.evaluate(expression):
        assert time.monotonic() < deadline, f"never true: {expression}"
        page.wait_for_timeout(30)


def after_frame(page):
    """With `real_frames`, waits until the last tap has been saved, counted and announced."""
    page.evaluate(AFTER_FRAME)


def wait_until_cached(page):
    wait_for(page, "navigator.serviceWorker.controller?.state === 'activated'", 60)


def reload(page):
    page.reload()
    wait_until_ready(page)


def go(page, url):
    page.goto(url)
    wait_until_ready(page)


def leave(page, url):
    page.evaluate("window.wasHere = true")
    go(page, url)


def come_back(page):
    """With the Back button. Returns whether the browser had kept the very page that was left."""
    page.evaluate("window.isLeaving = true, setTimeout(() => history.back())")
    deadline = time.monotonic() + 30
    while True:
        with contextlib.suppress(Error):  # the page was still changing
            if page.evaluate("!window.isLeaving && Boolean(document.getElementById('menu'))"):
                return page.evaluate("'wasHere' in window")
        assert time.monotonic() < deadline, "Back never came"
        time.sleep(0.05)


def second_tab(page, url):
    tab = page.context.new_page()
    go(tab, url)
    return tab


def stored(page, name):
    text = page.evaluate("key => localStorage.getItem(key)", f"pairs:{name}")
    return text and json.loads(text)["value"]


def button(page, name):
    return page.get_by_role("button", name=name)


def from_menu(page, name):
    button(page, "Menu").click()
    page.locator("#menu").get_by_role("button", name=name).click()


def open_set_up(page):
    """With the way to play, the players and the deck all unfolded, as on a large screen."""
    if not page.is_visible("#set-up"):
        page.click("#set-up-button")
    page.wait_for_selector("#set-up")
    page.locator("#folds").evaluate(
        "(folds) => folds.querySelectorAll('[id$=-fold]').forEach((fold) => (fold.open = true))"
    )


def seat(page, *players):
    """Opens the set-up sheet, and seats just these people and levels of computer."""
    open_set_up(page)
    while page.locator("#seated li").count():
        page.locator("#seated .close").first.click()
    for player in players:
        if player in ("Guest", "Easy", "Normal", "Hard"):
            page.locator(".others").get_by_role("button", name=player).click()
        else:
            page.get_by_role("textbox", name="Name of a new person").fill(player)
            page.keyboard.press("Enter")


def choose_rule(page, label):
    """In the set-up sheet, where the rules may be folded away."""
    if page.get_attribute("#more-rules", "open") is None:
        page.click("#more-rules summary")
        open_set_up(page)
    page.locator("#set-up").get_by_role("radio", name=label).first.check()


def choose_way(page, name):
    open_set_up(page)
    page.locator("#presets").get_by_role("button", name=name).click()


def deal(page):
    page.locator("#set-up").get_by_role("button", name="Deal", exact=True).click()


def announced(page):
    return page.locator("#announcer p").all_text_contents()


def fits_the_screen(page):
    return page.evaluate(
        "((page) => page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight)"
        "(document.documentElement)"
    )


def middle_of(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drum(hands, x, y, times, touch):
    """Taps 150 ms apart by the events' own clock, however busy this machine is."""
    start = time.time()
    for count in range(1, times + 1):
        at = {"timestamp": start + 0.15 * count}
        if touch:
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                hands.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points} | at)
        else:
            click = {"x": x, "y": y, "button": "left", "clickCount": count}
            for kind in ("mousePressed", "mouseReleased"):
                hands.send("Input.dispatchMouseEvent", {"type": kind} | click | at)


def settle(page):
    """Skips whatever Go Fish is still showing: the deal, or the steps of an ask."""
    page.evaluate(SKIP_SHOWING)


def on_the_table(page):
    """Everything that the table shows, in either game."""
    settle(page)
    return [page.locator(part).all_text_contents() for part in ("#numbers", "#pond", "#said")] + [
        page.locator("[data-card], [data-rank], .seat").evaluate_all(
            "(all) => all.map((e) => e.ariaLabel)"
        )
    ]


def make_a_move(page):
    """A whole turn of Pairs, or an ask in Go Fish."""
    if page.locator("[data-card]").count():
        miss(page)
        go_on(page)
        return
    until_my_turn(page)
    play_go_fish(page, taps=1)
    settle(page)


def until_my_turn(page):
    for _ in range(100):
        settle(page)
        if page.locator(":is([data-rank], [data-family])[aria-disabled=false]").count():
            return
        play_go_fish(page, taps=1)
    raise AssertionError("the turn never came")


# Pairs.


def states(page):
    return [state for state, _ in page.evaluate(CARDS)]


def numbers(page):
    return tuple(page.text_content(name) for name in ("#turns", "#left", "#best"))


def tap(page, *positions, touch=False):
    """Taps each card's place on the screen, without waiting for the card to stop moving."""
    for position in positions:
        point = page.evaluate(
            """n => {
              const card = document.querySelectorAll('[data-card]')[n];
              card.scrollIntoView({block: 'nearest'});
              const box = card.getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            position,
        )
        (page.touchscreen.tap if touch else page.mouse.click)(*point)


def pair_positions(cards):
    kinds = Pairs(cards).kinds
    return [[at for at, each in enumerate(kinds) if each == kind] for kind in dict.fromkeys(kinds)]


def pairs_on(page):
    """The positions of each pair, by peeking at the tab's saved game."""
    saved = json.loads(page.evaluate("sessionStorage['pairs:current:pairs']"))
    return pair_positions(saved["value"]["cards"])


def miss(page, pairs=None):
    pairs = pairs or pairs_on(page)
    tap(page, pairs[-1][0], pairs[-2][0])


def go_on(page):
    """Ends a pause by tapping a face-down card. A face-up one could take it for a double tap."""
    tap(page, states(page).index("down"))


def clear_grid(page, misses=0):
    """Finishes a fresh grid in exactly its number of pairs plus `misses` turns."""
    pairs = pairs_on(page)
    for _ in range(misses):
        miss(page, pairs)
        go_on(page)
    for pair in pairs:
        tap(page, *pair)


def replay(page):
    """Plays a finished game of Pairs for one again."""
    if page.is_visible("#review-button"):
        button(page, "Review").click()
    button(page, "Replay this deal").click()


def remembering_player(read_cards):
    """Yields positions to choose until the grid is clear, knowing only the cards' labels."""
    seen = {}
    for _ in range(500):
        cards = read_cards()
        seen |= {n: label.split()[0] for n, (state, label) in enumerate(cards) if state != "down"}
        up = [n for n, (state, _) in enumerate(cards) if state == "up"]
        down = [n for n, (state, _) in enumerate(cards) if state == "down"]
        if not up and not down:
            return
        if len(up) == 2:
            yield down[0]  # ends the pause
            continue
        ranks = [seen.get(n) for n in down + up]
        partners = [n for n in down if n in seen and ranks.count(seen[n]) == 2]
        wanted = [n for n in partners if not up or seen[n] == seen[up[0]]]
        yield (wanted or [n for n in down if n not in seen] or down)[0]
    raise AssertionError("the game of Pairs did not end")


def play_pairs(page, touch=False):
    for position in remembering_player(lambda: page.evaluate(CARDS)):
        tap(page, position, touch=touch)


# Go Fish.


def fish_step(page, rng):
    """Makes one tap, after any that skip what is being shown. Returns False if the game is over."""
    point = page.evaluate(
        f"""async chance => {{
          await {SKIP_SHOWING};
          const choices = {FISH_CHOICES}, choice = choices[Math.floor(chance * choices.length)];
          // These two are pressed as a key would press them.
          if (['show-hand', 'pond'].includes(choice?.id)) return choice.click(), [];
          choice?.scrollIntoView({{block: 'nearest'}});
          const box = choice?.getBoundingClientRect();
          return box && [box.x + box.width / 2, box.y + box.height / 2];
        }}""",
        rng.random(),
    )
    if point:
        page.mouse.click(*point)
    return point is not None


def play_go_fish(page, after_each=lambda: None, taps=None):
    """Plays at random to the end, or for so many taps."""
    rng = random.Random(1)
    for _ in range(taps or 3000):
        if not fish_step(page, rng):
            return
        after_each()
    assert taps, "the game of Go Fish did not end"


def follow_hints(page):
    """Plays Go Fish to the end within the page, which is quicker than real input."""
    some_taps = """async () => {
      for (let tap = 0; tap < 40 && result.hidden; tap++) {
        const isHidden = !document.getElementById('hand-over').hidden;
        (isHidden ? document.getElementById('show-hand') : hint).click();
        (document.querySelector('[data-target][data-hinted]') ?? pond).click();
        await new Promise((done) => setTimeout(done));
      }
    }"""
    for _ in range(100):
        if page.locator("[data-result]").is_visible():
            return
        page.evaluate(some_taps)
    raise AssertionError("the game of Go Fish did not end")

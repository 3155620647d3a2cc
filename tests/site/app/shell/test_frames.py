"""A tap draws its cards, and all the rest follows the frame without ever losing the move."""

import pytest
from playwright.sync_api import expect

from tests.support import players as p
from tests.support.players import GAME_PAGES

CARD = "[data-card=down], [data-rank]"
SOUND_ON = p.still(sound="on")
NO_MORE_FRAMES = "() => { window.requestAnimationFrame = () => {} }"
# Notes each use of storage, of sound and of the page's layout from now on.
WATCH = """() => {
  window.used = new Set();
  const watch = (owner, name) => {
    const real = owner[name];
    owner[name] = function (...values) { used.add(name); return real.apply(this, values) };
  };
  for (const name of ['getItem', 'setItem', 'removeItem']) watch(Storage.prototype, name);
  watch(Element.prototype, 'getBoundingClientRect');
  watch(host, 'keys');
  watch(host, 'tone');
  window.frames_ = [];
  window.requestAnimationFrame = (call) => frames_.push(call);
}"""


def table(visit, path, **options):
    page = visit(path, stored=SOUND_ON, real_frames=True, **options)
    p.settle(page)
    page.evaluate("new Promise((done) => host.afterFrame(done))")
    return page


def saved_moves(page):
    return len(p.stored(page, "current:gofish" if "fish" in page.url else "current:pairs")["moves"])


@pytest.mark.parametrize("path", GAME_PAGES)
def test_only_the_cards_come_before_the_frame(visit, path):
    page = table(visit, path, has_touch=True)
    point, said = p.middle_of(page.locator(CARD).first), p.announced(page)
    page.evaluate(WATCH)
    page.touchscreen.tap(*point)
    p.wait_for(page, "document.querySelector('[data-card=up], [data-rank][aria-disabled=true]')")
    assert page.evaluate("[...used]") == []
    assert (saved_moves(page), p.announced(page)) == (0, said)
    page.evaluate("frames_.forEach((call) => call())")
    p.wait_for(page, "used.has('setItem') && used.has('tone')")
    assert saved_moves(page) == 1
    assert p.announced(page) != said


def test_each_tap_is_saved_before_the_next_and_the_last_is_counted_after_its_frame(visit):
    page = table(visit, "")
    places = [place for pair in p.pairs_on(page) for place in pair]
    page.evaluate(WATCH)
    for count, place in enumerate(places):
        p.tap(page, place)
        assert saved_moves(page) == count
    assert (p.numbers(page), p.stored(page, "best:6")) == (("6", "0", "–"), None)
    page.evaluate("frames_.pop()()")
    expect(page.locator("#result-title")).to_contain_text("a new best")
    assert p.stored(page, "best:6") == 6
    assert len(p.stored(page, "results:pairs:6")["recent"]) == 1


@pytest.mark.parametrize("path", GAME_PAGES)
def test_a_move_is_kept_if_its_frame_never_comes(visit, path):
    page = table(visit, path)
    page.evaluate(NO_MORE_FRAMES)
    page.locator(CARD).first.dispatch_event("click")
    assert saved_moves(page) == 0
    p.reload(page)
    assert saved_moves(page) == 1


def test_hiding_the_page_or_dealing_again_saves_the_move(visit):
    page = table(visit, "")
    page.evaluate(NO_MORE_FRAMES)
    p.tap(page, 0)
    page.evaluate("""() => {
      Object.defineProperty(document, 'hidden', {value: true, configurable: true});
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    }""")
    assert saved_moves(page) == 1
    p.tap(page, 1)
    for name in ("#new-game", ".undo"):
        page.locator(name).dispatch_event("click")
    assert p.stored(page, "current:pairs")["moves"] == [0, 1]


def test_a_wait_that_ends_between_a_tap_and_its_frame_does_not_end_the_next_wait(visit):
    seats = {"lineup:pairs": {"seats": [["person", ""], ["easy", ""]]}}
    page = visit(stored=seats, real_frames=True, held_clock=True)
    p.miss(page)
    page.clock.run_for(1100)  # of a pause of 1,200 ms
    page.evaluate(NO_MORE_FRAMES)
    p.tap(page, 0)
    page.clock.run_for(300)
    assert "up" not in p.states(page), "the computer had no time to think"
    page.clock.run_for(1000)
    assert p.states(page).count("up") == 1

"""A teacher and their pupils, in the page."""

from tests.support import making_decks as d
from tests.support import players as p

WORDS = {f"word{n}": f"mot{n}" for n in range(10)}
# Pairs the first two items wrongly if asked to, and then clears the round.
_ROUND = """(misses) => {
  const cards = [...document.querySelectorAll('[data-card]')];
  const number = (card) => Number(card.querySelector('.words').textContent.match(/\\d+/));
  cards.sort((a, b) => number(a) - number(b));
  for (const card of [...(misses ? [cards[0], cards[2]] : []), ...cards]) card.click();
  return misses ? [number(cards[0]), number(cards[2])] : [];
}"""


def set_homework(page, words=WORDS):
    """Goes from a list to a QR code, and returns the link."""
    d.type_words(page, "\n".join(f"{a}\t{b}" for a, b in words.items()))
    d.save(page)
    p.button(page, "Share").click()
    page.get_by_label("Way to play").select_option("learn")
    return "#" + page.input_value("#link-text").partition("#")[2]


def play_round(page, misses=False):
    p.wait_for(page, "document.querySelector('[data-card=open]')")
    return page.evaluate(_ROUND, misses)


def learn_all(page, misses=False):
    """Returns the numbers of the words that were missed."""
    missed = play_round(page, misses)
    while page.get_attribute("#result", "data-result") != "learnt":
        page.locator("[data-do=again]").dispatch_event("click")
        play_round(page)
    return missed


def hand_in(page, name):
    if not page.locator("#pupil-name").is_visible():
        page.locator("[data-do=hand-in]:visible").dispatch_event("click")
    page.fill("#pupil-name", name)
    return page.input_value("#homework-message")

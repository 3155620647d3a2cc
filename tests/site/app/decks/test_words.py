"""The Words deck in another language than the page's."""

import re

import pytest
from playwright.sync_api import expect

from pairs_core.decks.pictures import names
from pairs_core.decks.pictures.built_in import WORDS
from pairs_core.play.languages import LANGUAGES
from tests.site.app.shell.telling.test_speech import LISTENING, SPEAKING, voices
from tests.support import making_decks as d
from tests.support import players as p
from tools import picture_names

VOICES = voices(("Daniel", "en-GB", True), ("Maged", "ar-001", False))
# Prints the deck in a language, and returns the language of each word.
PRINT = """(code) => {
  document.querySelector('[data-deck=words]').click();
  document.querySelector('[data-do=share-deck]').click();
  const list = document.querySelector('[data-choice=words]');
  list.value = code;
  list.dispatchEvent(new Event('change', {bubbles: true}));
  document.querySelector('[data-do=print-deck]').click();
  document.querySelector('[data-do=print]').click();
  paper.style.cssText = 'display: block';
  for (const {style} of paper.querySelectorAll('.face')) style.cssText = 'width:80px;height:70px';
  return [...paper.querySelectorAll('.words')].map((words) => words.lang);
}"""


def turn_a_word(page):
    for position in range(4):
        p.tap(page, position)
        card = page.locator("[data-card]").nth(position)
        if card.locator(".words").count():
            return card
        if page.locator("[data-card=up]").count() == 2:
            p.go_on(page)
    raise AssertionError("the first four cards have no word")


def test_a_chosen_language_is_shown_spoken_kept_and_shared(visit):
    page = visit(script=LISTENING + VOICES, stored=SPEAKING)
    d.choose(page, "Words")
    page.get_by_label("Language of the Words deck").select_option(label="العربية")
    expect(page.locator("[data-do=choose-deck][value=words] .words")).to_have_text("كلب")
    p.deal(page)

    card = turn_a_word(page)
    word = card.locator("bdi[lang=ar]").text_content()
    expect(card).to_have_accessible_name(re.compile(f"{word}.*, row "))
    expect(card.locator(".words[lang=ar][dir=rtl]")).to_have_count(1)
    expect(page.locator("#announcer bdi[lang=ar]").last).to_have_text(word)
    assert ["Maged", word] in page.evaluate("spoken")
    p.reload(page)
    expect(page.locator("#grid bdi[lang=ar]").first).to_have_text(word)

    link = d.link_of(page, "Words")
    assert link == "#deck=words&pairs=6&words=ar"
    page = visit(link, stored=p.STILL)
    p.button(page, "New game").click()
    assert turn_a_word(page).locator(".words").get_attribute("lang") == "ar"


@pytest.mark.long
def test_every_word_of_every_language_fits_its_card_and_can_be_read(visit):
    page = visit("decks.html", script="window.print = () => {}")
    page.locator("[value=words] .picture").wait_for()
    names.install(picture_names.listing().decode())
    wanted = {code: names.named(WORDS, code) for code, _ in LANGUAGES}
    names.install("")
    for code, words in wanted.items():
        assert page.evaluate(PRINT, code) == [code] * len(words)
        cards = page.evaluate(d.LETTERING, "#paper")
        assert [re.sub("[- ]", "", "".join(card["lines"])) for card in cards] == [
            re.sub("[- ]", "", word) for word in words
        ]
        assert [card for card in cards if card["size"] < 12 or not card["inside"]] == []


def test_dates_lists_and_decimals_are_the_languages_own(visit):
    page = visit("?lang=de")
    formats = """(({date, list, decimal}) =>
      [date('de', 2026, 3, 5), list('de', 'A', 'B', 'C'), decimal('de', 10, 0)])"""
    assert page.evaluate(formats + "(host.formats)") == ["5. März 2026", "A, B und C", "10,0"]
    page.evaluate("document.querySelector('[data-do=menu]').click()")
    page.locator("[data-do=daily]").first.click()
    expect(page.locator("#daily-date")).to_have_text(re.compile(r"^\d+\. "))

"""Rows, pictures for words, and the link that carries them."""

import pytest
from playwright.sync_api import expect

from tests.site.app.shell.telling.test_speech import LISTENING, voices
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.players import STILL

LIST = "the cat = le chat\nthe dog = le chien\nyesterday = hier\nthe sun = le soleil"


def add_pictures(page):
    p.button(page, "Add pictures").click()
    expect(page.locator("#editor-said")).to_contain_text("Rows with")


def test_a_list_gets_pictures_plays_in_three_ways_and_goes_in_a_link(visit, site):
    page = visit("decks.html", stored=STILL)
    d.type_words(page, LIST)
    add_pictures(page)
    expect(page.locator("#editor-said")).to_contain_text("3 of 4")
    expect(page.locator("#rows .face .picture")).to_have_count(3)
    expect(page.get_by_label("Language of side 2").locator(":checked")).to_have_text("French")
    assert page.get_by_label("Language of side 2").locator("option").count() > 50
    d.open_side(page, 3, 1)
    page.get_by_label("Find a picture").fill("calendr")
    page.locator("#pictures-found").get_by_role("button", name="calendar", exact=True).click()
    expect(page.locator("[data-side='2 0'] button")).to_be_focused()
    d.save(page)
    d.start(page)
    for sides, pictures in (
        (("Word", "Word"), 0),
        (("Picture", "Picture"), 8),
        (("Picture", "Word"), 4),
    ):
        p.open_set_up(page)
        d.show_as(page, *sides)
        p.deal(page)
        d.cleared(page)
        expect(page.locator("#grid .picture")).to_have_count(pictures)

    link = d.link_of(page, "French", pairs="2", play="open")
    assert link.startswith("#deck=own&pairs=2&play=open&id=")
    assert "&sides=picture-word&languages=en-fr&list=" in link
    site.sent.clear()
    pupil = visit(link)
    expect(pupil.locator("[data-card=open] .picture")).to_have_count(2)
    expect(pupil.locator("[data-card=open] .words[lang=fr]")).to_have_count(2)
    assert len([name for name, _ in site.sent if name.startswith("pictures")]) <= 4


def test_a_doubtful_picture_is_only_suggested_and_the_whole_step_is_undone(visit):
    typed = "cat = le chat\nwatch = regarder\ngreen = vert\nwrite = écrire\nsquare = le carré"
    page = visit("decks.html#new-deck", stored=STILL)
    page.fill("#list-text", typed)
    add_pictures(page)
    expect(page.locator("#editor-said")).to_contain_text("3 of 5")
    expect(page.locator("#editor-said")).to_contain_text("Rows with suggestions: 2.")
    on_cards = page.locator("#rows .face .picture")
    expect(on_cards).to_have_count(3)
    expect(page.locator("[data-side='1 0'] .words")).to_have_text("watch")
    expect(page.get_by_role("group", name="Suggestions for row 1")).to_be_hidden()

    hand = page.get_by_role("group", name="Suggestions for row 4").get_by_label("writing hand")
    for pressed, count in (("true", 4), ("false", 3), ("true", 4)):
        hand.press("Enter")
        expect(hand).to_have_attribute("aria-pressed", pressed)
        expect(hand).to_be_focused()
        expect(on_cards).to_have_count(count)

    p.button(page, "Undo").click()
    expect(page.locator("#rows .picture")).to_have_count(0)
    expect(page.locator("#list-text")).to_have_value(typed)
    expect(page.locator("#editor").get_by_label("Side 1 shows")).to_have_value("all")
    expect(page.get_by_label("Language of side 2")).to_have_value("")
    expect(page.locator("#editor-said")).to_be_empty()


def test_suggestions_stay_with_their_words_and_undo_spares_later_edits(visit):
    page = visit("decks.html#new-deck", stored=STILL)
    page.fill("#list-text", "yesterday\nwatch\nbat")
    add_pictures(page)
    p.button(page, "Remove row 1").click()
    page.get_by_role("textbox", name="Row 2, side 1").fill("today")
    expect(page.get_by_role("group", name="Suggestions for row 2")).to_be_hidden()
    suggestions = page.get_by_role("group", name="Suggestions for row 1")
    watch = suggestions.get_by_label("watch", exact=True)
    watch.click()
    expect(page.locator("[data-side='0 0'] .picture")).to_be_visible()
    p.button(page, "Undo").click()
    expect(watch).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_role("textbox", name="Row 2, side 1")).to_have_value("today")


def test_rows_are_typed_removed_and_added_and_an_emoji_is_our_picture(visit):
    page = visit("decks.html#new-deck", stored=STILL)
    page.get_by_role("textbox", name="List of words").fill("one\ntwo\nthree")
    page.get_by_role("textbox", name="Row 2, side 2").press_sequentially("🐘 deux")
    expect(page.get_by_role("textbox", name="List of words")).to_be_empty()
    expect(page.locator("[data-side='1 1'] .picture + .words")).to_have_text("deux")
    p.button(page, "Remove row 1").dblclick()
    p.button(page, "Add a row").click()
    page.get_by_role("textbox", name="Row 3, side 2").fill("alone")
    d.save(page)
    expect(page.locator("#editor-note")).to_have_text("Row 3 has nothing on side 1.")
    page.get_by_role("textbox", name="Row 3, side 2").fill("")
    d.save(page)
    d.start(page)
    assert d.cleared(page) == ["three", "three", "two", "🐘 deux"]


@pytest.mark.long
def test_every_row_of_a_long_list_can_be_reached(visit):
    page = visit("decks.html#new-deck")
    page.get_by_role("textbox", name="List of words").fill("\n".join(f"w{n}" for n in range(50)))
    expect(page.locator("#editor-count")).to_have_text("50 pairs")
    while page.is_visible("#more-rows"):
        page.locator("#more-rows").dispatch_event("click")
    expect(page.get_by_role("textbox", name="Row 50, side 1")).to_have_value("w49")


@pytest.mark.long
def test_every_picture_can_be_found_offline(visit, site):
    page = visit("?lang=de", service_workers="allow")
    p.wait_until_cached(page)
    site.stop()
    p.go(page, site.url + "decks.html#new-deck")
    page.fill("#list-text", "der Hund\ndie Geige\ndas Pferd\nねこ")
    page.click("[data-do=add-pictures]")
    expect(page.locator("#rows .face .picture")).to_have_count(3)
    d.open_side(page, 4, 1)
    expect(page.locator("#pictures-found button").first).to_have_attribute("aria-label", "Katze")


def test_the_large_card_explains_itself_and_gives_the_focus_back(visit):
    page = visit("decks.html#new-deck", script=LISTENING + voices(("Daniel", "en-GB", True)))
    page.fill("#list-text", LIST)
    add_pictures(page)
    d.open_side(page, 1, 2)
    expect(page.locator("#pictures-said")).to_contain_text("Pictures found: ")
    page.locator("#pictures-found button").nth(1).click()
    expect(page.get_by_text("This side is set to show something else")).to_be_focused()
    p.button(page, "Listen").click()
    expect(page.locator("#editor-note")).to_contain_text("French")
    page.keyboard.press("Escape")
    expect(page.locator("[data-side='0 1'] button")).to_be_focused()

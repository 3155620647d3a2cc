"""A printed deck is a set that can be played with, and a shared one is the one that was chosen."""

import html
from collections import Counter

from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p

QUIET = "print = () => {}; navigator.share = async (message) => window.sent = message"
AWAKE = """; window.awake = 0;
Object.defineProperty(navigator, 'wakeLock', {value: {
  request: async () => (awake++, {release: () => awake--}),
}});"""
BOXES = """(sheet) => [...sheet.querySelectorAll('div')].map((card) => {
  const [box, top] = [card.getBoundingClientRect(), sheet.getBoundingClientRect().top];
  return [(box.left + box.right - document.documentElement.clientWidth) / 2, box.top - top];
})"""


def test_signs_that_turn_into_others_are_marked_and_backs_line_up(visit):
    page = visit("decks.html", script=QUIET)
    d.type_words(page, "6 = six\nb = B\n96 = un\n8 = pond.\n7 = sun", "<i>Signs")
    d.save(page)
    p.button(page, "Print").click()
    page.get_by_label("With backs").check()
    page.get_by_label("With an answer list").check()
    d.print_out(page)
    expect(page.locator("#paper .marked")).to_have_text(["6", "b", "96", "un", "sun"])
    expect(page.locator("#paper h2")).to_have_text(["<i>Signs", "", "Answers: <i>Signs"])
    expect(page.locator("#paper li").first).to_have_text("6six")
    page.emulate_media(media="print")
    fronts, backs = (sheet.evaluate(BOXES) for sheet in page.locator("#paper section").all())
    assert len(fronts) == len(backs) == 10
    assert all(abs(a[0] + b[0]) < 1.5 and a[1] == b[1] for a, b in zip(fronts, backs))


def test_go_fish_prints_one_deal_and_flashcards_have_the_partner_on_the_back(visit):
    sounds = {
        "name": "Heard",
        "time": 1,
        "items": [["a", "1"], ["b", "2"]],
        "sides": ["all", "sound"],
    }
    page = visit("decks.html", script=QUIET, stored={"deck:1": sounds})
    d.do_with(page, "Sums", "Print")
    page.get_by_role("radio", name="Go Fish").check()
    d.print_out(page)
    assert sorted(Counter(page.locator("#paper .words").all_text_contents()).values()) == [4] * 13
    d.do_with(page, "Heard", "Print")
    expect(page.locator("#printing-note")).to_contain_text("only sound: 2")
    page.get_by_role("radio", name="Flashcards").check()
    d.print_out(page)
    expect(page.locator("#paper section")).to_have_text(["Heardab", "12"])


def test_share_shows_and_remembers_what_it_sends_in_each_form(visit, site):
    page = visit("decks.html", script=QUIET + AWAKE)
    link = d.link_of(page, "Words", game="gofish", words="fr")
    assert link == "go-fish.html#deck=words&set=2&words=fr"
    page.get_by_label("Way to play").select_option(label="Authors")
    link = page.input_value("#link-text")
    p.button(page, "Send the link").click()
    assert page.evaluate("sent") == {"text": "Play Go Fish with this deck: Words", "url": link}
    page.get_by_role("button", name="Copy").first.click()
    expect(page.locator("#sharing-note")).to_have_text("Copied.")
    assert f'<iframe src="{html.escape(link)}"' in page.input_value("#embed-text")
    assert d.downloaded(page, "Save as CSV")["buffer"].startswith('\ufeff"cat","chat"\r\n'.encode())
    assert page.evaluate("awake") == 1
    page.keyboard.press("Escape")
    p.wait_for(page, "awake === 0")
    p.reload(page)
    assert site.url + d.link_of(page, "Words") == link
    p.go(page, link)
    game = p.stored(page, "current:gofish")
    assert (len(game["seats"]), game["options"]["stock"], game["options"]["words"]) == (
        3,
        False,
        "fr",
    )


def test_four_colours_are_printed_and_shared(visit, site):
    page = visit("decks.html", script=QUIET, stored={"chosen:settings": {"colours": "four"}})
    d.do_with(page, "Playing cards", "Print")
    d.print_out(page)
    colours = "(cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert page.locator("#paper svg").evaluate_all(colours) == 4
    friend = visit(d.link_of(page, "Playing cards"))
    expect(friend.locator("html")).to_have_attribute("data-colours", "four")

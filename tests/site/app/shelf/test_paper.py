"""A printed deck is a set that can be played with, and a shared one is the one that was chosen."""

from playwright.sync_api import expect

from tests.support import making_decks as d
from tests.support import players as p

QUIET = "print = () => {}; navigator.share = async (message) => window.sent = message"
BOXES = """(sheet) => [...sheet.querySelectorAll('div')].map((card) => {
  const [box, top] = [card.getBoundingClientRect(), sheet.getBoundingClientRect().top];
  return [(box.left + box.right - document.documentElement.clientWidth) / 2, box.top - top];
})"""


def test_signs_that_turn_into_others_are_marked_and_backs_line_up(visit):
    page = visit(script=QUIET)
    d.type_words(page, "6 = six\nb = B\n96 = un\n8 = pond.\n7 = sun", "<i>Signs")
    d.save(page)
    p.button(page, "More: <i>Signs").click()
    page.get_by_label("With backs").check()
    page.get_by_label("With an answer list").check()
    p.button(page, "Print").click()
    expect(page.locator("#paper .marked")).to_have_text(["6", "b", "96", "un", "sun"])
    expect(page.locator("#paper h2")).to_have_text(["<i>Signs", "", "Answers: <i>Signs"])
    expect(page.locator("#paper li").first).to_have_text("6six")
    page.emulate_media(media="print")
    fronts, backs = (sheet.evaluate(BOXES) for sheet in page.locator("#paper section").all())
    assert len(fronts) == len(backs) == 10
    assert all(abs(a[0] + b[0]) < 1.5 and a[1] == b[1] for a, b in zip(fronts, backs))


def test_go_fish_prints_four_of_each_and_invites_to_go_fish(visit):
    page = visit("go-fish.html", script=QUIET)
    d.type_words(page, "a\nb\nc\nd\ne\nf\ng")
    d.save(page)
    d.do_with(page, "French", "Print")
    expect(page.locator("#paper .words")).to_have_text(sorted("abcdefg" * 4))
    p.button(page, "Share").click()
    p.button(page, "Send the link").click()
    assert page.evaluate("sent.text").startswith("Play Go Fish with this deck")


def test_four_colours_are_printed_and_shared(visit, site):
    page = visit(script=QUIET, stored={"chosen:settings": {"colours": "four"}})
    d.do_with(page, "Playing cards", "Print")
    colours = "(cards) => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    assert page.locator("#paper svg").evaluate_all(colours) == 4
    page.locator("#deck").get_by_role("button", name="Share").click()
    p.button(page, "Send the link").click()
    friend = visit(page.evaluate("sent.url").removeprefix(site.url))
    expect(friend.locator("html")).to_have_attribute("data-colours", "four")

"""The games in a class: a QR code, the whiteboard, speaking practice and a class's own page."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support import classes as c
from tests.support import making_decks as d
from tests.support import players as p
from tools.pages_server import PagesServer

BLOCKED = """for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }});"""


@pytest.mark.parametrize("play", ["open", "learn"])
def test_in_another_sites_frame_with_no_storage_everything_stays_in_view(
    site, browser, request, play
):
    link = c.link_for().replace("play=learn", f"play={play}")
    frame = f'<iframe src="{site.url}{link}" width="640" height="400" frameborder="0"></iframe>'
    with PagesServer({"index.html": frame.encode()}) as school:
        page = browser.new_page(service_workers="block", reduced_motion="reduce")
        request.addfinalizer(page.close)
        page.add_init_script(BLOCKED)
        page.goto(school.url.replace("127.0.0.1", "localhost"))
        inside = page.frames[1]
        inside.wait_for_selector("html[data-state=ready] #avatar-fox", state="attached")

    def in_view(selector):
        box = inside.locator(selector).last.evaluate("(part) => part.getBoundingClientRect()")
        return box["top"] >= 0 and 0 < box["bottom"] <= 400 and box["right"] <= 640

    if play == "open":
        assert in_view("[data-card]")
        for word in inside.locator("[data-card] .words").all_text_contents():
            for each in [word, c.WORDS[word]] if word in c.WORDS else []:
                inside.locator("[data-card]").get_by_text(each).click()
        assert in_view("[data-result]")
        inside.get_by_role("button", name="Hand in").dispatch_event("click")
        inside.fill("#pupil-name", "Ana")
        said = "French: One game: 6 pairs, 6 turns, Face up. [Ana #"
    else:
        c.start_as(inside, "Ana")
        assert (in_view("#meeting .face"), in_view("#next")) == (True, True)
        c.answer(inside, 1)
        assert (in_view("[data-answer]"), in_view("#give-up")) == (True, True)
        expect(inside.locator("#not-keeping")).to_contain_text("not keeping your progress")
        inside.click("#hand-in-button")
        said = "French: 0 of 10 known. 1 of 1 right. [Ana #"
    assert inside.input_value("#homework-message").startswith(said)
    inside.get_by_role("button", name="Copy").click()
    expect(inside.locator("#hand-in-note")).to_contain_text("Copied")
    assert in_view("#homework-message")


@pytest.mark.parametrize(
    ("words", "length", "screen", "shrink"),
    [(87, 1950, (1366, 768), 1), (10, 290, (1920, 1080), 3)],
)
def test_the_code_scans_from_the_back_of_the_room(visit, site, words, length, screen, shrink):
    page = visit("decks.html", viewport={"width": screen[0], "height": screen[1]})
    link = site.url + c.set_homework(page, {f"word{n:03}": f"mots{n:03}" for n in range(words)})
    assert length <= len(link) <= length + 50
    expect(page.locator("#deck-code path")).to_be_visible()
    picture = Image.open(io.BytesIO(page.screenshot())).convert("L").reduce(shrink)
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [link]


def test_a_whiteboard_has_labels_large_scores_and_the_full_screen(visit):
    teams = {"seats": [["person", "Red"], ["person", "Blue"]]}
    page = visit(stored={"lineup:pairs": teams}, viewport={"width": 1920, "height": 1080})
    p.from_menu(page, "Settings")
    page.locator("[name=labels][value=on]").check()
    page.keyboard.press("Escape")
    places = [row + column for row in "ABC" for column in "1234"]
    assert [label for _, label in page.evaluate(p.CARDS)] == [f"face down, {at}" for at in places]
    shown = "(card) => getComputedStyle(card, '::before').content"
    assert page.locator("[data-card]").nth(5).evaluate(shown).startswith('"B2"')
    p.tap(page, 5)
    assert "B2" in p.announced(page)[-1]
    size = "(part) => parseFloat(getComputedStyle(part).fontSize)"
    assert page.locator("#scores .name").first.evaluate(size) >= 48
    assert page.evaluate("document.documentElement.scrollHeight") == 1080
    p.button(page, "Full screen").click()
    p.wait_for(page, "document.fullscreenElement")


def test_go_fish_asks_aloud_with_the_makers_frame(visit):
    page = visit("decks.html", script=c.HEARING, stored=p.STILL)
    d.type_words(page, "\n".join(f"{a} = {b}" for a, b in c.WORDS.items()))
    page.get_by_text("The question in Go Fish").click()
    page.get_by_label("Start from").select_option("fr")
    page.get_by_label("Answer for no").fill("<Pioche>")
    expect(page.locator("#frame-sample")).to_contain_text("As-tu mot0")
    d.save(page)
    d.start(page, "Go Fish")
    p.open_set_up(page)
    page.get_by_label("The cards show").select_option("2")
    p.deal(page)
    card = page.locator("[data-rank]").first
    word = card.locator(".words").inner_text()
    card.click()
    expect(page.locator("#ask .question[lang=fr]")).to_have_text(f"As-tu {word} ?")
    page.click("#pond", force=True)
    p.wait_for(page, "spoken.length > 1")
    asked, answered = page.evaluate("spoken")[:2]
    assert asked == ["fr", f"As-tu {word} ?"]
    assert answered in (["fr", "Oui, voilà."], ["fr", "<Pioche>"])

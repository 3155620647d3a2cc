"""From a list to a class that knows it: Learn, homework, the whiteboard and a class's own page."""

import csv
import io
import random
from collections import Counter

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support import classes as c
from tests.support import making_decks as d
from tests.support import players as p
from tools.pages_server import PagesServer

HEARING = """window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
const voices = ['en', 'fr'].map((lang) => ({name: lang, lang, localService: true}));
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({text, voice}) => spoken.push([voice.name, text]);"""
BLOCKED = """for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError') }});"""


def test_a_pupil_learns_the_whole_list_over_two_days_and_practises_the_hard_ones(visit, site):
    teacher = visit("decks.html", script=d.COUNT_TAPS)
    link = c.set_homework(teacher)
    assert teacher.evaluate("Number(sessionStorage.taps)") <= 6
    page = visit(link, script=HEARING)
    expect(page.locator("#status")).to_have_text("0 of 10 known")
    hard = c.play_round(page, misses=True)
    p.reload(page)
    expect(page.locator("[data-result]")).to_contain_text("4 of 10 known")
    p.button(page, "Next round").click()
    expect(page.locator("#status")).to_have_text("4 of 10 known")
    tomorrow = page.context.new_page()
    page.close()
    p.go(tomorrow, site.url + link)
    c.learn_all(tomorrow)
    p.go(tomorrow, site.url + "?again" + link)  # a finished course can still be handed in
    learnt = tomorrow.locator("[data-result=learnt] li")
    expect(learnt).to_have_count(10)
    expect(learnt.first).to_have_text(f"word{hard[0]}mot{hard[0]}Missed: 1")
    learnt.nth(1).get_by_role("button", name=f"mot{hard[1]}").click()
    assert tomorrow.evaluate("spoken") == [["en", f"mot{hard[1]}"]]
    p.button(tomorrow, "Practise the hard ones").click()
    expect(tomorrow.locator("#status")).to_have_text("0 of 2 known")
    assert c.play_round(tomorrow, misses=True) == hard


def test_a_link_to_learn_a_built_in_deck_deals_everyone_the_same_first_round(visit):
    first, second = (visit("#pairs=4&seed=5&deck=dividing&play=learn") for _ in range(2))
    expect(first.locator("#status")).to_have_text("0 of 132 known")
    assert d.labels(first) == d.labels(second)
    assert p.states(first) == ["open"] * 8


def test_35_pupils_in_three_languages_hand_in_and_the_teacher_gets_a_table(visit):
    teacher = visit("decks.html")
    link, lines, missed = c.set_homework(teacher), [], Counter()
    names = ["=1+1", "<b>Zoé</b>", "مريم", *(f"Pupil {n}" for n in range(32))]
    for number, locale in enumerate(["en", "fr", "ar"]):
        page = visit(link, locale=locale)
        hard = c.learn_all(page, misses=bool(number))
        for name in names[number::3]:
            lines.append(f"[29/12/26, 18:0{number}] {name}: {c.hand_in(page, name)} 🙂")
            missed.update(hard)
    lines += [*lines[:3], "Thanks, miss!", lines[5][:-12]]
    random.Random(1).shuffle(lines)
    d.do_with(teacher, "French", "Results")
    teacher.fill("#results-text", "\n".join(lines))
    expect(teacher.locator("#results-count")).to_have_text(
        "Pupils who finished: 35. Repeats left out: 3."
    )
    expect(teacher.locator("#results-unread summary")).to_contain_text("could not be read: 2")
    rows = list(
        csv.reader(io.StringIO(d.downloaded(teacher, "Save as CSV")["buffer"].decode("utf-8-sig")))
    )
    assert {row[0] for row in rows[1:36]} == {"'=1+1", *names[1:]}
    assert {row[0]: int(row[2]) for row in rows[38:]} == {f"word{n}": missed[n] for n in missed}
    p.reload(teacher)
    d.do_with(teacher, "French", "Results")
    expect(teacher.locator("#results-pupils tr")).to_have_count(36)
    expect(teacher.locator("#results-pupils")).to_contain_text("<b>Zoé</b>")


def test_in_another_sites_frame_with_no_storage_everything_stays_in_view(
    visit, site, browser, request
):
    link = c.set_homework(visit("decks.html")).replace("play=learn", "play=open")
    frame = f'<iframe src="{site.url}{link}" width="640" height="400" frameborder="0"></iframe>'
    with PagesServer({"index.html": frame.encode()}) as school:
        page = browser.new_page(service_workers="block", reduced_motion="reduce")
        request.addfinalizer(page.close)
        page.add_init_script(BLOCKED)
        page.goto(school.url.replace("127.0.0.1", "localhost"))
    inside = page.frames[1]

    def in_view(selector):
        box = inside.locator(selector).last.evaluate("(part) => part.getBoundingClientRect()")
        return box["top"] >= 0 and 0 < box["bottom"] <= 400 and box["right"] <= 640

    p.wait_for(inside, "document.querySelector('[data-card=open]')")
    assert in_view("[data-card]")
    c.play_round(inside, misses=True)
    expect(inside.locator("[data-result]")).to_be_visible()
    assert in_view("[data-result]")
    assert "French: 6 pairs, 7 turns. Missed: 2. [Ana #" in c.hand_in(inside, "Ana")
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
    page = visit("decks.html", script=HEARING, stored=p.STILL)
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

"""Learn in the page: picking, typing, listening, revising, and whose work it is."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import classes as c
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.files import GOLDEN
from tests.support.marks import long

FRENCH = {"school": "l’école [f]", "summer": "été", "boy": "garçon"}
DAYS_LATER = "{ const now = Date.now; Date.now = () => now() + (localStorage.days ?? 0) * 864e5 }"


def step(page):
    return page.get_attribute("[data-step]", "data-step")


def choices(page):
    return page.locator("[data-asked], [data-answer]").all_text_contents()


def test_a_pupil_meets_matches_is_checked_and_a_reload_changes_nothing(visit):
    teacher = visit("decks.html", script=d.COUNT_TAPS)
    link = c.set_homework(teacher)
    assert teacher.evaluate("Number(sessionStorage.taps)") <= 6
    page = visit(link, script=c.HEARING)
    c.start_as(page, "Ana")
    assert (step(page), p.fits_the_screen(page)) == ("meet", True)
    expect(page.locator("#top")).to_contain_text("French")
    expect(page.locator("#new-game, #sizes, #turns, #today")).to_have_count(0)
    page.locator("#meeting .answer").first.click()
    assert page.evaluate("spoken.at(-1)[1]") == page.locator("#meeting .answer").first.inner_text()
    p.button(page, "Next").click()
    assert (step(page), p.states(page), p.fits_the_screen(page)) == ("match", ["open"] * 12, True)
    asked, before = c.go_to_a_question(page), choices(page)
    assert (step(page), len(before), p.fits_the_screen(page)) == ("check", 7, True)
    p.reload(page)
    assert choices(page) == before
    p.button(page, "I don’t know").click()
    p.reload(page)
    expect(page.locator("#question .face")).to_have_text([asked, c.WORDS[asked]])
    assert len(c.learn_all(page)) == 20
    expect(page.locator("#known")).to_have_text("10")
    expect(page.locator("[data-result=learnt] li").first).to_have_text(
        f"{asked}{c.WORDS[asked]}Missed: 1"
    )
    assert c.hand_in(page).startswith("French: 10 of 10 known. 20 of 21 right. Missed: 1. [Ana #")
    p.button(page, "Practise the hard ones").click()
    assert c.learn_all(page) == [asked]


def test_typing_keeps_the_keyboard_offers_accents_and_waits_for_an_input_method(visit):
    page = visit(c.link_for(FRENCH, "&answer=type"), has_touch=True, is_mobile=True)
    c.start_as(page)
    c.go_to_a_question(page, FRENCH)
    box, word = page.locator("#typed"), c.go_to_a_question(page, FRENCH)
    assert page.locator("#keys").bounding_box()["y"] + 44 < 667 - 300  # above a keyboard
    page.evaluate("typed.onblur = () => blurs++, window.blurs = 0")
    page.keyboard.press("Enter")
    bare = FRENCH[word].removesuffix(" [f]")
    page.keyboard.type(bare.replace("é", "e").replace("ç", "c") + "\n")
    expect(page.locator("#prompt")).to_contain_text("Mind the accents")
    for letter in bare:
        page.locator("#keys").get_by_text(letter).tap() if letter in "éç" else page.keyboard.type(
            letter
        )
    p.button(page, "Check").tap()
    word = c.go_to_a_question(page, FRENCH)
    hands = page.context.new_cdp_session(page)
    hands.send("Input.imeSetComposition", {"text": "ね", "selectionStart": 1, "selectionEnd": 1})
    hands.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229},
    )
    hands.send("Input.insertText", {"text": "猫"})
    expect(page.locator("#question .face")).to_have_text([word])
    page.keyboard.press("Enter")
    expect(page.locator("#question .face")).to_have_text([word, FRENCH[word]])
    expect(box).to_have_value("猫")
    p.button(page, "Next").tap()
    expect(box).to_have_value("")
    assert (page.evaluate("blurs"), box.get_attribute("inputmode")) == (0, "text")


def test_a_link_sets_the_seven_times_table_with_the_number_pad(visit):
    teacher = visit("decks.html")
    d.link_of(teacher, "Times tables", play="learn", answer="type")
    teacher.get_by_role("checkbox", name="7").check()
    page = visit("#" + teacher.input_value("#link-text").partition("#")[2])
    c.start_as(page, "Ana")
    table = {f"{n} times 7": str(7 * n) for n in range(2, 13)}
    c.go_to_a_question(page, table)
    assert page.get_attribute("#typed", "inputmode") == "numeric"
    assert len(c.learn_all(page, table)) == 22
    assert "11 of 11 known. 22 of 22 right. Typing. Only these numbers: 7." in c.hand_in(page)


def test_listening_is_no_answer_and_notes_are_not_spoken(visit):
    heard = {"sides": ["sound", "sound"], "languages": ["en", "fr"]}
    page = visit(c.link_for(FRENCH, **heard), script=c.HEARING)
    c.start_as(page, "Ana")
    word = c.go_to_a_question(page, FRENCH).removeprefix("sound: ")
    assert page.evaluate("spoken.at(-1)") == ["en", word]
    for french in [*FRENCH.values(), FRENCH[word]]:
        page.get_by_role("button", name=french).press("Enter")
        assert page.evaluate("spoken.at(-1)") == ["fr", french.removesuffix(" [f]")]
    assert page.locator("#choices").inner_text().strip() == ""
    p.button(page, "It’s this one").click()
    assert "1 of 1 right" in c.hand_in(page)


def test_a_picture_is_not_outlined_as_a_buttons_icon_is(visit):
    page = visit("#deck=words&words=fr&play=learn")
    c.start_as(page)
    expect(page.locator("#meeting svg").first).to_have_css("stroke", "none")


def test_a_double_tap_is_one_answer(visit):
    page = visit(c.link_for(), has_touch=True)
    c.start_as(page, "Ana")
    right = page.get_by_role("button", name=c.WORDS[c.go_to_a_question(page)])
    p.drum(page.context.new_cdp_session(page), *p.middle_of(right), 2, touch=True)
    assert "1 of 1 right" in c.hand_in(page)


def test_a_double_click_on_check_leaves_the_right_pair_in_view(visit):
    page = visit(c.link_for(FRENCH, "&answer=type"))
    c.start_as(page)
    c.go_to_a_question(page, FRENCH)
    page.keyboard.type("zz")
    page.dblclick("#write")
    expect(page.locator("#question")).to_have_attribute("data-verdict", "missed")


def test_two_switches_get_through_a_round_on_a_locked_page(visit):
    words = {"a": "1", "b": "2"}
    page = visit("?switches=2" + c.link_for(words), stored=p.still(lock="on"), held_clock=True)

    def choose(name):
        for _ in range(9):
            page.keyboard.press("Space")
            page.clock.run_for(500)
            page.wait_for_timeout(160)
            lit = page.locator("[data-scanned]")
            if lit.inner_text().startswith(name):
                return page.keyboard.press("Enter")
        raise AssertionError(f"{name} was never offered")

    for name in ["Next", "Next", "a", "1", "b", "2", "Next"]:
        choose(name)
    choose(words[page.inner_text("[data-asked]")])
    assert p.announced(page) == ["Right."]
    expect(page.locator("[data-asked]")).to_be_focused()
    expect(page.locator("#menu-button")).to_be_hidden()


def test_on_a_shared_laptop_each_pupil_hands_in_their_own_work(visit, site):
    page = visit(c.link_for())
    c.start_as(page)
    c.learn_all(page)
    page.locator("#result").get_by_role("button", name="Hand in").click()
    c.start_as(page, "Ana")
    expect(page.locator("#claim")).to_contain_text("French: 10 of 10 known")
    p.button(page, "Yes, keep it").click()
    assert "10 of 10 known. 20 of 20 right. [Ana #" in page.input_value("#homework-message")

    page.goto("about:blank")
    p.go(page, site.url + c.link_for())
    p.reload(page)
    expect(page.locator("#learner-next")).to_have_text("Next: Ana")
    c.start_as(page, "Bo")
    c.answer(page, 2)
    p.reload(page)
    assert "0 of 10 known. 2 of 2 right. [Bo #" in c.hand_in(page)
    page.click("#who")
    page.locator("#learner-list").get_by_role("button", name="Ana").click()
    expect(page.locator("#top")).to_contain_text("Ana")
    expect(page.locator("#known")).to_have_text("10")


def test_two_tabs_share_a_course_and_an_erase_ends_it(visit, site):
    page = visit(c.link_for())
    c.start_as(page, "Ana")
    other = p.second_tab(page, page.url)
    c.start_as(other)
    for tab, behind in [(page, other), (other, page)] * 2:
        c.answer(tab, 1)
        expect(behind.locator("[data-asked]")).to_have_text(tab.inner_text("[data-asked]"))
    assert "4 of 4 right" in c.hand_in(page)
    p.go(other, site.url)
    p.from_menu(other, "Back up or erase")
    p.button(other, "Erase everything").click()
    p.button(other, "Yes, erase").click()
    expect(page.locator("#prompt")).to_have_text("That deck is no longer in this browser.")
    assert "word0" not in page.evaluate("JSON.stringify(localStorage)")
    assert not page.evaluate("Object.keys(localStorage).some((key) => key.includes('course'))")


def test_a_week_later_the_shelf_and_progress_show_what_is_due_and_one_button_revises(visit, site):
    page = visit(c.link_for(), script=DAYS_LATER)
    c.start_as(page, "Ana")
    c.learn_all(page)
    d.open_shelf(page)
    d.tile(page, "Letters").click()
    d.start(page, "Learn")
    c.start_as(page)
    letters = {f"capital {letter}": f"small {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
    c.answer(page, 18, letters)
    page.evaluate("localStorage.days = 7")
    p.go(page, site.url + "go-fish.html")
    p.from_menu(page, "Progress")
    expect(page.locator("#progress-people td")).to_have_text(["10/10", "10", "6/26", "6"])
    d.open_shelf(page)
    expect(d.tile(page, "French")).to_contain_text("10 of 10 known, Due: 10")
    with page.expect_navigation():
        page.get_by_role("link", name="Revise Due: 16").click()
    p.wait_until_ready(page)
    assert len(c.learn_all(page, c.WORDS | letters, wrong=["word3"])) == 18
    expect(page.locator("[data-result]")).to_contain_text("Come back tomorrow")


def test_set_up_leads_to_learn_and_leaves_the_game_as_it_was(visit):
    page = visit(stored=p.STILL)
    p.make_a_move(page)
    before = p.on_the_table(page)
    p.choose_way(page, "Learn")
    with page.expect_navigation():
        p.deal(page)
    expect(page.locator("#deck-title")).to_have_text("Words")
    page.go_back(wait_until="commit")
    p.wait_until_ready(page)
    assert p.on_the_table(page) == before


@pytest.mark.parametrize("link", ["#deck=animals&play=learn", long("#pairs=6&seed=1&play=learn")])
def test_a_deck_with_one_face_is_played_face_up_and_says_so(visit, link):
    page = visit(link, ready=False)
    expect(page.locator("#notice")).to_contain_text("This game is just face up", timeout=30_000)
    expect(page.locator("[data-card=open]")).to_have_count(12)


def test_a_link_that_is_broken_or_leaves_pairs_out_says_so(visit):
    page = visit(c.link_for()[:-9])
    expect(page.locator("#prompt")).to_contain_text("That link is broken")
    own = {"name": "Few", "items": [["a", "1"], ["a", "2"], ["b", "2"]]}
    page.evaluate("(link) => (location.hash = link)", c.link_for(**own))
    expect(page.locator("#notice")).to_contain_text("every choice for them would be right: 2.")


def test_a_course_from_the_seventh_format_is_known_due_and_handed_in_as_matched(visit):
    old = json.dumps(json.loads((GOLDEN / "storage-v7.json").read_text("utf-8")))
    script = f"if (!localStorage.length) Object.assign(localStorage, {old});"
    page = visit("#deck=2824099336&play=learn", script=script)
    c.start_as(page, "Zoé")
    p.button(page, "Yes, keep it").click()
    expect(page.locator("#top")).to_contain_text("10 of 10 known Due: 10")
    assert "0 of 10 known. Missed: 2. Matched but not checked: 10." in c.hand_in(page)

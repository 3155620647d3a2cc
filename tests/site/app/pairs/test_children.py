"""A child's own Best, guides, face-up matching, Little ones and Calm."""

import re

from playwright.sync_api import expect

from tests.site.app.shell.telling.test_speech import LISTENING
from tests.support import making_decks as d
from tests.support import players as p
from tests.support.go_fish import saved_game
from tests.support.players import STILL

HEARING = LISTENING + "OscillatorNode.prototype.stop = () => {}"


def play_again(page):
    p.button(page, "Play again").press("Enter")


def test_one_tap_on_the_face_changes_whose_best_is_shown(visit):
    page = visit(stored=STILL)
    expect(page.locator("#who")).to_be_hidden()
    p.seat(page, "Mia", "Sam")
    p.button(page, "Take Sam off the table").click()
    p.deal(page)
    for name, misses, best in [("Mia", 1, "–"), ("Sam", 3, "–"), ("Mia", 2, "7"), ("Sam", 2, "9")]:
        expect(page.locator("#who")).to_have_accessible_name(f"{name}. Change who is playing")
        assert p.numbers(page)[2] == best
        p.clear_grid(page, misses)
        page.press("#who", "Enter")
    p.from_menu(page, "Progress")
    assert page.locator("#progress h3").all_inner_texts() == [
        "People",
        "Pairs: everyone on this device",
    ]
    expect(page.locator("#progress details", has_text="Sam")).to_contain_text("2 games, best 8")
    page.locator("#progress a").last.scroll_into_view_if_needed()
    expect(page.locator("#progress .close")).to_be_in_viewport(ratio=1)


def test_undo_after_a_tap_on_the_face_gives_both_games_back(visit):
    people = [{"name": name, "colour": 0, "welcomed": True} for name in ("Mia", "Sam")]
    page = visit(stored={"people": people, "lineup:pairs": {"seats": [["person", "Mia"]]}})
    p.tap(page, *p.pairs_on(page)[0])
    for button, name in ((page.locator("#who"), "Sam"), (p.button(page, "Undo"), "Mia")):
        button.click()
        expect(page.locator("#who-name")).to_have_text(name)
        assert p.stored(page, "lineup:gofish")["seats"][0] == ["person", name]


def test_a_double_tap_on_the_face_hands_an_untouched_daily_deal_to_the_next_person(visit):
    people = [{"name": name, "colour": 0, "welcomed": True} for name in ("Mia", "Sam", "Kit")]
    page = visit(stored={"people": people, "lineup:pairs": {"seats": [["person", "Mia"]]}})
    page.click("#today")
    page.dblclick("#who")
    p.reload(page)
    assert page.inner_text("#who-name") == "Sam"
    expect(page.locator("#status")).to_contain_text("Daily deal")


def test_progress_with_no_games_says_so(visit):
    page = visit()
    p.from_menu(page, "Progress")
    expect(page.locator("#progress-list")).to_have_text("Finish a game, and it will show here.")


def test_someone_from_an_earlier_release_is_told_once_that_their_best_starts_now(visit):
    earlier = {
        "people": [{"name": name, "colour": 0} for name in ("Sam", "Mia")],
        "lineup:pairs": {"seats": [["person", "Mia"]]},
        "best:6": 9,
        "results:pairs:6": {"recent": [[1, 1, 1, 9, 8]], "older": []},
    }
    page = visit(stored=earlier)
    expect(page.locator("#notice")).to_contain_text("Mia: your own Best starts now.")
    p.reload(page)
    assert (page.is_visible("#notice"), p.numbers(page)[2]) == (False, "–")


def test_a_guest_who_adds_a_name_is_offered_their_best(visit):
    page = visit(stored={"best:6": 9})
    p.seat(page, "Mia")
    p.deal(page)
    assert p.numbers(page)[2] == "–"
    p.button(page, "Yes, mine").click()
    assert (page.is_visible("#notice"), p.numbers(page)[2]) == (False, "9")


def test_letter_case_makes_no_second_person_in_any_alphabet(visit):
    page = visit()
    p.seat(page, "Олена", "олена", "ÉMILE", "émile")
    assert page.locator("#people bdi").all_text_contents() == ["Олена", "ÉMILE"]


def test_a_guide_goes_with_its_person_to_both_games(visit, site):
    page = visit(stored=STILL)
    p.seat(page, "Mia")
    p.button(page, "Guide: Mia").click()
    p.deal(page)
    expect(page.locator("#who [data-guide]")).to_be_visible()
    (a, a2), (b, _) = p.pairs_on(page)[:2]
    p.tap(page, a, b)
    p.go_on(page)
    assert page.locator("[data-pointed]").count() == 0
    p.tap(page, a2)
    pointed = page.locator("[data-card]").nth(a)
    expect(pointed).to_have_accessible_name(re.compile("^face down, the guide points here"))
    assert (pointed.inner_html(), page.locator("[data-pointed]").count()) == (
        '<span class="face"></span>',
        1,
    )
    assert p.announced(page)[-1].startswith("The guide points: row 1, column 1")
    p.tap(page, a)
    p.clear_grid(page)
    expect(page.locator("#result-line")).to_have_text("A game with a guide sets no Best.")

    p.go(page, site.url + "go-fish.html")
    p.seat(page, "Mia", "Easy", "Easy")
    p.deal(page)
    for _ in range(2):
        p.until_my_turn(page)
        expect(page.locator("#prompt")).to_contain_text("Ask ")
        assert p.announced(page)[-1] == page.text_content("#prompt")
        rank, asks = (
            page.get_attribute("[data-rank][data-hinted]", "data-rank"),
            saved_game(page).moves,
        )
        page.locator("[data-target][data-hinted]").press("Enter")
        assert saved_game(page).moves[len(asks)][1] == rank


def test_a_match_can_pass_the_turn(visit):
    page = visit(stored=STILL)
    p.seat(page, "Mia", "Sam")
    p.choose_rule(page, "Passes the turn")
    p.deal(page)
    p.tap(page, *p.pairs_on(page)[0])
    expect(page.locator("#scores [aria-current]")).to_have_text("Sam0")
    assert p.announced(page)[-1] == "Sam’s turn."


def test_face_up_matching_lifts_shakes_saves_and_undoes(visit):
    page = visit("#deck=words&play=open", stored=STILL)
    expect(page.locator("[data-card=open]")).to_have_count(12)
    assert "face down" not in str(page.evaluate(p.CARDS))
    (a, a2), (b, _) = p.pairs_on(page)[:2]
    p.tap(page, a)
    assert ", chosen, " in page.evaluate(p.CARDS)[a][1]
    p.tap(page, b)
    expect(page.locator("[data-card]").nth(b)).to_have_attribute("data-nudged", "")
    assert (p.states(page), p.announced(page)[-1][-9:]) == (["open"] * 12, "No match.")
    p.tap(page, a, a2)
    before = page.evaluate(p.CARDS)
    p.button(page, "New game").click()
    p.reload(page)
    p.button(page, "Undo").click()
    assert page.evaluate(p.CARDS) == before
    p.clear_grid(page)
    assert (p.numbers(page), page.is_visible("#review-button")) == (("7", "0", "–"), False)


def test_face_up_is_corrected_when_a_computer_sits_down(visit):
    page = visit()
    p.open_set_up(page)
    p.button(page, "Face up").click()
    p.button(page, "Easy computer").click()
    expect(page.locator("#corrected")).to_have_text(
        "A computer is playing, so the cards lie face down."
    )
    expect(page.locator("#presets [aria-pressed=true]")).to_contain_text("Classic")


def test_little_ones_hear_each_card_see_no_numbers_and_move_up(visit):
    page = visit(script=HEARING, stored=(own := p.still(sound="off", big="on")))
    p.open_set_up(page)
    p.button(page, "Little ones").click()
    p.deal(page)
    p.wait_for(page, "!('waiting' in grid.dataset)")
    p.tap(page, 0)
    assert page.evaluate("spoken") == [["near", d.labels(page)[0]]]
    assert page.evaluate("notes") == 1
    assert page.locator(":is(#turns, #sizes, #today):visible").count() == 0
    sizes = []
    for _ in range(2):
        p.clear_grid(page)
        assert page.locator("#result button:visible").count() == 1
        assert page.locator("#result-title").bounding_box()["width"] == 1
        play_again(page)
        sizes.append(len(p.states(page)) // 2)
    for _ in range(2):
        p.clear_grid(page)
        p.button(page, "New game").click()
    assert [*sizes, len(p.states(page)) // 2] == [2, 4, 4]
    p.open_set_up(page)
    p.button(page, "Classic").click()
    p.deal(page)
    assert (page.get_attribute("html", "data-sound"), page.is_visible("#turns")) == ("off", True)
    assert (p.stored(page, "chosen:settings"), len(p.states(page))) == (own["chosen:settings"], 12)


def test_calm_has_no_confetti_travel_sounds_or_counters(visit, site):
    stored = {"chosen:settings": {"sound": "on", "speed": "tap"}}
    page = visit(script=HEARING, stored=stored, reduced_motion="no-preference")
    p.from_menu(page, "Settings")
    page.get_by_role("group", name="Calm").get_by_role("radio", name="On").check()
    page.keyboard.press("Escape")
    p.clear_grid(page)
    assert page.locator("#turns:visible, .figure:visible, .confetti:visible").count() == 0
    assert page.evaluate("[notes, document.getAnimations().length]") == [0, 0]
    p.go(page, site.url + "go-fish.html")
    p.make_a_move(page)
    assert page.locator(":is(.flight, .score, .count, .pond-count):visible").count() == 0
    assert page.evaluate("[notes, document.getAnimations().length]") == [0, 0]

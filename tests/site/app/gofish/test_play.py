"""Go Fish in Chromium."""

import random
import re

import pytest
from playwright.sync_api import expect

from pairs_core.cards import DECK, RANKS
from pairs_core.gofish import GoFish
from pairs_core.gofish.bots import choose_ask, odds
from pairs_core.gofish.table import table_from_data
from pairs_core.rng import Rng
from pairs_core.text import RANK_NAMES, card_name
from tests.support import players as p
from tests.support.decks import stacked
from tests.support.go_fish import (
    PAGE,
    RANKS_SHOWN,
    at_table,
    game_with_the_largest_hand,
    ranks_of,
    saved_game,
)
from tests.support.marks import long
from tests.support.players import STILL


def test_the_page_opens_on_a_game_of_pairs_against_one_normal_computer(visit):
    page = visit(PAGE, stored=STILL, has_touch=True, reduced_motion="no-preference")
    game = saved_game(page)
    assert (game.players, game.hand_size, game.set_size, game.turn) == (2, 7, 2, 0)
    expect(page.locator("[data-target]")).to_contain_text("Normal")

    def hand_is_shown_sorted():
        p.settle(page)
        assert page.evaluate(RANKS_SHOWN) == ranks_of(saved_game(page).hands[0])

    page.locator("[data-rank]").first.tap()
    assert len(saved_game(page).moves) == 1, "with one opponent an ask is one tap"
    p.play_go_fish(page, hand_is_shown_sorted)
    mine, theirs = saved_game(page).scores
    assert mine + theirs == 26
    result = page.locator("[data-result]")
    assert set(result.locator("li").all_text_contents()) == {f"You{mine}", f"Otter{theirs}"}
    assert f"You: {mine} pair" in p.announced(page)[-1]
    title = "You win!" if mine > theirs else "Otter wins!" if theirs > mine else "share the win!"
    expect(result).to_contain_text(title)

    p.from_menu(page, "Log")
    assert page.inner_text("#log-list").count(" asked ") == len(saved_game(page).moves)
    page.keyboard.press("Escape")
    p.from_menu(page, "Progress")
    tally = [str(int(mine > theirs)), str(int(mine == theirs))]
    assert page.locator("#progress tr", has_text="Normal").inner_text().split()[1:] == tally
    assert page.locator("#progress tr", has_text="You").inner_text().split()[1:] == tally
    page.keyboard.press("Escape")
    p.button(page, "Play again").click()
    assert p.stored(page, "current:gofish")["first"] == 1, "the computer opens the next game"


@pytest.mark.long
def test_four_seats_with_books_are_set_up_remembered_and_fit_a_phone(visit):
    page = visit(PAGE, stored=STILL)
    p.seat(page, "Mia", "Normal", "Hard", "Normal")
    p.choose_way(page, "Classic books")
    p.deal(page)
    p.reload(page)
    game = saved_game(page)
    assert (game.players, game.hand_size, game.set_size, game.give_all) == (4, 5, 4, True)
    assert p.stored(page, "lineup:gofish")["seats"][::2] == [["person", "Mia"], ["hard", ""]]

    def fits():
        assert p.fits_the_screen(page)

    p.play_go_fish(page, fits)
    assert sum(saved_game(page).scores) == 13
    expect(page.locator("[data-result]")).to_contain_text("Mia")


def test_four_players_with_many_pairs_down_fit_a_phone(visit):
    game = GoFish(list(DECK[::3] + DECK[1::3] + DECK[2::3]), 4, 7)
    while game.scores[1] < 14 and not game.over:  # seat 1 never misses if it can help it
        asks = game.legal_asks()
        good = [(t, r) for t, r in asks if (r in ranks_of(game.hands[t])) == (game.turn == 1)]
        game.ask(*(good or asks)[0])
    assert game.scores[1] >= 14
    page = at_table(visit, ["person", "easy", "easy", "easy"], game.deck, game.moves, 7)
    assert page.locator("[data-target='1'] .chip").count() == game.scores[1]
    assert p.fits_the_screen(page)


def test_the_largest_hand_and_everything_else_are_on_a_phone_together(visit):
    game = game_with_the_largest_hand()
    page = at_table(visit, ["person", "easy", "easy", "easy"], game.deck, game.moves, 7, 4)
    assert page.evaluate(RANKS_SHOWN) == RANKS
    assert p.fits_the_screen(page)
    for part in page.locator("[data-rank], [data-target], #pond, #said, .mine .seat").all():
        expect(part).to_be_in_viewport(ratio=1)
    assert min(card.bounding_box()["width"] for card in page.locator("[data-rank]").all()) >= 44


def test_two_people_hand_the_device_over_and_never_see_each_others_cards(visit):
    page = visit(PAGE + "#seats=person-person&ranks=7&set=4&seed=5", stored=STILL)
    hand_overs = []

    def only_the_viewers_hand_is_in_the_page():
        p.settle(page)
        game, markup = saved_game(page), page.content()
        given = [card for event in game.events for card in event.cards]
        hidden = game.pond + game.hands[0] + game.hands[1]
        if page.is_visible("#hand-over"):
            assert page.locator("[data-rank], .face:not(.sets *, .told *, :empty)").count() == 0
            assert f"Player {game.turn + 1}" in page.inner_text("#pass-to")
            hand_overs.append(page.inner_text("#recap"))
            assert page.locator("#recap .told").count() == hand_overs[-1].count(" asked ")
        else:
            viewer = int(page.inner_text(".mine .name")[-1]) - 1
            hidden = [card for card in hidden if card not in game.hands[viewer] + given]
        assert [card for card in hidden if card_name(card) in markup] == []

    only_the_viewers_hand_is_in_the_page()
    p.play_go_fish(page, only_the_viewers_hand_is_in_the_page)
    assert len(hand_overs) > 5
    assert all(" asked " in recap and "had none" in recap for recap in hand_overs[1:])
    expect(page.locator("[data-result]")).to_be_visible()


def test_a_shared_game_resumes_behind_its_hand_over_screen(visit):
    page = at_table(
        visit, ["person", "hard", "person"], stacked("2345K", "6789T", "789TJ", pond="Q")
    )
    p.button(page, "show my cards").click()
    page.click("[data-rank='2']")
    page.click("[data-target='1']")
    p.reload(page)
    expect(page.locator("#pass-to")).to_have_text("Pass to Player 3")
    assert page.locator("[data-rank]").count() == 0


def test_a_computers_secret_draw_is_nowhere_in_the_page(visit):
    page = at_table(
        visit,
        ["normal", "person"],
        stacked("23456", "789TJ", pond="Q"),
        reduced_motion="no-preference",
    )
    p.settle(page)
    page.click("#pond")
    expect(page.locator("#ask .face")).to_be_visible()
    page.click("#pond")
    assert saved_game(page).hands[0][-1][0] == "Q"
    expect(page.locator(".flight.back")).to_have_count(1)
    p.from_menu(page, "Log")
    markup = page.inner_html("main") + page.inner_html("#log") + page.inner_html("#air")
    assert not re.search(r'queen|>Q<|"Q[CDHS]?"|court-Q', markup, re.IGNORECASE)


def test_only_legal_asks_are_offered(visit):
    rng = Rng(0)
    while True:
        game = GoFish(rng.shuffled(DECK), 4, 5, 2, True)
        while not game.over and not (game.turn == 0 and sum(map(bool, game.hands)) == 3):
            game.ask(*rng.choice(game.legal_asks()))
        if len(game.hands[0]) > 1:
            break
    page = at_table(visit, ["person", "easy", "easy", "easy"], game.deck, game.moves)
    assert page.locator("[data-target][aria-disabled=false]").count() == 0
    page.locator("[data-rank]").first.click()
    out = game.hands.index([])
    assert page.locator("[data-target][aria-disabled=false]").count() == 2
    page.click(f"[data-target='{out}']", force=True)
    assert saved_game(page).moves == game.moves


def test_a_whole_game_by_keyboard_from_the_accessibility_tree(visit):
    page = visit(PAGE + "#players=3&ranks=7&seed=9", stored=STILL, script=RECORD_ANNOUNCEMENTS)
    while not page.evaluate("Boolean(document.activeElement.closest('#hand'))"):
        page.keyboard.press("Tab")
    assert page.locator("[data-rank][tabindex='0']").count() == 1
    expect(page.locator(":focus")).to_have_accessible_name(re.compile(r"\w+ of \w+, 1 of \d"))
    page.keyboard.press("Enter")
    expect(page.locator(":focus")).to_have_accessible_name(
        re.compile(r"Ask for \w+: Otter, Normal, \d card")
    )
    page.keyboard.press("Escape")
    expect(page.locator("[data-rank]").first).to_be_focused()
    rng = random.Random(2)
    for _ in range(2000):
        if page.evaluate("document.activeElement.id") == "result":
            break
        assert page.evaluate("Boolean(document.activeElement.closest('.round'))")
        page.keyboard.press(rng.choice(["ArrowLeft", "ArrowRight", "Enter", "Space", "Enter"]))
    heard = " ".join(page.evaluate("heard"))
    asks = [rank for _, rank in saved_game(page).moves]
    assert [
        r.removesuffix("e") if r == "sixe" else r
        for r in re.findall(r"asked \w+ for (\w+)s\.", heard)
    ] == [RANK_NAMES[r] for r in asks]
    assert heard.count(page.text_content("#result-title")) == 1


RECORD_ANNOUNCEMENTS = """
window.heard = [];
new MutationObserver((changes) => changes.forEach(({target, addedNodes}) => {
  if (target.id === 'announcer') addedNodes.forEach((line) => heard.push(line.textContent));
})).observe(document, {childList: true, subtree: true});
"""


def test_the_hint_is_hards_choice_with_its_odds(visit):
    deck = stacked("23456", "6789T", pond="QK")
    page = at_table(visit, ["normal", "person"], deck, [(1, "2"), (0, "7"), (1, "6"), (1, "2")])
    table = table_from_data(p.stored(page, "current:gofish"))
    target, rank = choose_ask("hard", table.view(), table.sitting.rng(4))
    word, tenths = odds(table.view(), target, rank)
    p.button(page, "Hint").click()
    expect(page.locator("[data-rank][data-hinted]")).to_have_attribute("data-rank", rank)
    expect(page.locator("#prompt")).to_have_text(re.compile(rf"Ask Heron for \w+: .*{word}"))
    expect(page.locator("#ask [data-tenths]")).to_have_attribute("data-tenths", str(tenths))


def test_tapping_the_hinted_player_makes_the_hinted_ask(visit):
    page = visit(PAGE + "#players=3&seed=5", stored=STILL)
    target, rank, _ = table_from_data(p.stored(page, "current:gofish")).hint()
    page.locator(f"[data-rank]:not([data-rank='{rank}'])").first.click()
    p.button(page, "Hint").click()
    page.click("[data-target][data-hinted]")
    assert saved_game(page).moves == [(target, rank)]


def test_the_next_person_is_not_named_while_a_hand_is_showing(visit):
    page = at_table(visit, ["person", "person"], stacked("23456", "789TJ", pond="Q"))
    p.play_go_fish(page, taps=2)
    p.settle(page)
    expect(page.locator("#prompt")).to_contain_text("last look")
    assert page.locator(".seat[aria-current]").count() == 0
    assert p.announced(page)[-1].endswith("Tap to go on.")


def test_a_double_tap_does_not_ask_for_the_card_that_slides_under_it(visit):
    page = at_table(visit, ["person", "easy"], stacked("23456", "3789T"))
    box = page.locator("[data-rank='3']").bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2 + 12, box["y"] + 30)
    assert saved_game(page).moves == [(1, "3")]


@pytest.mark.parametrize("viewport", [(320, 568), (667, 375)], ids=str)
def test_a_game_for_two_fits_a_small_screen(visit, viewport):
    size = dict(zip(("width", "height"), viewport))
    page = at_table(
        visit, ["person", "easy"], stacked("A234567", "789TJQK"), [(1, "2")], 7, viewport=size
    )
    assert p.fits_the_screen(page)


@pytest.mark.parametrize(
    ("speed", "beat"), [long("fast", 450), ("normal", 1100), long("slow", 2200)]
)
def test_computers_keep_to_the_chosen_pace_and_wait_behind_a_sheet(visit, speed, beat):
    page = visit(PAGE, stored={"chosen:settings": {"speed": speed}}, held_clock=True)
    page.evaluate("location.hash = 'seats=easy-person&seed=3'")
    expect(page.locator(".name").first).to_have_text("Heron")
    p.settle(page)
    expect(page.locator("#prompt")).to_have_text("Heron’s turn.")
    assert page.locator("[data-rank][aria-disabled=false]").count() == 0
    page.clock.run_for(beat * 24 // 10 - 50)
    expect(page.locator("#said")).to_contain_text("Heron asked you")
    p.from_menu(page, "Log")
    page.clock.run_for(10_000)
    assert saved_game(page).moves == []
    page.keyboard.press("Escape")
    page.clock.run_for(400)
    assert len(saved_game(page).moves) == 1


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", long("مريم عبد الرحمن"), long("W" * 500)]
)
def test_any_name_stays_text_and_keeps_the_layout(visit, name):
    page = visit(PAGE, stored=STILL)
    p.seat(page, name, *[f"{place}{name}" for place in range(3)])
    assert page.evaluate("document.querySelector('#set-up').scrollWidth") <= 375
    p.deal(page)
    assert name[:24] in page.text_content("#pass-to")

    def tidy():
        assert page.locator("img[src]").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        assert page.is_visible("#hand-over") or p.fits_the_screen(page)

    p.play_go_fish(page, tidy, taps=20)

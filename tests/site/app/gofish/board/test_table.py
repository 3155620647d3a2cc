"""What the Go Fish table shows to somebody who cannot read it."""

import itertools

import pytest
from playwright.sync_api import expect

from pairs_core.cards import RANKS
from pairs_core.gofish import shuffled_deck
from pairs_core.saves import tally
from pairs_core.text import card_name
from tests.support import players as p
from tests.support.decks import stacked
from tests.support.go_fish import (
    PAGE,
    RANKS_SHOWN,
    at_table,
    game_with_the_largest_hand,
    saved_game,
)
from tests.support.links import carrying
from tests.support.marks import long

SCREENS = [(320, 568), (375, 667), (568, 320), (844, 390), (768, 1024), (1024, 768), (1366, 650)]
PARTS = ".tile, .seat > *, .pond-count, .speech, #prompt, [data-rank]"


def held(page):
    """With its time stopped, and the deal not yet shown."""
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.reload()
    while not page.locator("html[data-state=ready] #menu").count():
        page.clock.run_for(5)
    return page


def next_step(page):
    before = len(p.announced(page)), page.inner_text("#said"), page.inner_html("#remark")
    while (len(p.announced(page)), page.inner_text("#said"), page.inner_html("#remark")) == before:
        page.clock.run_for(400)


def slot(page, part):
    return page.get_attribute(part, "data-slot")


def test_the_deal_an_ask_its_answer_and_the_draw_are_each_a_picture(visit):
    deck = stacked("77234", "2689J", "5TJQK", pond="A")
    page = held(at_table(visit, ["person", "easy", "easy"], deck))
    assert (page.locator("#hand .face").count(), page.evaluate(RANKS_SHOWN)) == (5, "234")
    assert (page.inner_text("#pond-count"), page.locator("#shoal .back").count()) == ("37", 8)
    next_step(page)
    assert (page.locator("#hand .face").count(), page.locator(".mine .chip").count()) == (3, 1)
    assert page.locator("[data-leads]").count() == 0, "nobody leads before the first ask"

    page.click("[data-rank='2']")
    page.click("[data-target='1']")
    page.clock.run_for(50)
    assert (slot(page, "#ask .tail"), slot(page, "#ask .arrow")) == ("near", "left")
    assert page.locator("#ask [href='#rank-2']").count() == 1
    assert page.get_attribute("#ask", "data-answer") == ""
    next_step(page)
    assert (page.get_attribute("#ask", "data-answer"), slot(page, "#remark > *")) == ("yes", "left")
    assert page.get_attribute(".mine .token", "data-mood") == "win"
    next_step(page)
    assert page.locator(".seat[data-leads] .name").all_inner_texts() == ["You"]

    page.click("[data-rank='3']")
    page.click("[data-target='2']")
    next_step(page)
    assert (page.get_attribute("#ask", "data-answer"), slot(page, "#remark > *")) == ("no", "right")
    card = page.locator("#shoal .back").last.element_handle()
    card.click()
    assert not card.evaluate("card => card.isConnected"), "the card that was tapped leaves"
    assert page.locator("[data-rank='A'] .fished").count() == 1, "and is the top one"
    assert page.inner_text(".seat[aria-current] .name") == "Otter"


def test_a_card_is_drawn_for_whoever_does_not_tap_and_a_refill_is_shown(visit):
    deck = stacked("22334", "5689J", pond="4TQKA7")
    page = held(at_table(visit, ["person", "easy"], deck))
    page.click("[data-rank='4']")
    next_step(page)
    page.clock.run_for(2000)
    assert page.inner_text("#pond-count") == "42"
    page.clock.run_for(1000)
    expect(page.locator("#remark")).to_have_text("Got it!")
    page.clock.run_for(2000)
    assert page.locator("#remark .back").count() == page.locator(".fished").count() == 5


@pytest.mark.long
def test_open_hands_are_never_passed_and_the_end_shows_every_score(visit):
    page = visit(
        PAGE + "#seats=person-person-easy&hands=open&deck=animals&ranks=7&cards=5&seed=4",
        stored=p.STILL,
    )
    seen = set()

    def people_show_their_cards_and_the_computer_does_not():
        p.settle(page)
        assert page.is_hidden("#hand-over")
        other = int(page.get_attribute("[data-open]", "data-target"))
        ranks = {card[0] for card in saved_game(page).hands[other]}
        assert page.locator("[data-open] .fan .picture").count() == len(ranks)
        assert page.locator("[data-target='2'] .fan .face").count() == 0
        seen.add(other)

    p.play_go_fish(page, people_show_their_cards_and_the_computer_does_not)
    game = saved_game(page)
    assert seen == {0, 1}
    scores = page.locator("#standings .score").all_inner_texts()
    assert list(map(int, scores)) == sorted(game.scores, reverse=True)
    assert page.locator(".winner").count() == len(game.winners)
    for viewport in (p.PHONE, {"width": 667, "height": 375}):
        page.set_viewport_size(viewport)
        assert p.fits_the_screen(page)


def test_a_fished_card_is_pointed_out_to_its_owner_and_nobody_else(visit):
    deck = stacked("23456", "789TJ", pond="QK")
    page = at_table(visit, ["person", "person"], deck, [(1, "2"), (0, "7")])
    queen = card_name(saved_game(page).hands[0][-1])
    assert queen not in page.content()
    p.button(page, "show my cards").click()
    assert page.locator("[data-rank]:has(.fished)").get_attribute("data-rank") == "Q"
    assert queen in page.inner_text("#said")
    assert queen in p.announced(page)[0]
    assert page.locator("#remark [href='#rank-Q']").count()


def test_the_pointing_hand_teaches_each_tap_once(visit):
    page = at_table(visit, ["person", "easy", "easy"], stacked("23456", "789TJ", "789TJ", pond="Q"))
    table = page.locator("#table")
    p.settle(page)
    for lesson, tap in (("card", "[data-rank]"), ("player", "[data-target]"), ("pond", "#pond")):
        expect(table).to_have_attribute("data-teach", lesson)
        page.locator(tap).first.click()
    page.evaluate("location.hash = 'players=3&seed=1'")
    p.reload(page)

    def never_again():
        assert table.get_attribute("data-teach") is None

    p.play_go_fish(page, never_again, taps=12)


def test_the_rules_of_a_shared_deal_can_be_read(visit):
    page = visit(PAGE + "#players=3&seed=1&set=4&give=one&ranks=7&turn=asked&refill=1&deck=food")
    p.from_menu(page, "Rules")
    rules = page.locator("#rules dd").all_inner_texts()
    assert {"Short: 7 ranks", "Whoever was asked", "One card", "Food"} <= set(rules)


def overlapping(page):
    boxes = page.locator(PARTS).evaluate_all(
        "(all) => all.map((e) => [e.className || e.outerHTML.slice(0, 30),"
        " e.getBoundingClientRect().toJSON()])"
    )
    return [
        (name, other)
        for (name, a), (other, b) in itertools.combinations(boxes, 2)
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) > 1
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1
    ]


@pytest.mark.long
@pytest.mark.parametrize("others", ["easy", "person"])
def test_the_fullest_table_fills_every_screen_and_nothing_overlaps(visit, others):
    game = game_with_the_largest_hand()
    kinds, rules = ["person"] + [others] * 3, {"open_hands": True}
    moves = next(game.moves[:n] for n in range(len(game.moves), 0, -1) if turn_after(game, n) == 0)
    page = at_table(visit, kinds, game.deck, moves, 7, 4, rules)
    assert len(page.evaluate(RANKS_SHOWN)) >= len(RANKS) - 1
    for moment in ("an answer", "a hint"):
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            assert overlapping(page) == [], (moment, width)
            assert p.fits_the_screen(page), (moment, width)
            pond, hand = (page.locator(part).bounding_box() for part in ("#pond", "#hand"))
            assert pond["width"] * pond["height"] < hand["width"] * hand["height"], (moment, width)
        p.button(page, "Hint").click()


# Moves the arrow and the remark to every seat in turn, and lists whatever a bubble then covers.
COVERED = """() => {
  const part = (query) => document.querySelector(query);
  const box = (query) => part(query).getBoundingClientRect();
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const slots = [...document.querySelectorAll('.place')].map((place) => place.dataset.slot);
  const [story, arrow, found] = [box('.story'), part('#ask .arrow'), []];
  for (const to of slots) for (const speaker of slots) {
    [arrow.dataset.slot, part('#remark > *').dataset.slot] = [to, speaker];
    const [ask, remark] = [box('#ask .speech'), box('#remark .speech')];
    const turn = parseFloat(getComputedStyle(arrow).rotate) * Math.PI / 180;
    const along = (share, half) => {
      const x = story.left + story.width / 2 + Math.cos(turn) * arrow.offsetWidth * share;
      const y = story.top + story.height / 2 + Math.sin(turn) * arrow.offsetWidth * share;
      return {left: x - half, right: x + half, top: y - half, bottom: y + half};
    };
    const shaft = [.2, .4, .6, .8, 1].map((share) => along(share, 2));
    if (meet(ask, remark)) found.push(`the ask, by ${speaker}`);
    if (shaft.some((point) => meet(point, remark))) found.push(`the arrow to ${to}, by ${speaker}`);
    const neck = along(1 - arrow.offsetHeight * .7 / arrow.offsetWidth, 0);
    if (meet(neck, ask)) found.push(`the head of the arrow to ${to}`);
    if (remark.left < 0 || remark.right > innerWidth) found.push(`the edge, by ${speaker}`);
  }
  return found;
}"""


@pytest.mark.parametrize("players", [long(2), long(3), long(4), long(5), 6])
def test_no_bubble_covers_another_or_the_arrow_and_the_hand_is_the_largest_thing(visit, players):
    page = held(at_table(visit, ["person"] + ["easy"] * (players - 1), shuffled_deck(4)))
    for choice in ["[data-rank]", "[data-target]"][: players - 1]:
        page.locator(choice).first.click()
    next_step(page)
    for width, height in [(375, 553), *SCREENS]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(COVERED) == [], (width, height)
        assert p.fits_the_screen(page), (width, height)
    page.set_viewport_size(p.PHONE)
    hand, *others = (page.locator(part).bounding_box() for part in ("#hand", "#pond", "#opponents"))
    assert all(hand["height"] > other["height"] for other in others)


@pytest.mark.parametrize("speed", ["tap", long("fast")])
def test_a_decks_question_stays_long_enough_to_read(visit, speed):
    deck = {"name": "x", "items": [[f"le mot {n}"] for n in range(13)], "languages": ["fr", ""]}
    link = f"{PAGE}#players=2&seed=1&deck=own&{carrying(deck)}"
    page = visit(link, stored=p.still(speed=speed), held_clock=True)
    p.settle(page)
    page.locator("[data-rank]").first.click()
    page.clock.run_for(60_000 if speed == "tap" else 3000)
    expect(page.locator("#ask .question")).to_be_visible()
    if speed == "tap":
        expect(page.locator("#prompt")).to_have_text("Tap to go on.")
        page.click("#pond")
    else:
        page.clock.run_for(1500)
    expect(page.locator("#remark [lang=fr]")).to_be_visible()


def turn_after(game, asks):
    replayed = type(game)(game.deck, 4, 7, 4, True)
    for move in game.moves[:asks]:
        replayed.ask(*move)
    return replayed.turn


def test_a_double_tap_does_not_skip_the_answer(visit):
    page = held(at_table(visit, ["person", "easy"], stacked("23456", "2789T")))
    page.dblclick("[data-rank='2']")
    assert page.inner_text("#said") == "You asked Otter for twos."


def test_a_game_left_while_its_last_ask_is_shown_is_counted(visit):
    deck, rules = stacked("22334", "4689J"), {"ends": "first"}
    page = held(at_table(visit, ["person", "easy"], deck, rules=rules))
    page.click("[data-rank='4']")
    p.button(page, "New game").click()
    assert tally.totals(p.stored(page, "results:gofish:easy"), 2) == [1, 1, 0]


def test_the_table_opens_on_one_instruction_and_few_controls(visit):
    page = visit(PAGE, stored=p.STILL)
    p.settle(page)
    assert page.locator(".talk p").all_inner_texts() == ["", "Your turn. Tap a card to ask for it."]
    assert page.locator("main [data-do]:visible").count() == 3
    card = page.locator("[data-rank]").last.bounding_box()
    assert card["y"] + card["height"] < p.PHONE["height"] - 12
    page.locator("[data-target]").click(force=True)  # it sits between two buttons
    expect(page.locator("#prompt")).to_contain_text("Tap one of your cards first")


def test_the_sentence_that_stays_explains_a_fished_pair(visit):
    page = at_table(visit, ["person", "easy"], stacked("23456", "789TJ", pond="3"))
    page.click("[data-rank='2']")
    p.settle(page)
    said = page.inner_text("#said")
    assert said.index("go fish") < said.index("drew") < said.index("pair of threes")


def test_with_open_hands_the_hint_and_the_lesson_point_at_the_hand_that_has_the_card(visit):
    deck, kinds = stacked("23456", "789TJ", "789TJ", "5789T"), ["person"] * 4
    page = at_table(visit, kinds, deck, rules={"open_hands": True})
    p.settle(page)
    expect(page.locator("[data-rank][data-pointed]")).to_have_attribute("data-rank", "5")
    page.click("[data-rank='5']")
    expect(page.locator("[data-target='3']")).to_be_focused()
    p.button(page, "Hint").click()
    assert page.locator("[data-hinted]").evaluate_all(
        "(all) => all.map((e) => e.dataset.target ?? e.dataset.rank)"
    ) == ["3", "5"]


def test_with_open_hands_the_hint_says_when_nobody_has_the_card(visit):
    page = at_table(visit, ["person"] * 2, stacked("23456", "789TJ"), rules={"open_hands": True})
    p.button(page, "Hint").click()
    expect(page.locator("#prompt")).to_contain_text("Nobody has a card like yours")
    assert page.locator("[data-hinted]").count() == 0

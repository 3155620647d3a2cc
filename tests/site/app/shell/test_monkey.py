"""Seeded inputs to each game: no error, and the page always agrees with the rules."""

import json
import re
from functools import lru_cache
from pathlib import Path

import pytest

from pairs_core.cards import SUITS
from pairs_core.gofish import table as gofish
from pairs_core.pairs import table as pairs
from pairs_core.text import card_name
from tests.support import players as p

MONKEY = Path(__file__).with_name("monkey.js").read_text("utf-8")
INPUTS_BETWEEN_RELOADS = 500


@lru_cache(maxsize=8)
def replayed(rules, saved):
    return rules.table_from_data(json.loads(saved)["value"])


def check_pairs(seen):
    table = replayed(pairs, seen["saved"])
    assert seen["numbers"] == [table.game.turns, table.game.left]
    shown = [(state, label.split(",")[0]) for state, label in seen["cards"]]
    assert shown == [(s, card_name(card) if card else "face down") for s, card, _ in table.faces()]
    return table


def check_hand(seen, game, hand):
    """There is a button for each rank that is held, and for each card that an open family lacks."""
    ranks = list(dict.fromkeys(card[0] for card in hand))
    if game.asks != "card":
        assert (seen["ranks"], seen["families"]) == (ranks, [])
        return
    missing = [[rank + suit for suit in SUITS if rank + suit not in hand] for rank in ranks]
    assert (seen["families"], seen["ranks"] in [[], *missing]) == (ranks, True)


def check_go_fish(seen):
    table = replayed(gofish, seen["saved"])
    game = table.game
    viewers = {seen["viewer"]} - {None}
    assert viewers <= set(table.people)
    assert not seen["shownUnasked"] or table.has_no_secrets, seen
    assert seen["numbers"] == [len(game.pond)] or (seen["showing"] and game.moves)
    if seen["showing"] or not (viewers or game.moves):  # the deal waits for the first hand-over
        assert not (seen["canAsk"] and game.moves)
        return table
    check_hand(seen, game, [card for seat in viewers for card in game.hands[seat]])
    assert seen["canAsk"] == (viewers == {game.turn} and not game.over)
    assert set(seen["offered"]) <= {seat for seat, _ in game.legal_asks() if seen["canAsk"]}
    for seat, label in seen["others"]:
        assert f", {len(game.hands[seat])} card" in label
        assert re.search(f", {game.scores[seat]} (pair|book|famil)", label)
    return table


@pytest.mark.parametrize(
    ("path", "game", "check"),
    [("", "pairs", check_pairs), ("go-fish.html", "gofish", check_go_fish)],
)
def test_monkey(visit, pytestconfig, path, game, check):
    reloads = 10 if pytestconfig.getoption("--long") else 1
    page = visit(path, script=MONKEY, real_frames=True)
    finished, tables = set(), set()
    for _ in range(reloads):
        for seen in json.loads(page.evaluate(f"monkey('{game}', {INPUTS_BETWEEN_RELOADS})")):
            table = check(seen)
            assert (seen["result"], seen["injected"]) == (table.over and not seen["showing"], 0)
            tables.add(tuple(seat.kind for seat in table.seats))
            finished |= {table.sitting.key} if table.over else set()
        p.reload(page)
        saved = p.stored(page, f"current:{game}")
        assert saved["moves"] == table.moves
    # The monkey got somewhere: it finished games and, given time, changed the players.
    assert len(finished) > (10 if reloads == 10 else 0)
    assert len(tables) > 1 or reloads == 1

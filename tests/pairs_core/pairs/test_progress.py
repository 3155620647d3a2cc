"""The history of games played alone: its chart, its trend and its list."""

import pytest

from pairs_core.pairs import Pairs, deal
from pairs_core.pairs.bots import choose_flip
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.progress import MOST_LISTED, trend
from pairs_core.pairs.review import par
from pairs_core.rng import Rng, derive_seed
from tests.support import backup
from tests.support.worlds import Device, clear


def blocks(session, kind):
    return [block for block in PAIRS.progress(session.world) if block.kind == kind]


def after(*misses):
    session = Device().open()
    for count in misses:
        clear(session, count)
        session.new_game()
    return session


def over_par(level, seed):
    game = Pairs(deal(6, seed))
    while not game.over:
        game.flip(choose_flip(level, game.view(), Rng(derive_seed(seed, game.turns))))
    return game.turns - par(game)


def test_games_on_par_are_flat_however_many_turns_they_took():
    session = after(0, 0, 1, 3)
    assert blocks(session, "chart")[0].rows == [(0, 0), (0, 0), (0, 0), (2, 0)]
    assert blocks(session, "aside")[0].words == "Play 6 more games to see a trend."


@pytest.mark.parametrize(
    ("misses", "sentence"),
    [
        ([6, 5, 7, 6, 6, 1, 2, 1, 1, 2], "You are improving: 0.4 turns over par in your last 5"),
        ([1, 2, 1, 1, 2, 6, 5, 7, 6, 6], "You are further from par: 5.0"),
        ([1, 6, 2, 5, 1, 1, 5, 1, 4, 2], "No clear change: 1.8"),
    ],
)
def test_the_trend_in_a_sentence(misses, sentence):
    assert blocks(after(*misses), "aside")[0].words.startswith(sentence)


@pytest.mark.parametrize("games", [10, 30])
def test_a_steady_player_is_seldom_told_of_a_trend(games):
    results, rng = [over_par("easy", seed) for seed in range(300)], Rng(1)
    told = [trend([rng.choice(results) for _ in range(games)]) for _ in range(1000)]
    assert 1000 - told.count(0) < 50


def test_recent_games_are_bounded_open_by_their_links_and_are_in_the_backup():
    session = after(*[n % 5 for n in range(40)])
    other = Device(2).open()
    backup.restore_backup(other.world, backup.make_backup(session.store).encode())
    [listed] = blocks(other, "links")
    assert (len(listed.rows), listed.rows) == (MOST_LISTED, blocks(session, "links")[0].rows)
    title, detail, address = listed.rows[0]
    assert (title, detail) == ("6 pairs: 10 turns, par 7", "4 Oct 2024")
    assert other.open_link(address.removeprefix("./")) == ""
    assert (other.table.over, other.table.game.turns) == (True, 10)
    assert "does not have that game" in other.open_link("#review=1")

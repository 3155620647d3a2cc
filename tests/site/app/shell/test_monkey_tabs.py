"""Seeded real taps, double taps and keys in three tabs, with reloads, closing and Back."""

import random
import time
from pathlib import Path

import pytest

from pairs_core.gofish import table as gofish
from pairs_core.pairs import table as pairs
from pairs_core.saves import tally
from tests.support import players as p

MONKEY = Path(__file__).with_name("monkey.js").read_text("utf-8")
INPUTS = 450
MOST_MOVES_IN_A_SLIP = 2
TWO_PEOPLE = {
    "lineup:gofish": {"seats": [["person", "Mia"], ["person", "Sam"]]},
    "chosen:gofish": {"set_size": 4, "ranks": 7},
}
GAMES = {
    "pairs": ("", pairs, {}, "results:pairs:"),
    "gofish": ("go-fish.html", gofish, TWO_PEOPLE, "wins:gofish:Mia"),
}


class Monkey:
    def __init__(self, visit, site, game):
        path, self.rules, stored, self.results = GAMES[game]
        self.game, self.url, self.help = game, site.url + path, site.url + "help.html"
        self.rng = random.Random(3)
        first = visit(path, stored=p.STILL | stored, script=MONKEY, real_frames=True)
        self.tabs = [first] + [p.second_tab(first, self.url) for _ in range(2)]
        self.tab, self.point = first, None
        self.furthest, self.finished, self.revealed = {}, set(), 0
        self.slip = None  # the key of a deal that Undo or another deal may now delete

    def look(self):
        """Checks the games. It tries again, since news of other tabs takes a moment to arrive."""
        deadline = time.monotonic() + 10
        while True:
            seen = self.tab.evaluate("(game) => look(game)", self.game)
            try:
                return seen | {"table": self.check_games(seen)}
            except AssertionError:
                if time.monotonic() > deadline:
                    raise

    def check_games(self, seen):
        piles = {}
        for name, entry in seen["stored"].items():
            if name.startswith(f"games:{self.game}:"):
                assert entry["game"]["key"] not in piles, "a game is in two piles"
                piles[entry["game"]["key"]] = entry["game"] | {"pile": name.split(":")[2]}
        for key, moves in self.furthest.items():
            if key in piles:
                assert piles[key]["moves"][: len(moves)] == moves, "a game went backwards"
            else:
                assert key == self.slip, "a begun game was lost"
                assert key != seen["saved"]["key"], "the game on the table was lost"
        done = [game for game in piles.values() if game["pile"] == "done"]
        assert [game["over"] for game in piles.values()].count(True) == len(done)
        tallies = [value for name, value in seen["stored"].items() if name.startswith(self.results)]
        assert sum(tally.totals(value, 2)[0] for value in tallies) == len(
            [g for g in done if self.counts(g)]
        )

        table = self.rules.table_from_data(piles.get(seen["saved"]["key"], seen["saved"]))
        game = table.game
        assert seen["showing"] or seen["numbers"] == (
            [len(game.pond)] if self.game == "gofish" else [game.turns, game.left]
        )
        self.furthest = {key: game["moves"] for key, game in piles.items()}
        self.finished = {game["key"] for game in done}
        is_slip = seen["offersUndo"] and table.moves_by_people() <= MOST_MOVES_IN_A_SLIP
        self.slip = seen["saved"]["key"] if is_slip else None
        return table

    def counts(self, game):
        if self.game == "pairs":
            return game["verdict"] in ("best", "counted")
        return game["origin"] != "replay" and ["person", "Mia"] in game["seats"]

    def tap(self, point, count=1):
        self.point = point
        self.tab.mouse.click(*point, click_count=count)

    def step(self, seen):
        """Makes one input. Returns whether it could have asked to see a hand."""
        chance, rng = self.rng.random(), self.rng
        if chance < 0.03:
            self.tab, self.point = rng.choice(self.tabs), None
        elif chance < 0.045:
            self.go_away_and_return(rng.choice(["reload", "close", "back"]))
        elif chance < 0.09 or seen["inSheet"]:
            if seen["controls"]:  # a long sheet may be scrolled past them all
                self.tap(rng.choice(seen["controls"]), rng.choice([1, 2]))
            else:
                self.tab.keyboard.press("Escape")
            self.point = None if seen["inSheet"] else self.point
        elif chance < 0.2:
            self.tab.keyboard.press(rng.choice(["Enter", "Space", "ArrowRight", "Escape"]))
        elif chance < 0.35 and self.point:
            self.tap(self.point, rng.choice([1, 2]))
        elif chance < 0.36 and seen["table"].in_progress:
            self.point = None
            self.tab.evaluate("(game) => finish(game)", self.game)
            return True
        elif chance < 0.4 and seen["table"].in_progress:
            self.point = None
            self.tab.evaluate("document.getElementById('new-game').click()")
        elif seen["reveal"] and chance < 0.8:
            self.tap(seen["reveal"][0])
            self.revealed += 1
            return True
        elif seen["cards"]:
            self.tap(rng.choice(seen["cards"]))
        elif seen["table"].over:
            self.tap(rng.choice(seen["controls"]))
        else:
            self.tab.evaluate("passTime()")
        return False

    def go_away_and_return(self, how):
        self.point = None
        if how == "reload":
            p.reload(self.tab)
        elif how == "back":
            p.leave(self.tab, self.help)
            p.come_back(self.tab)
        else:
            self.tabs.remove(self.tab)
            self.tabs.append(p.second_tab(self.tab, self.url))
            self.tab.close()
            self.tab = self.tabs[-1]


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_monkey_in_several_tabs(visit, site, game):
    monkey = Monkey(visit, site, game)
    seen = monkey.look()
    for _ in range(INPUTS):
        tab, viewer = monkey.tab, seen["viewer"]
        deliberate, seen = monkey.step(seen), monkey.look()
        if len(getattr(seen["table"], "people", ())) > 1 and tab is monkey.tab:
            assert deliberate or seen["viewer"] in (None, viewer), "a hand was shown unasked"

    others = set(monkey.furthest) - monkey.finished - {seen["saved"]["key"]}
    p.reload(monkey.tab)
    p.from_menu(monkey.tab, "Unfinished games")
    listed = monkey.tab.locator("#game-list button").evaluate_all(
        "(all) => all.map((b) => b.value)"
    )
    assert set(map(int, listed)) == others
    assert (len(others) > 2, len(monkey.finished) > 1) == (True, True)
    assert game == "pairs" or monkey.revealed > 10

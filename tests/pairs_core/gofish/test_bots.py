"""The Go Fish computer players: legal, honest, truthful in hints, and ordered by strength."""

import copy
import json
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

import pytest

from pairs_core.cards import DECK, RANKS, in_order
from pairs_core.errors import IllegalMove, InvalidOption
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import choose_ask, hint
from pairs_core.gofish.inference import CERTAIN, Beliefs
from pairs_core.gofish.rules import HAND_SIZES, PLAYER_COUNTS, SET_SIZES
from pairs_core.rng import Rng, derive_seed
from pairs_core.seats import LEVELS
from tools.bench.gofish import play, recall_ask
from tools.bench.strength import share_of_wins
from tools.interpreters import run_on_micropython

Rules = tuple[int, int, int, bool]

RULE_SETS: list[Rules] = list(product(PLAYER_COUNTS, HAND_SIZES, SET_SIZES, (False, True)))
MOST_MOVES = 2000
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=str)
every_level = pytest.mark.parametrize("level", LEVELS)


def dealt(*hands: str, set_size: int = 2) -> GoFish:
    """A game with these ranks in the hands, and the rest in the pond, kings on top."""
    rest = list(DECK)
    top = []
    for ranks in zip(*hands):
        for rank in ranks:
            top.append(next(card for card in rest if card[0] == rank))
            rest.remove(top[-1])
    return GoFish(top + rest[::-1], len(hands), len(hands[0]), set_size)


def positions(rules: Rules, levels: Sequence[str] = ("easy", "hard", "normal")) -> Iterator[GoFish]:
    """One game, before each of its moves."""
    seed = RULE_SETS.index(rules)
    game = GoFish(shuffled_deck(seed), *rules)
    while not game.over:
        assert len(game.moves) < MOST_MOVES
        yield game
        rng = Rng(derive_seed(seed, len(game.moves)))
        game.ask(*choose_ask(levels[game.turn % len(levels)], game.view(game.turn), rng))


def holds(game: GoFish, seat: int, rank: str) -> bool:
    return any(card[0] == rank for card in game.hands[seat])


def choices(level: str, game: GoFish) -> set[tuple[int, str]]:
    return {choose_ask(level, game.view(game.turn), Rng(seed)) for seed in range(60)}


@pytest.mark.parametrize("level", ["expert", "Hard", "person", None])
def test_an_unknown_level_is_refused(level: str) -> None:
    with pytest.raises(InvalidOption, match="level"):
        choose_ask(level, GoFish(shuffled_deck(0)).view(0), Rng(0))


@every_level
def test_a_view_with_no_legal_ask_is_refused(level: str) -> None:
    fresh = GoFish(shuffled_deck(0))
    *_, finished = positions(RULE_SETS[0])
    for view in (fresh.view(1), fresh.view(None), finished.view(finished.turn)):
        with pytest.raises(IllegalMove):
            choose_ask(level, view, Rng(0))
        with pytest.raises(IllegalMove):
            hint(view, Rng(0))


@every_level
def test_a_computer_that_lost_its_only_seven_asks_for_a_rank_it_still_holds(level: str) -> None:
    game = dealt("7A234", "789TJ")
    game.ask(1, "7")
    game.ask(1, "A")
    assert game.turn == 1
    assert choices(level, game) <= {(0, rank) for rank in "89TJ"}


@every_rule_set
def test_swapping_unseen_cards_changes_no_choice(rules: Rules) -> None:
    for game in positions(rules):
        if len(game.moves) % 7:
            continue
        swapped = copy.copy(game)
        others = [seat for seat in range(game.players) if seat != game.turn]
        unseen = Rng(1).shuffled(game.pond + [c for seat in others for c in game.hands[seat]])
        swapped.hands = list(game.hands)
        for seat in others:
            swapped.hands[seat] = in_order([unseen.pop() for _ in game.hands[seat]])
        swapped.pond, swapped.deck = unseen, []
        for level in LEVELS:
            first, second = (choose_ask(level, g.view(g.turn), Rng(5)) for g in (game, swapped))
            assert first == second


@every_rule_set
@pytest.mark.parametrize("levels", [["easy"], ["normal"], ["hard"], LEVELS], ids="-".join)
def test_every_game_ends_even_with_one_seed_for_all_moves(rules: Rules, levels: list[str]) -> None:
    game = GoFish(shuffled_deck(100 + RULE_SETS.index(rules)), *rules)
    while not game.over:
        assert len(game.moves) < MOST_MOVES
        ask = choose_ask(levels[game.turn % len(levels)], game.view(game.turn), Rng(7))
        assert ask in game.legal_asks()
        game.ask(*ask)


@every_rule_set
def test_what_hard_takes_as_proved_is_true(rules: Rules) -> None:
    for game in positions(rules):
        beliefs = Beliefs(game.view(game.turn))
        for seat, (number, rank) in product(beliefs.opponents, enumerate(RANKS)):
            assert beliefs.chance(seat, number) != (0 if holds(game, seat, rank) else CERTAIN)


@every_rule_set
def test_a_hint_is_hards_choice_with_a_true_reason(rules: Rules) -> None:
    for game in positions(rules):
        view = game.view(game.turn)
        target, rank, reason = hint(view, Rng(len(game.moves)))
        assert (target, rank) == choose_ask("hard", view, Rng(len(game.moves)))
        assert (reason == "only") == (len(view.legal_asks()) == 1)
        if reason in ("asked", "deduced"):
            assert holds(game, target, rank)
        elif reason != "only":
            beliefs = Beliefs(view)
            best = max(beliefs.chance(s, RANKS.index(r)) for s, r in view.legal_asks())
            assert reason in ("likely", "quiet")
            assert reason == "likely" or beliefs.chance(target, RANKS.index(rank)) < best
            if best == CERTAIN:
                # The one cause to leave a sure card: a third player could take the whole book.
                assert (reason, game.set_size) == ("quiet", 4)
                assert game.players > 2


def test_a_card_that_was_asked_for_is_taken() -> None:
    game = dealt("7A234", "5689T", "7A56J")
    game.ask(1, "7")
    game.ask(0, "8")
    assert hint(game.view(2), Rng(0)) == (0, "7", "asked")
    assert choices("normal", game) == {(0, "7")}
    assert len(choices("easy", game)) > 1


def test_hard_takes_a_sure_card_that_completes_a_book() -> None:
    game = dealt("7A234", "5689T", "777A5", set_size=4)
    game.ask(1, "7")
    game.ask(0, "8")
    assert choices("hard", game) == {(0, "7")}


def test_with_two_players_and_no_pond_every_card_is_certain() -> None:
    games = (game for rules in RULE_SETS if rules[0] == 2 for game in positions(rules))
    reasons = {hint(game.view(game.turn), Rng(0))[2] for game in games if not game.pond}
    assert "deduced" in reasons
    assert reasons <= {"only", "asked", "deduced"}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_an_ask_that_has_just_failed_is_not_repeated(level: str) -> None:
    game = dealt("7A234", "5689T")
    game.ask(1, "7")
    game.ask(0, "8")
    assert (1, "7") not in choices(level, game)


@every_rule_set
def test_recall_is_never_wrong_when_it_does_not_guess(rules: Rules) -> None:
    class Spy(Rng):
        def choice(self, items):  # type: ignore[no-untyped-def]
            self.options = items
            return items[0]

    spy = Spy(0)
    for game in positions(rules):
        recall_ask(game.view(game.turn), spy)
        if spy.options != game.legal_asks():
            assert all(holds(game, *ask) for ask in spy.options)


@pytest.mark.parametrize("set_size", SET_SIZES)
@pytest.mark.parametrize(("level", "below"), [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_three_of_the_one_below(set_size: int, level: str, below: str) -> None:
    share = share_of_wins(partial(play, set_size), level, [below] * 3, games=120)
    assert share.mean - share.margin > 1 / 4


def test_the_match_runner_rotates_seats_and_splits_ties() -> None:
    assert share_of_wins(lambda names, seed: [1, 1, 0, 0], "a", "bcd", 8).mean == 1 / 4
    assert share_of_wins(lambda names, seed: [n == "a" for n in names], "a", "bc", 6).mean == 1


def test_micropython_makes_the_same_choices() -> None:
    setup = """
import json
from pairs_core.gofish import GoFish, shuffled_deck
from pairs_core.gofish.bots import choose_ask
from pairs_core.rng import Rng, derive_seed

def play(seed, rules):
    game = GoFish(shuffled_deck(seed), *rules)
    while not game.over:
        level = ("easy", "hard", "normal")[game.turn % 3]
        game.ask(*choose_ask(level, game.view(game.turn), Rng(derive_seed(seed, len(game.moves)))))
    print(json.dumps(game.moves))
"""
    steps = [f"play({seed}, {rules})" for seed, rules in enumerate(RULE_SETS)]
    lines = run_on_micropython([setup, *steps]).splitlines()
    for rules, line in zip(RULE_SETS, lines, strict=True):
        *_, game = positions(rules)
        assert [tuple(move) for move in json.loads(line)] == game.moves

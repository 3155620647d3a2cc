"""Whether the odds that come with a Go Fish hint match what happens."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from pairs_core.gofish import GoFish
from pairs_core.gofish.bots import odds
from pairs_core.gofish.rules import PLAYER_COUNTS, SET_SIZES, matching
from pairs_core.rng import derive_seed
from pairs_core.seats import LEVELS
from tools.bench.gofish import SET_NAMES, asks_in, can_deal, deal
from tools.bench.house_rules import RULES
from tools.bench.strength import print_table

WORDS = ("certain", "likely", "long shot")
OPPONENTS = ("random", *LEVELS)
GAMES_PER_TABLE = 60


@dataclass(frozen=True)
class Forecast:
    """The odds of one ask, whether it found a card, and the kinds of game that it was made in."""

    word: str
    tenths: int
    found: bool
    kinds: tuple[str, ...]


def forecasts(games_per_table: int, asker: str = "hard") -> Iterator[Forecast]:
    """One seat's asks under each rule, at each table, against each kind. Hard's are the hints."""
    tables = product(RULES, PLAYER_COUNTS, SET_SIZES, OPPONENTS, range(games_per_table))
    for number, (rule, players, set_size, opponent, _) in enumerate(tables):
        if not can_deal(players, RULES[rule]):
            continue
        seed = derive_seed(0, number)
        game = deal(seed, players, set_size, **RULES[rule])
        kinds = f"{players} players, {SET_NAMES[set_size]}", f"Against {opponent.title()}", rule
        yield from forecasts_in(game, seed, asker, opponent, kinds)


def forecasts_in(
    game: GoFish, seed: int, asker: str, opponent: str, kinds: tuple[str, ...] = ()
) -> Iterator[Forecast]:
    """Plays a game out, and yields the forecast for each ask of one seat, which the seed picks."""
    names = [opponent] * len(game.hands)
    seat = seed % len(names)
    names[seat] = asker
    for target, wanted in asks_in(game, names, seed):
        if game.turn == seat:
            found = bool(matching(game.hands[target], wanted))
            yield Forecast(*odds(game.view(seat), target, wanted), found, kinds)


def by_kind(made: Iterable[Forecast]) -> dict[str, list[Forecast]]:
    groups = defaultdict(list)
    for forecast in made:
        for kind in ("All", *forecast.kinds):
            groups[kind].append(forecast)
    return dict(sorted(groups.items()))


def rate(made: list[Forecast]) -> float:
    return sum(forecast.found for forecast in made) / len(made)


def report() -> None:
    made = list(forecasts(GAMES_PER_TABLE))
    print_table(
        "Go Fish hints: how often the ask found a card, by its word",
        ["Games", *(word.capitalize() for word in WORDS)],
        (
            [kind, *(_cell([f for f in group if f.word == word]) for word in WORDS)]
            for kind, group in by_kind(made).items()
        ),
    )
    print_table(
        "Go Fish hints: how often the ask found a card, by its tenths",
        ["Tenths", "Found"],
        ([tenths, _cell([f for f in made if f.tenths == tenths])] for tenths in range(11)),
    )


def _cell(made: list[Forecast]) -> str:
    return f"{rate(made):.1%} of {len(made):,}"

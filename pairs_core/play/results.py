"""What a finished game comes to: its outcome, and its place in the tallies."""

from pairs_core import text
from pairs_core.play import tonight
from pairs_core.play.world import DEVICE, World
from pairs_core.saves import tally
from pairs_core.saves.store import Record
from pairs_core.seats import is_usable_name, people
from pairs_core.table import Sitting

TICK = 0


class Outcome:
    """How a game ended, for the result to show.

    `score` is a sentence that is spoken, but not shown. `figures` are the phrases that are shown
    beside the winner, each with its number. Most games have no `note`. A game that nobody loses
    has `stars`, from 1 to 3, or `TICK` if it has no par.
    """

    def __init__(self, title: str, winners: list[int], score: str, notes: list[str]) -> None:
        self.title = title
        self.winners = winners
        self.score = score
        self.note = text.running(notes)
        self.figures: list[tuple[str, int]] = []
        self.stars: int | None = None
        self.is_flawless = False
        self.offer: tuple[str, str, object] | None = None  # a button's label, action and value
        self.has_review = False


def wins_of(game: str) -> Record:
    """The family of records for wins in the game of this name, with a tally for each person."""
    return tally.record(f"wins:{game}:", tally.WINS_AND_TIES)


def device_of(world: World) -> int:
    if world.store.read(DEVICE) is None:
        world.store.write(DEVICE, world.random_seed())
    return int(world.store.read(DEVICE))


def count(world: World, record: Record, sitting: Sitting, figures: list[int]) -> None:
    store, device, time = world.store, device_of(world), world.now().time
    store.add(record, tally.one_game(store.read(record), time, device, sitting.key, figures))


def win_and_tie(seat: int, winners: list[int]) -> list[int]:
    return [int(winners == [seat]), int(seat in winners and len(winners) > 1)]


def stored_name(is_person: bool, place: int, alone: bool) -> str:
    """Returns the name, always English, under which an unnamed person's results are stored."""
    return "You" if alone else f"Player {place + 1}"


def count_wins(world: World, game: str, sitting: Sitting, winners: list[int]) -> None:
    """Adds the game to each person's tally of wins and ties, and to tonight's."""
    keys, persons = _keys_of(sitting), people(sitting.seats)
    for seat in persons:
        count(world, wins_of(game).member(keys[seat]), sitting, win_and_tie(seat, winners))
    if persons:
        company = [keys[seat] for seat in persons]
        tonight.add_game(world, company, sitting.key, [keys[seat] for seat in winners])


def wins_tonight(world: World, sitting: Sitting) -> list[int]:
    """Each seat's wins in any game, since these people sat down."""
    keys = _keys_of(sitting)
    company = [keys[seat] for seat in people(sitting.seats)]
    return [tonight.wins(world, company, key) for key in keys]


def _keys_of(sitting: Sitting) -> list[str]:
    """By seat, what its player's results are kept under."""
    called = text.plain_names(sitting.lineup, stored_name)
    return [
        player.id if is_usable_name(player.name) else called[sitting.place(seat)]
        for seat, player in enumerate(sitting.seats)
    ]

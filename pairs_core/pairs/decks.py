"""Which deck a game of Pairs is played with, and which of its items."""

from pairs_core.decks.dealing import Arrival, Dealing
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.links import read_seed
from pairs_core.options import Options
from pairs_core.pairs import learning
from pairs_core.pairs.options import DECK, GRID, OF_THE_WORDS_DECK, PLAY
from pairs_core.pairs.rules import deal
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import PairsTable
from pairs_core.play.dealer import Linked
from pairs_core.play.setup import Setup
from pairs_core.play.world import World
from pairs_core.rng import derive_seed
from pairs_core.saves.checks import or_none, usable, whole
from pairs_core.saves.copies import PILES
from pairs_core.seats import Seat
from pairs_core.table import Sitting, Table
from pairs_core.text.decks import NO_SUCH_DECK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.shapes import SavedGame, Values

_SEEDS_TO_TRY = 20


class PairsDealing(Dealing):
    def deal(self, world: World, sitting: Sitting, options: "Values") -> PairsTable:
        """Deals a new game with the deck that the options choose."""
        deck = self.deck_named(world, self.chosen_key(world, options), options)
        size = self.largest(deck, GRID.number_in(options))
        if options.get("play") == "learn":
            if deck and size and deck.is_two_sided and len(sitting.seats) == 1:
                return learning.deal_round(world, sitting, options, deck)
            options = options | {"play": "open"}
        if deck and size and sitting.is_ordinary:
            sitting.seed = _freshest_seed(world, deck, size, sitting.seed)
        options, own_deck = self.with_deck(world, options, sitting.seed)
        return PairsTable(sitting, deal(GRID.number_in(options), sitting.seed), options, own_deck)

    def check_size(self, options: "Values") -> None:
        """Raises BadData if a link asks for more pairs than its built-in deck has."""
        size = GRID.number_in(options)
        if self.largest(self.built_in_deck(str(options["deck"]), options), size) < size:
            raise BadData(pgettext("broken link", "its deck has too few cards"))

    def remark_on_link(self, arrival: Arrival) -> str:
        return arrival.remark if arrival.key else NO_SUCH_DECK

    def start_with(
        self, world: World, arrival: Arrival, fields: dict[str, str], on_table: PairsTable | None
    ) -> Linked:
        """Follows a link that names a deck but no deal: to a new game, or to a course of Learn."""
        key, remark = arrival.key, self.remark_on_link(arrival)
        if not key:
            return Linked(remark=remark)
        options = _options_in(fields, key) | self.choose(world, key)
        if options.get("play") != "learn":
            return Linked(remark=remark, options=options)
        # The first person of the set-up carries on where they left off.
        setup = Setup(world, SAVES)
        setup.seat([seat for seat in setup.lineup if seat.is_person][:1] or [Seat()])
        setup.prefer(options)
        sitting, seed = setup.next_sitting(), or_none(read_seed, fields)
        if seed is not None:
            sitting.seed = seed
        table = self.deal(world, sitting, setup.options)
        if not table.round:
            return Linked(table, remark)
        if on_table and on_table.in_progress and learning.is_alike(on_table.round, table.round):
            return Linked(remark=remark)
        set_aside = learning.unfinished_round(world, table.round)
        return (
            Linked(table, remark) if set_aside is None else Linked(remark=remark, saved=set_aside)
        )

    def _items_in_play(self, table: Table, deck: Deck) -> list[int]:
        items = table.round.get("items") if isinstance(table, PairsTable) else None
        return usable(items, lambda number: whole(number, 0, len(deck.items) - 1))


def _options_in(fields: dict[str, str], key: str) -> "Values":
    """Reads a deck's link. What it leaves out or gets wrong stays as the player has it."""
    of_the_deck = list(OF_THE_WORDS_DECK) if key == "words" else []
    linked = Options([GRID, PLAY] + of_the_deck).well_spelt(fields)
    # A link with a size was made with a way to play too.
    implied = of_the_deck + [PLAY] if "pairs" in linked else of_the_deck
    return {option.name: option.default for option in implied} | linked


def _freshest_seed(world: World, deck: Deck, size: int, seed: int) -> int:
    """Picks the seed that deals most items not lately seen. A link to it deals the same."""
    keeper, own = SAVES.keeper(world), Library(world).find(deck.key)
    entries = [entry for pile in PILES for entry in keeper.pile(pile)]
    entries.sort(key=lambda entry: (-entry["time"], entry["game"]["key"]))
    games = [entry["game"] for entry in entries if _deck_of(entry["game"]) == deck.key]
    lately = games[: len(deck.items) // size] if len(deck.items) > size else []
    age: dict[int, int] = {}
    for games_since, game in enumerate(lately):
        if own:
            seen = [n for n, item in enumerate(own["items"]) if item in game["own_deck"]["items"]]
        else:
            seen = deck.pick(len(game["cards"]) // 2, game["seed"])
        for number in seen:
            age.setdefault(number, games_since)
    if not age:
        return seed
    seeds = [derive_seed(seed, number) for number in range(_SEEDS_TO_TRY)]
    return max(seeds, key=lambda each: sum([age.get(n, 1000) for n in deck.pick(size, each)]))


def _deck_of(game: "SavedGame") -> object:
    own = game.get("own_deck")
    if isinstance(own, dict):
        return own.get("id") if isinstance(own.get("items"), list) else None
    return game["options"].get("deck")


DEALING = PairsDealing(DECK, GRID, SAVES.own_deck)

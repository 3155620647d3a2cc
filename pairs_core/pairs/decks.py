"""Which deck a game of Pairs is played with, and which of its items."""

from pairs_core.decks.dealing import Arrival, Dealing
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.errors import BadData
from pairs_core.language import pgettext
from pairs_core.options import Options
from pairs_core.pairs.options import DECK, GRID, LITTLE, OF_THE_WORDS_DECK, PLAY
from pairs_core.pairs.rules import deal
from pairs_core.pairs.saves import SAVES
from pairs_core.pairs.table import PairsTable
from pairs_core.play.dealer import Linked
from pairs_core.play.world import World
from pairs_core.rng import derive_seed
from pairs_core.saves.copies import PILES
from pairs_core.table import Sitting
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

    def start_with(self, world: World, arrival: Arrival, fields: dict[str, str]) -> Linked:
        """Follows a link that names a deck but no deal."""
        key, remark = arrival.key, self.remark_on_link(arrival)
        options = _options_in(fields, key) | self.choose(world, key) if key else None
        return Linked(remark=remark, options=options)


def _options_in(fields: dict[str, str], key: str) -> "Values":
    """Reads a deck's link. What it leaves out or gets wrong stays as the player has it."""
    of_the_deck = list(OF_THE_WORDS_DECK) if key == "words" else []
    linked = Options([GRID, PLAY] + of_the_deck).well_spelt(fields)
    # A link with a size was made with a way to play too.
    has_a_way = "pairs" in linked or "play" in linked
    implied = of_the_deck + [PLAY, LITTLE] if has_a_way else of_the_deck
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

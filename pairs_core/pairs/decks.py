"""Which deck a game of Pairs is played with, and which of its items."""

from pairs_core.decks.dealing import Dealing
from pairs_core.decks.deck import Deck
from pairs_core.decks.library import Library
from pairs_core.pairs import learning
from pairs_core.pairs.game import PAIRS
from pairs_core.pairs.options import DECK, GRID
from pairs_core.pairs.rules import deal
from pairs_core.pairs.table import PairsTable
from pairs_core.play.world import World
from pairs_core.rng import derive_seed
from pairs_core.saves.checks import overlaid
from pairs_core.saves.copies import PILES
from pairs_core.table import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SEEDS_TO_TRY = 20


class PairsDealing(Dealing):
    def deal(self, world: World, sitting: Sitting, options: "dict[str, Any]") -> PairsTable:
        """Deals a new game with the deck that the options choose."""
        deck = self.deck_named(world, self.chosen_key(world, options), options)
        size = self.largest(deck, options["pairs"])
        if options.get("play") == "learn":
            if deck and size and deck.is_two_sided and len(sitting.seats) == 1:
                return learning.deal_round(world, sitting, options, deck)
            options = overlaid({"play": "open"}, options)
        if deck and size and sitting.is_ordinary:
            sitting.seed = _freshest_seed(world, deck, size, sitting.seed)
        if options["faces"] == "own":
            options = self.with_deck(world, options, sitting.seed)
        return PairsTable(sitting, deal(options["pairs"], sitting.seed), 0, options)


def _freshest_seed(world: World, deck: Deck, size: int, seed: int) -> int:
    """Picks the seed that deals most items not lately seen. A link to it deals the same."""
    keeper, own = PAIRS.keeper(world), Library(world).find(deck.key)
    entries = [entry for pile in PILES for entry in keeper.pile(pile)]
    games = [
        entry["game"] for entry in sorted(entries, key=lambda e: (-e["time"], e["game"]["key"]))
    ]
    lately = [game for game in games if _deck_of(game) == deck.key][: len(deck.items) // size]
    age: dict[int, int] = {}
    for games_since, game in enumerate(lately if len(deck.items) > size else []):
        if own:
            seen = [n for n, item in enumerate(own["items"]) if item in game["own"]["items"]]
        else:
            seen = deck.pick(len(game["cards"]) // 2, game["seed"])
        for number in seen:
            age.setdefault(number, games_since)
    if not age:
        return seed
    seeds = [derive_seed(seed, number) for number in range(_SEEDS_TO_TRY)]
    return max(seeds, key=lambda each: sum([age.get(n, 1000) for n in deck.pick(size, each)]))


def _deck_of(game: "dict[str, Any]") -> object:
    own, options = game.get("own"), game.get("options")
    if isinstance(own, dict):
        return isinstance(own.get("items"), list) and own.get("id")
    return isinstance(options, dict) and options.get("faces")


DEALING = PairsDealing(DECK, GRID, PAIRS.own_deck, lambda table: table.game.cards)

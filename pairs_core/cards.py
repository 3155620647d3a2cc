"""The 52 playing cards. A card is two letters, rank then suit: "AH", "TC"."""

from pairs_core.errors import InvalidOption

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = tuple([rank + suit for rank in RANKS for suit in SUITS])

_ORDER = {card: place for place, card in enumerate(DECK)}


def in_order(cards: list[str]) -> list[str]:
    """The cards sorted by rank, ace first, then by suit."""
    return sorted(cards, key=lambda card: _ORDER[card])


def kind_of(card: str, by_colour: bool) -> str:
    """What a card shares with those that it matches: its rank, and if need be its colour."""
    if not by_colour:
        return card[0]
    return card[0] + (" red" if card[1] in "DH" else " black")


def matching_groups(cards: "Sequence[str]", by_colour: bool) -> list[list[str]]:
    """Sorts the cards into groups that match. The groups and their cards are in order."""
    groups: dict[str, list[str]] = {}
    for card in in_order(list(cards)):
        groups.setdefault(kind_of(card, by_colour), []).append(card)
    return sorted(groups.values(), key=lambda group: _ORDER[group[0]])


def checked_cards(cards: object) -> list[str]:
    """Returns a copy of the list. Raises InvalidOption if a card is unknown or repeated."""
    if not isinstance(cards, (list, tuple)):
        raise InvalidOption("cards must be given as a list")
    for card in cards:
        if not isinstance(card, str) or card not in _ORDER:
            raise InvalidOption(f"{card!r} is not a card")
    if len(set(cards)) != len(cards):
        raise InvalidOption("a card appears twice")
    return list(cards)

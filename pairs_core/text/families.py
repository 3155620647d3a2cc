"""What only the table of Authors and Happy Families says. The rest is in `gofish.py`."""

from pairs_core.language import _
from pairs_core.text.gofish import cards_named, of_a_set

# Translators: a speech bubble, which is small, from the player who was asked and now plays.
MY_TURN = _("No. My turn!")
# Translators: a speech bubble, on laying down all four of a family.
A_FAMILY = _("A family!")


def missing(card: str) -> str:
    # Translators: a screen reader's name for the button that asks for a missing card.
    return _("{card}, missing").format(card=card)


def family_name(rank: str, names: dict[str, str]) -> str:
    return names.get(rank) or of_a_set(rank)


def family_label(cards: list[str], names: dict[str, str]) -> str:
    # Translators: a screen reader's name for one family in the hand. {cards} cannot be declined.
    said = _("{family}: you have {cards}")
    return said.format(family=family_name(cards[0][0], names), cards=cards_named(cards, names))


def finished(count: int, total: int) -> str:
    # Translators: how many families have been laid down.
    return _("Finished: {done} of {total}").format(done=count, total=total)

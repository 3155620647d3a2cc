"""What `pairs_core.text.pairs` had in the first release and has no longer."""

from pairs_core.text.pairs import Naming, flip_line, label_of_card, turn_label, turn_reason

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pairs_core.pairs.review import Turn
    from pairs_core.pairs.rules import Flip
    from pairs_core.pairs.table import PairsTable

__all__ = ["card_label", "flipped", "place", "turn_story"]

_PLAIN = Naming({}, 4)  # that release had only playing cards, in four columns


def place(position: int) -> str:
    return _PLAIN.place(position)


def card_label(
    position: int, state: str, card: str, note: str = "", naming: Naming = _PLAIN
) -> str:
    return label_of_card(position, state, card, note, naming)


def flipped(table: "PairsTable", flip: "Flip", called: list[str], naming: Naming = _PLAIN) -> str:
    said = flip_line(table, flip, called, naming)
    return said[:1].upper() + said[1:] if table.solo else said


def turn_story(number: int, turn: "Turn", cards: list[str], naming: Naming = _PLAIN) -> str:
    turned = f"{naming.card(cards[turn.first])}, then {naming.card(cards[turn.second])}"
    return (
        f"{turn_label(number, turn)}. {turned[0].upper()}{turned[1:]}. {turn_reason(turn, naming)}"
    )

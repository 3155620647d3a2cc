"""A guide for a person playing Pairs. Like a computer, it knows only the cards that were turned."""

from pairs_core.cards import kind_of
from pairs_core.pairs.rules import View


def pointed_out(view: View) -> list[int]:
    """The partner of the card that is up, or else the pair that was first seen whole, if any."""
    seen: dict[str, int] = {}
    for flip in view.flips:
        if flip.position in view.face_down:
            kind = kind_of(flip.card, view.by_colour)
            if view.up is not None and kind == kind_of(view.flips[-1].card, view.by_colour):
                return [flip.position]
            if view.up is None and seen.setdefault(kind, flip.position) != flip.position:
                return [seen[kind], flip.position]
    return []

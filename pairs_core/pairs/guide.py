"""A guide for a person playing Pairs. Like a computer, it knows only the cards that were turned."""

from pairs_core.pairs.rules import View


def pointed_out(view: View) -> list[int]:
    """The partner of the card that is up, or else the pair that was first seen whole, if any."""
    seen: dict[str, int] = {}
    for flip in view.flips:
        rank = flip.card[0]
        if flip.position in view.face_down:
            if view.up is not None and rank == view.flips[-1].card[0]:
                return [flip.position]
            if view.up is None and seen.setdefault(rank, flip.position) != flip.position:
                return [seen[rank], flip.position]
    return []

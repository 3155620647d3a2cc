"""Computer players for Pairs. They know only the cards that have been turned."""

from pairs_core.cards import kind_of
from pairs_core.errors import IllegalMove, require_kind, require_one_of
from pairs_core.pairs.rules import View
from pairs_core.pairs.strategy import best_move
from pairs_core.rng import Rng
from pairs_core.seats import LEVELS

# The chance that a card stays in mind for one more turn.
_RETENTION = {"easy": 0.5, "normal": 0.87, "hard": 1.0}
_OLDEST = 40  # turns; after so many, a memory fades no further


def choose_flip(level: str, view: View, rng: Rng) -> int:
    """Returns the position of the card that a computer of this level turns next.

    Pass `rng` in the same state for both cards of a turn, so that the same cards are remembered.
    """
    require_one_of("level", level, LEVELS)
    require_kind("view", view, View)
    require_kind("rng", rng, Rng)
    if not view.left:
        raise IllegalMove("the game is over")
    memory = _recall(_RETENTION[level], view, rng)
    known = [place for place in view.face_down if place in memory]
    new = [place for place in view.face_down if place not in memory]
    kinds = [memory[place] for place in known]

    if view.up is None:
        for place in known:
            if kinds.count(memory[place]) == 2:
                return place
        plan = _new_cards_to_turn(level, view, len(known))
        return rng.choice(new if plan else known)

    kind = kind_of(view.flips[-1].card, view.by_colour)
    if kind in kinds:
        return known[kinds.index(kind)]
    if level != "hard":
        return rng.choice(new)
    if view.up in memory:  # it began with a seen card, so it is passing this turn
        return rng.choice(known or new)
    plan = _new_cards_to_turn(level, view, len(known))
    return rng.choice(new if plan == 2 or not known else known)


def _recall(retention: float, view: View, rng: Rng) -> dict[int, str]:
    """Returns the kind of card at each position that the computer remembers from earlier turns."""
    turns = len(view.flips) // 2
    last_seen = {flip.position: index for index, flip in enumerate(view.flips[: 2 * turns])}
    chances = [1000]  # in a thousand, by the turns that have passed
    for _ in range(_OLDEST):
        chances.append(int(chances[-1] * retention))
    memory = {}
    for place in sorted(last_seen):
        if rng.below(1000) < chances[min(turns - last_seen[place] // 2, _OLDEST)]:
            memory[place] = kind_of(view.flips[last_seen[place]].card, view.by_colour)
    return memory


def _new_cards_to_turn(level: str, view: View, seen: int) -> int:
    if level != "hard" or view.players == 1:
        return 2
    if view.players == 2:
        may_pass = not _last_turn_was_a_pass(view)
        return best_move(view.left, min(seen, view.left), may_pass, view.match == "again")
    # With more players a second new card mostly helps the others, once a few cards are known.
    return 1 if seen >= 2 else 2


def _last_turn_was_a_pass(view: View) -> bool:
    end = len(view.flips) // 2 * 2
    if not end or view.flips[end - 1].kind == "match":
        return False
    earlier = {flip.position for flip in view.flips[: end - 2]}
    return all(flip.position in earlier for flip in view.flips[end - 2 : end])
